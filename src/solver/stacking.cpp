#include "stacking.hpp"

namespace story {
namespace {

constexpr float beside = 0.9F;  // How far from a self another stands to climb on it.

}  // namespace

bool has_headroom(const Stage& stage, const Floor& floor, float from, float to) {
  const float waist_of_rider = floor.y + 1.5F * info(Kind::self).footprint.y;
  return !stage.any_solid(Box::between({from, waist_of_rider}, {to, waist_of_rider}).grown(0.01F),
                          [](const Solid& solid) {
                            return solid.material == Material::wall || solid.material == Material::slick;
                          });
}

std::optional<float> place_to_gather(const Site& site, const Floor& floor, float x) {
  const auto is_free = [&](float place) {
    const Box room = Box::standing({place, floor.y}, info(Kind::self).footprint).grown({beside, -0.1F});
    return floor.nearest_to(place) == place && !site.stage.any_zone(Emission::pull, room, [&](Entity magnet) {
      return site.world.devices[magnet].on;
    });
  };
  for (int halves = 0; static_cast<float>(halves) / 2 <= floor.right - floor.left; ++halves) {
    for (const Facing way : both_ways) {
      const float place = x + direction_of(way) * static_cast<float>(halves) / 2;
      if (is_free(place) && has_headroom(site.stage, floor, place, x)) return place;
    }
  }
  return std::nullopt;
}

std::optional<Script> stack_for(const Rollout& rollout, const NavGraph& graph, const NavEdge& edge,
                                const SearchLimits& limits) {
  const Site site = rollout.run.site();
  const Entity self = rollout.run.self();
  const Floor& floor = graph.floors[edge.from];
  const auto feet = [&](Entity body) { return site.world.bodies[body].at; };
  std::vector<Entity> stack;
  std::ranges::copy_if(site.stage.selves(), std::back_inserter(stack), [&](Entity other) {
    return other != self && !limits.unplayed.contains(other) && bears_weight(site.world.selves[other]) &&
           graph.floors.under(feet(other)) == edge.from;
  });
  if (!limits.allow(Means::selves) || stack.size() < edge.helpers) return std::nullopt;
  const std::optional<float> base = place_to_gather(site, floor, edge.start);
  if (!base) return std::nullopt;
  std::ranges::stable_sort(stack, {}, [&](Entity other) {
    return length(feet(other) - Vec2{edge.start, floor.y});
  });
  stack.resize(edge.helpers);
  stack.push_back(self);

  Script script;
  Entity played = self;
  const auto play = [&](Entity next, const Script& steps) {
    if (std::exchange(played, next) != next) script += line("self", word_for(site.stage, next), "after");
    script += steps;
  };
  const Entity bottom = stack.front();
  if (std::abs(feet(bottom).x - *base) > 0.2F) play(bottom, line("slip", word_for(*base)));
  for (const Entity climber : std::span(stack).subspan(1)) {
    const float x = floor.nearest_to(*base + std::copysign(beside, feet(climber).x - *base));
    play(climber, line("slip", word_for(x)) + line("use", word_for(site.stage, bottom)));
  }
  if (*base != edge.start) play(bottom, line("slip", word_for(edge.start)));
  play(self, "");
  return script;
}

}  // namespace story
