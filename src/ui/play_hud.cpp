#include "hud_parts.hpp"
#include "story/base/text.hpp"
#include "story/ui/descriptions.hpp"
#include "story/ui/hud.hpp"

namespace story {
namespace {

constexpr Tick briefing_time = 8.0_s;
constexpr Colour dock_ground = Colour::hex(0x060c1c);

Box draw_briefing(const Ui& ui, Vec2 top_left, const Run& run) {
  constexpr float width = 300;
  const std::string& briefing = run.stage->level().briefing;
  if (run.lived() >= briefing_time || briefing.empty()) return {top_left, top_left};
  const auto opacity = static_cast<float>(std::min((briefing_time - run.lived()).seconds(), 1.0));
  const float line = ui.line_height(Face::note);
  const Box box = Box::at(top_left + Vec2{0, 4},
                          {width, line * static_cast<float>(ui.wrapped(briefing, Face::note, width).size())});
  const Box backing = draw_backing(ui, box, opacity);
  ui.paragraph(box.low + Vec2{0, line / 2}, briefing, width,
               {Face::note, mix(palette::muted, palette::text, 0.4F).faded(opacity)});
  return backing;
}

/// A zoomed-in world stops at the dock.
void mask_around(const Ui& ui, const Box& world) {
  const Vec2 size = ui.size();
  for (const Box& side : {Box{{}, {size.x, world.low.y}}, Box{{0, world.high.y}, size},
                          Box{{}, {world.low.x, size.y}}, Box{{world.high.x, 0}, size}})
    ui.fill(side, dock_ground);
}

void draw_docked_heading(const Ui& ui, const WiringLayout& layout, const HudFrame& frame) {
  const Box& heading = layout.heading;
  const float width = heading.width() - 20;
  ui.text_within(heading.low + Vec2{10, 12}, upper_case(frame.run.stage->level().name), width,
                 {Face::label, palette::muted});
  ui.text_within(heading.low + Vec2{10, 35}, describe_goal(frame.run), width, {Face::card});

  const Box& clock = layout.clock;
  const Box time = draw_clock(ui, {clock.high.x - 10, clock.centre().y}, frame.run, true);
  const float room = time.low.x - clock.low.x - 14;
  ui.text_within(clock.low + Vec2{10, 12}, upper_case(frame.status.what), room,
                 {Face::label, palette::selected});
  ui.text_within(clock.low + Vec2{10, 33}, frame.status.detail, room, {Face::note, palette::muted});
}

/// A guard's box takes in the bubble over his head.
void keep_people_clear(LabelLayout& labels, const Shot& shot) {
  for (const Entity person : shot.site.stage.all(Physics::person)) {
    const Box box = Box::standing(shot.place_of(person), shot.site.stage.size(person));
    labels.keep_clear(labels.to_ui(box));
    const Guard* guard = shot.site.world.guards.find(person);
    if (guard != nullptr && (guard->duty != Duty::watching || guard->sighted > Tick{}))
      labels.keep_clear(labels.to_ui(Box::around(box.feet() + Vec2{0, 2.45F}, {0.55F, 0.55F})));
  }
}

}  // namespace

Box anchor_of(const LabelLayout& labels, const HudFrame& frame, Entity thing) {
  if (frame.nodes == nullptr || !frame.nodes->places().contains(thing))
    return labels.to_ui(frame.shot.site.box(thing));
  const bool is_bare =
      frame.nodes->role(thing) <= WiringRole::idle && !frame.run.stage->is(thing, Usable::tap);
  return labels.to_ui(
      Box::around(frame.nodes->place(thing), {}).grown(frame.nodes->radius() * (is_bare ? 0.8F : 1.15F)));
}

void PlayHud::draw(const Ui& ui, Painter& painter, const HudFrame& frame) {
  hints.update(frame.run);
  zone_prompts.update(frame.run, frame.elapsed);
  if (frame.nodes != nullptr) {
    draw_wiring(ui, painter, frame);
  } else {
    draw_play(ui, frame);
  }
  sign_.seconds_left -= frame.elapsed;
}

void PlayHud::draw_play(const Ui& ui, const HudFrame& frame) {
  const Run& run = frame.run;
  LabelLayout labels{ui, frame.shot.camera,
                     Box{{}, ui.size() - Vec2{0, frame.is_winding ? 86.0F : 0}}.grown(-6)};
  hints.draw_marks(ui, frame.shot, nullptr, Box{{}, ui.size()});
  // Panels stack down from each of the top corners.
  const auto below = [&](const Box& box) {
    labels.keep_clear(box);
    return box.high.y + (box.height() > 0 ? 4.0F : 0);
  };
  float left = below(draw_heading(ui, run.stage->level().name, describe_goal(run)));
  if (frame.request != nullptr) left = below(draw_request(ui, {ui_margin, left}, *frame.request, run.site()));
  below(draw_briefing(ui, {ui_margin, left}, run));

  const float edge = ui.size().x - ui_margin;
  float right = below(draw_self_emblems(ui, run));
  if (!frame.status.what.empty())
    right = below(draw_banner(ui, {edge, right}, frame.status.what, frame.status.detail));
  right = below(draw_marksman_count(ui, {edge, right}, run.world));
  right = below(draw_gear(ui, {edge, right}, run));
  below(hints.draw_card(ui, {edge, right}));

  if (frame.notice != nullptr) below(draw_notice(ui, *frame.notice));

  const Box clock = draw_clock(ui, {edge, ui.prompt_line()}, run);
  below(clock);
  if (!frame.is_winding) {
    if (frame.schedule != nullptr) below(draw_schedule_strip(ui, run, *frame.schedule));
    below(zone_prompts.draw(ui));
    draw_prompts(ui, {ui_margin, ui.prompt_line()},
                 prompts_within(ui, frame.prompts, clock.low.x - ui_margin - 14), Align::left, false);
    below(Box{{0, ui.prompt_line() - 16}, ui.size()});
  }

  for (const auto& [device, state] : run.world.devices) {
    if (run.stage->is(device, Physics::person) || run.stage->is(device, Emission::pull) ||
        !run.site().is_present(device))
      continue;
    labels.keep_clear(labels.to_ui(run.site().box(device)));
  }
  // People come after the landmarks, which would otherwise jump aside as they passed.
  draw_landmarks(labels, frame);
  keep_people_clear(labels, frame.shot);
  draw_people_labels(labels, frame);
  if (!frame.is_winding) draw_laptop_text(labels, frame);
}

void PlayHud::draw_wiring(const Ui& ui, Painter& painter, const HudFrame& frame) {
  const WiringLayout layout = WiringLayout::of(*frame.run.stage, ui.screen(), ui.text_size());
  LabelLayout labels{ui, frame.shot.camera, layout.world};
  hints.draw_marks(ui, frame.shot, frame.nodes, layout.world);
  for (const auto& [thing, place] : frame.nodes->places()) {
    if (!frame.run.stage->is(thing, Usable::stairs)) labels.keep_clear(anchor_of(labels, frame, thing));
  }
  keep_people_clear(labels, frame.shot);
  draw_landmarks(labels, frame);
  labels.draw(anchor_of(labels, frame, frame.run.self()), {"YOU", palette::selves[frame.run.played], true});
  if (frame.shot.forecast != nullptr) number_pulses(labels, frame);
  draw_people_labels(labels, frame);
  draw_names(labels, frame);
  if (frame.shot.forecast != nullptr) label_ghosts(labels, *frame.shot.forecast);

  mask_around(ui, layout.world);
  draw_docked_heading(ui, layout, frame);
  if (frame.is_winding) return;
  if (frame.notice != nullptr) {
    draw_notice_card(ui, layout.legend, *frame.notice);
  } else {
    draw_circuit_legend(ui, painter, layout.legend, frame);
  }
  draw_device_card(ui, painter, layout.device, frame);
  draw_forecast_card(ui, layout.forecast, frame);
  if (!hints.draw_line(ui, layout.advice)) zone_prompts.draw_line(ui, layout.advice);
  draw_prompts(ui, {layout.prompts.low.x + 10, layout.prompts.centre().y + 2},
               prompts_within(ui, frame.prompts, layout.prompts.width() - 20), Align::left, false);
}

void PlayHud::draw_people_labels(LabelLayout& labels, const HudFrame& frame) {
  if (sign_.seconds_left > 0) {
    const Entity hovered =
        frame.shot.wiring && sign_.is_at_cursor ? frame.shot.wiring->hovered : Entity::none;
    labels.draw(
        anchor_of(labels, frame, hovered != Entity::none ? hovered : frame.run.self()),
        {.text = sign_.words, .colour = sign_.colour, .opacity = std::min(sign_.seconds_left * 4, 1.0F)});
  }
  if (!frame.is_winding) draw_action_prompt(labels, frame);
  draw_self_tags(labels, frame.run, frame.shot);
  if (frame.is_winding) return;
  draw_sightings(labels, frame);
  if (frame.schedule != nullptr) draw_next_moments(labels, frame);
  if (frame.captions != nullptr) frame.captions->draw(labels, frame.elapsed);
}

}  // namespace story
