#include "atlas.hpp"

#include "story/sim/abilities.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

using Passages = std::vector<Passage>;

void add_passage(Passages& passages, const Floors& floors, Vec2 from, Vec2 to, Passage passage) {
  const std::optional<FloorId> first = floors.under(from);
  const std::optional<FloorId> second = floors.under(to);
  if (!first || !second || first == second) return;
  passage.from = *first;
  passage.to = *second;
  passage.start = floors[*first].nearest_to(from.x);
  passage.end = floors[*second].nearest_to(to.x);
  passages.push_back(std::move(passage));
}

bool is_joined(const Passages& passages, FloorId from, FloorId to) {
  return std::ranges::any_of(
      passages, [&](const Passage& passage) { return passage.from == from && passage.to == to; });
}

void add_shafts(Passages& passages, const Floors& floors, const Stage& stage) {
  for (const Kind kind : {Kind::stairs, Kind::lift}) {
    for (const Entity here : stage.all(kind)) {
      for (const Entity there : stage.shaft_of(here)) {
        const Vec2 from = stage.box(here).feet();
        const Vec2 to = stage.box(there).feet();
        const float seconds = length(to - from) / tuning::lift_speed + (kind == Kind::lift ? 1.0F : 0);
        add_passage(passages, floors, from, to,
                    {.seconds = seconds, .steps = line("use", word_for(stage, there))});
      }
    }
  }
}

void add_trapdoors(Passages& passages, const Floors& floors, const Stage& stage) {
  for (const Entity trapdoor : stage.all(Kind::trapdoor)) {
    const Box& box = stage.box(trapdoor);
    const Vec2 above{box.centre().x, box.high.y};
    const Vec2 below = box.feet() - Vec2{0, 0.1F};
    add_passage(passages, floors, above, below,
                {.seconds = 1, .steps = line("walk", word_for(above.x)), .obstacles = {trapdoor}});
    for (const float x : {box.low.x - 0.6F, box.high.x + 0.6F}) {
      add_passage(
          passages, floors, below, {x, above.y},
          {.seconds = 2, .steps = line("pounce", word_for(x), word_for(above.y)), .obstacles = {trapdoor}});
    }
  }
}

void add_broken_panes(Passages& passages, const Floors& floors, const Stage& stage) {
  for (const Entity pane : stage.all(Kind::glass)) {
    const Box& box = stage.box(pane);
    const auto walk = [&](Vec2 from, Vec2 to) {
      const std::optional<FloorId> floor = floors.under(from);
      if (floor && floors[*floor].y > box.low.y - 0.05F)
        add_passage(passages, floors, from, to,
                    {.seconds = 0.5F, .steps = line("walk", word_for(to.x)), .obstacles = {pane}});
    };
    if (box.width() > box.height()) {
      walk({box.centre().x, box.high.y}, box.feet() - Vec2{0, 0.1F});
    } else {
      for (const float side : {-0.8F, 0.8F}) walk(box.feet() + Vec2{side, 0}, box.feet() - Vec2{side, 0});
    }
  }
}

/// Ledges that are out of reach, but not from the top of other selves or a crate.
void add_boosts(Passages& passages, const Floors& floors, const Run& start) {
  const Stage& stage = *start.stage;
  const float steps = static_cast<float>(stage.selves().size() - 1) * stage.size(start.self()).y +
                      (stage.all(Kind::crate).empty() ? 0.0F : 1);
  const float speed = pounce_speed(start.site(), start.self(), tuning::full_charge);
  const float reach = steps + std::max(speed * speed / (2 * tuning::gravity), tuning::hop_height_unladen) +
                      tuning::mantle_height;
  for (FloorId ledge = 0; ledge < floors.size() && steps > 0; ++ledge) {
    for (const Facing way : both_ways) {
      const Floor& floor = floors[ledge];
      const Vec2 beside{
          floor.limit(way) + direction_of(way) * (floor.end(way) == Floor::End::edge ? 0.4F : 1),
          floor.y - 0.1F};
      const std::optional<FloorId> below = floors.under(beside);
      if (floor.is_walled(way) || !below || floor.y - floors[*below].y > reach ||
          is_joined(passages, *below, ledge))
        continue;
      add_passage(passages, floors, beside, {floor.inset(way, 0.5F), floor.y}, {.seconds = 2});
    }
  }
}

bool may_lack_a_pack(const Stage& stage) {
  return !stage.all(Kind::hook).empty() ||
         std::ranges::any_of(stage.selves(), [&](Entity self) { return !stage.thing(self).pack; });
}

}  // namespace

Atlas::Atlas(const Run& start, Grain fineness, const Terms& terms)
    : grain(fineness),
      floors(*start.stage, grain),
      passages(survey(start, floors, true, terms)),
      out_of(floors.size()),
      into(floors.size()) {
  if (may_lack_a_pack(*start.stage)) {
    for (Passage& passage : survey(start, floors, false, terms)) {
      passage.needs_no_pack = true;
      if (!is_joined(passages, passage.from, passage.to)) passages.push_back(std::move(passage));
    }
  }
  add_boosts(passages, floors, start);
  add_shafts(passages, floors, *start.stage);
  add_trapdoors(passages, floors, *start.stage);
  add_broken_panes(passages, floors, *start.stage);
  for (std::size_t index = 0; index < passages.size(); ++index) {
    out_of[passages[index].from].push_back(index);
    into[passages[index].to].push_back(index);
  }
}

}  // namespace story
