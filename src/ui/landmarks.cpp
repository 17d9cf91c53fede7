// Labels on what stands still: the goals, the boxes, the stairs and lifts, and in wiring view the devices.

#include <fmt/format.h>

#include "hud_parts.hpp"
#include "story/ui/descriptions.hpp"

namespace story {
namespace {

/// A level with more of one kind than this has a tag on only those that are in view.
constexpr std::size_t most_pointed_to = 4;

void draw_goals(LabelLayout& labels, const HudFrame& frame) {
  const Site site = frame.run.site();
  const Goal goal = next_goal(site, frame.run.self());
  const auto tag_all = [&](Trait trait, bool is_next, const auto& tag_for) {
    for (const Entity thing : site.stage.all(trait)) {
      const Box anchor = anchor_of(labels, frame, thing);
      const bool is_pointed_to = is_next && site.stage.all(trait).size() <= most_pointed_to;
      if (!is_dealt_with(site, thing) && (is_pointed_to || labels.shows(anchor)))
        labels.draw(anchor, tag_for(thing));
    }
  };
  tag_all(Usable::hack, true, [](Entity) { return Tag{"HACK", palette::objective, true}; });
  tag_all(Usable::take_prize, true, [](Entity) { return Tag{"TAKE", palette::objective, true}; });
  tag_all(Kind::exit, goal >= Goal::reach_exit, [&](Entity exit) {
    const bool is_too_soon = goal < Goal::reach_exit &&
                             site.stage.box(exit).overlaps(site.box(frame.run.self())) &&
                             frame.run.world.tick > 3.0_s;
    if (is_too_soon)
      return Tag{goal < Goal::get_pack ? "EXIT: the job is not done" : "EXIT: not without the pack",
                 palette::exit};
    return Tag{"EXIT", palette::exit, goal >= Goal::reach_exit || frame.nodes != nullptr};
  });
  for (const auto& [entity, prize] : site.world.prizes) {
    if (goal == Goal::get_prize_pack && prize.pack != frame.run.world.selves[frame.run.self()].pack)
      labels.draw(labels.to_ui(site.box(prize.pack)), {"TAKE this pack", palette::objective, true});
  }
}

void draw_boxes(LabelLayout& labels, const HudFrame& frame) {
  const Site site = frame.run.site();
  for (const Entity box : site.stage.all(Usable::tap)) {
    const int circuit = site.stage.thing(box).circuit;
    const Box anchor = anchor_of(labels, frame, box);
    if (labels.shows(anchor) && is_locked(site, circuit))
      labels.draw(anchor,
                  {"Unlocks " + labels.ui().fitted(circuit_name(site.stage.level(), circuit), Face::key, 150),
                   style_of_circuit(circuit).colour});
  }
}

/// The landings of one shaft share a letter, and each has an arrow for the ways that it leads.
void draw_landings(LabelLayout& labels, const HudFrame& frame) {
  constexpr int letters = 26;
  const Stage& stage = *frame.run.stage;
  std::map<Entity, int> shafts;
  for (const Trait landings : {Trait{Usable::stairs}, Trait{Usable::lift}}) {
    for (const Entity landing : stage.all(landings)) {
      const std::span<const Entity> stops = stage.shaft_of(landing);
      const int shaft = shafts.emplace(stops.front(), shafts.size()).first->second;
      // The label of stairs is on their doorway. A lift is a device, and its label stands clear.
      const Vec2 doorway = stage.box(landing).feet() + Vec2{0, frame.nodes != nullptr ? 1.5F : 2.2F};
      const Box anchor = stage.is(landing, Usable::stairs) ? labels.to_ui(Box{doorway, doorway})
                                                           : anchor_of(labels, frame, landing);
      if (!labels.shows(anchor)) continue;
      const std::optional<Box> box =
          labels.draw(anchor, {.text = std::string(1, static_cast<char>('A' + shaft % letters)),
                               .colour = palette::shaft,
                               .icon_width = 10});
      if (!box) continue;
      const bool has_both = landing != stops.back() && landing != stops.front();
      const Vec2 centre{box->low.x + 9, box->centre().y};
      const float tip = has_both ? 5.5F : 2;
      if (landing != stops.back()) labels.ui().chevron(centre - Vec2{0, tip}, {0, -1}, palette::text, 3.5F);
      if (landing != stops.front()) labels.ui().chevron(centre + Vec2{0, tip}, {0, 1}, palette::text, 3.5F);
    }
  }
}

std::string caption_of(const Stage& stage, Entity device) {
  if (stage.is(device, Response::delay)) return fmt::format("{:.3g} s delay", stage.thing(device).seconds);
  return stage.is_guard(device) ? "gun" : name_of(stage.kind(device));
}

}  // namespace

void draw_landmarks(LabelLayout& labels, const HudFrame& frame) {
  draw_goals(labels, frame);
  if (frame.nodes != nullptr) draw_boxes(labels, frame);
  draw_landings(labels, frame);
}

void draw_names(LabelLayout& labels, const HudFrame& frame) {
  const Stage& stage = *frame.run.stage;
  for (const WiringRole role : {WiringRole::linkable, WiringRole::locked, WiringRole::fixed}) {
    for (const auto& [thing, place] : frame.nodes->places()) {
      // A bulb needs no caption, and there are many.
      if (frame.nodes->role(thing) != role || stage.is(thing, Emission::light)) continue;
      const bool is_aside = frame.shot.trace != nullptr && !frame.shot.trace->has(thing);
      labels.draw(anchor_of(labels, frame, thing),
                  {.text = caption_of(stage, thing),
                   .colour = role == WiringRole::linkable ? palette::text : palette::muted,
                   .is_optional = true,
                   .opacity = is_aside ? 0.8F : 1});
    }
  }
}

}  // namespace story
