#include "support/soak.hpp"

#include <fmt/format.h>

#include "story/level/level_file.hpp"
#include "story/sim/solids.hpp"
#include "support/arena.hpp"

namespace story {
namespace {

constexpr Tick turn = 20.0_s;
constexpr Tick patience = 600.0_s;

void require_well_placed(const Site& site, Entity entity, const Body& body) {
  const auto fail = [&](std::string_view what) {
    throw InputError(
        label(site.stage.thing(entity), index_of(entity)),
        fmt::format("{}, going from {} {} to {} {}", what, body.was.x, body.was.y, body.at.x, body.at.y));
  };
  if (!std::isfinite(body.at.x + body.at.y + body.velocity.x + body.velocity.y + body.peak))
    fail("is not finite");
  if (!site.is_present(entity)) return;
  const Box box = site.box(entity);
  if (!is_clear(site, box.grown(-0.01F))) fail("is inside a solid");

  const Vec2 before = box.centre() - (body.at - body.was);
  site.stage.for_each_solid(Box::between(before, box.centre()).grown(hair), [&](const Solid& solid) {
    const bool is_wall = solid.material == Material::wall || solid.material == Material::slick;
    if (is_wall && entry(before, box.centre(), solid.box)) fail("went through a wall");
  });
}

void require_sane(const Site& site) {
  require_valid(site.stage, site.world);
  for (const auto& [entity, body] : site.world.bodies) require_well_placed(site, entity, body);
}

/// With the selves gone and every link cut, nothing starts a new errand, so each one under way must end.
void leave_in_peace(const Stage& stage, World& world, long& ticks) {
  for (auto& [entity, device] : world.devices) device.links = {};
  for (const Entity self : stage.selves()) {
    if (world.selves[self].stance == Stance::pinning)
      world.guards[world.selves[self].target].condition = Condition::out;
    world.selves[self] = {.pack = world.selves[self].pack};
    world.bodies[self].passage = Entity::none;
  }
  world.pulses.clear();

  const auto is_on_errand = [](const auto& entry) {
    const Guard& guard = entry.component;
    return guard.condition == Condition::awake && guard.duty != Duty::watching && guard.duty != Duty::roaming;
  };
  const Tick deadline = world.tick + patience;
  for (Tick calm; calm < 2.0_s; ++ticks) {
    step(stage, world, {});
    require_sane({stage, world});
    const auto busy = std::ranges::find_if(world.guards, is_on_errand);
    calm = busy == world.guards.end() ? calm + Tick{1} : Tick{};
    if (world.tick > deadline && busy != world.guards.end()) {
      throw InputError(label(stage.thing(busy->entity), index_of(busy->entity)),
                       "is still " + name_of(busy->component.duty));
    }
  }
}

}  // namespace

SoakResult soak(unsigned seed) {
  const Level level = random_level(seed);
  Run run = Run::start(std::make_shared<const Stage>(playable({level, find_problems(level)}, "level")),
                       Difficulty::standard);
  Monkey monkey{seed};
  SoakResult result;
  try {
    for (std::size_t round = 0; round <= run.tracks.size(); ++round) {
      run.change_self(round % run.tracks.size());
      for (; run.world.tick < turn; ++result.ticks) {
        run.play(monkey.next(run));
        require_sane(run.site());
      }
    }
    leave_in_peace(*run.stage, run.world, result.ticks);
  } catch (const InputError& error) {
    result.fault = fmt::format("seed {}, tick {}: {}", seed, run.world.tick.count, error.what());
  }
  return result;
}

}  // namespace story
