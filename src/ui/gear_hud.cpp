#include <set>

#include <fmt/format.h>

#include "hud_parts.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/tuning.hpp"
#include "story/ui/descriptions.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

struct Carried {
  std::string name;
  std::string use;
  std::optional<Action> key;
};

Carried describe_gear(Gear gear, const World& world, const Pockets& pockets) {
  const GearInfo& piece = info(gear);
  Carried carried{piece.name, piece.usage, named<Action>(piece.control)};
  if (gear == Gear::pistol) carried.name += fmt::format(", {} left", pockets.rounds);
  if (piece.cost > 0)
    carried.use += fmt::format(", {} charge{}", piece.cost.value, piece.cost > 1 ? "s" : "");
  if (piece.most > 1) carried.use = fmt::format("level {}", world.count(gear));
  return carried;
}

std::vector<Carried> carried_by(const Run& run) {
  const World& world = run.world;
  const Pockets& pockets = world.pockets[run.self()];
  const Self& self = world.selves[run.self()];
  std::vector<Carried> list;
  for (const auto& [entity, prize] : world.prizes) {
    if (self.has_pack() && prize.pack == self.pack)
      list.push_back({capitalised(noun_for(run.stage->thing(entity))), "in your pack"});
  }
  if (!self.has_pack()) list.push_back({"No pack", "you jump higher, but cannot leave"});
  if (pounce_speed(run.site(), run.self(), {}) == 0) list.push_back({"No pouncing", "on this job"});

  const std::set<Gear> useful = useful_gear(run.site());
  if (std::ranges::any_of(useful, [](Gear gear) { return info(gear).cost > 0; }))
    list.push_back({fmt::format("Charges: {}", pockets.charges)});
  for (const Gear gear : useful) list.push_back(describe_gear(gear, world, pockets));
  return list;
}

}  // namespace

Box draw_gear(const Ui& ui, Vec2 top_right, const Run& run) {
  Vec2 pen = top_right + Vec2{0, 12};
  Box taken{top_right, top_right};
  for (const Carried& item : carried_by(run)) {
    const std::string key = item.key ? ui.input().key_name(*item.key) : "";
    const float key_width = key.empty() ? 0 : width_of_key(ui, key) + 6;
    const float name_width = ui.width_of(item.name, Face::key) + (item.use.empty() ? 0.0F : 8.0F);
    const float left = pen.x - ui.width_of(item.use, Face::note) - key_width - name_width;
    taken = taken.joined(draw_backing(ui, {{left, pen.y - 8}, {pen.x, pen.y + 8}}));
    ui.text({left, pen.y}, item.name, {Face::key});
    if (!key.empty()) draw_key(ui, {left + name_width, pen.y}, key);
    ui.text(pen, item.use, {Face::note, palette::muted, Align::right});
    pen.y += 26;
  }
  return taken;
}

Box draw_marksman_count(const Ui& ui, Vec2 top_right, const World& world) {
  const std::string words = describe_marksman(world);
  if (words.empty()) return {top_right, top_right};
  const Box box{top_right - Vec2{ui.width_of(words, Face::card) + 10, 0}, top_right + Vec2{9, 30}};
  ui.panel(box, palette::night.faded(0.85F), palette::danger, 6);
  ui.text({top_right.x, box.centre().y}, words, {Face::card, palette::danger, Align::right});
  return box;
}

}  // namespace story
