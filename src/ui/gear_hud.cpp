#include <set>

#include <fmt/format.h>

#include "story/sim/abilities.hpp"
#include "story/sim/tuning.hpp"
#include "story/ui/hud.hpp"
#include "story/ui/prompts.hpp"
#include "story/ui/wording.hpp"

namespace story {
namespace {

struct Carried {
  std::string name;
  std::string use;
  std::optional<Action> key;
};

Carried describe_gear(Gear gear, const World& world, const Pockets& pockets) {
  const std::string name{gear_name(gear)};
  switch (gear) {
    case Gear::pistol:
      return {fmt::format("{}, {} left", name, pockets.rounds), "aim, then fire", Action::aim};
    case Gear::soft_soles: return {name, "landings are silent"};
    case Gear::glass_cutter: return {name, "the next pane is silent, 1 charge"};
    case Gear::boots: return {name, "kick down a door", Action::use};
    case Gear::live_wire: return {name, "link from a socket, 1 charge", Action::wires};
    case Gear::gun_tap:
      return {name, fmt::format("link a guard's gun, {} charges", tuning::gun_tap_cost), Action::wires};
    case Gear::bridge:
      return {name, fmt::format("link two circuits, {} charges", tuning::bridge_cost), Action::wires};
    case Gear::clacker: return {name, "hold to aim a throw, 1 charge", Action::toss};
    default: return {name, fmt::format("level {}", world.count(gear))};
  }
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

  const auto uses_charges = [](Gear gear) {
    return gear == Gear::glass_cutter || (gear >= Gear::live_wire && gear <= Gear::clacker);
  };
  if (std::ranges::any_of(world.gear, uses_charges))
    list.push_back({fmt::format("Charges: {}", pockets.charges)});
  for (const Gear gear : std::set(world.gear.begin(), world.gear.end()))
    list.push_back(describe_gear(gear, world, pockets));
  return list;
}

}  // namespace

float draw_gear(const Ui& ui, const Run& run) {
  Vec2 pen{ui.size().x - ui_margin, run.tracks.size() > 1 ? 78.0F : 32.0F};
  for (const Carried& item : carried_by(run)) {
    const std::string key = item.key ? ui.input().key_name(*item.key) : "";
    const float key_width = key.empty() ? 0 : width_of_key(ui, key) + 6;
    const float name_width = ui.width_of(item.name, Face::key) + (item.use.empty() ? 0.0F : 8.0F);
    const float left = pen.x - ui.width_of(item.use, Face::note) - key_width - name_width;
    draw_backing(ui, {{left, pen.y - 8}, {pen.x, pen.y + 8}});
    ui.text({left, pen.y}, item.name, {Face::key});
    if (!key.empty()) draw_key(ui, {left + name_width, pen.y}, key);
    ui.text(pen, item.use, {Face::note, palette::muted, Align::right});
    pen.y += 26;
  }
  return pen.y - 6;
}

void draw_marksman_count(const Ui& ui, const World& world) {
  const std::optional<Tick> wait = time_to_marksman(world);
  if (!wait) return;
  const std::string words =
      *wait == Tick{} ? "A marksman covers the exits"
                      : fmt::format("Marksman on the exits in {:.0f} s", std::ceil(wait->seconds()));
  const Vec2 corner = ui.size() - Vec2{ui_margin, 72};
  ui.panel({corner - Vec2{ui.width_of(words, Face::card) + 10, 15}, corner + Vec2{10, 15}},
           palette::night.faded(0.85F), palette::danger, 6);
  ui.text(corner, words, {Face::card, palette::danger, Align::right});
}

void draw_laptop_text(const Ui& ui, const Run& run, const Shot& shot) {
  const float width = 340 * ui.text_size();
  for (const Entity laptop : run.stage->all(Kind::laptop)) {
    const Box& place = run.stage->box(laptop);
    if (!run.world.usages[laptop].used || distance(place, run.site().box(run.self())) > 1) continue;
    const std::string& typed = run.stage->thing(laptop).text;
    const std::string text = typed.empty() ? "Nothing but a game of patience." : typed;
    const float line = ui.line_height(Face::body);
    const Vec2 size{width, 22 + line * static_cast<float>(ui.wrapped(text, Face::body, width - 28).size())};
    const Vec2 wanted = ui.over(shot.camera, place.feet() + Vec2{0, 2}) - Vec2{width / 2, size.y};
    const Box box = Box::at(Box{{8, 8}, ui.size() - size - Vec2{8, 8}}.nearest_to(wanted), size);
    ui.panel(box, palette::card.faded(0.96F), Colour::hex(0x4db0ff));
    ui.paragraph(box.low + Vec2{14, 11 + line / 2}, text, width - 28);
    return;
  }
}

}  // namespace story
