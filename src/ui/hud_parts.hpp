// The parts that `PlayHud` is made of. Those that take a `LabelLayout` put labels over the world.
#pragma once

#include "story/ui/play_hud.hpp"

namespace story {

/// Where a thing is on the screen: its node, if it has one now.
Box anchor_of(const LabelLayout& labels, const HudFrame& frame, Entity thing);

/// The objective, the exits, the boxes of locked circuits, and where stairs and lifts lead.
void draw_landmarks(LabelLayout& labels, const HudFrame& frame);
/// What each device is, wherever there is room to say.
void draw_names(LabelLayout& labels, const HudFrame& frame);
/// What Use or the pounce button would do, beside the thing that it would do it to.
void draw_action_prompt(LabelLayout& labels, const HudFrame& frame);
/// Who has just seen a self.
void draw_sightings(LabelLayout& labels, const HudFrame& frame);
/// What a laptop says, while the played self is at one that has been read.
void draw_laptop_text(LabelLayout& labels, const HudFrame& frame);

/// Each recorded self's way to its next moment, and a countdown there.
void draw_next_moments(LabelLayout& labels, const HudFrame& frame);
/// A lane for each recorded self, with its moments coming towards the present.
Box draw_schedule_strip(const Ui& ui, const Run& run, const Schedule& schedule);

// Each of these goes down from a corner, and returns the space that it took.
Box draw_request(const Ui& ui, Vec2 top_left, const Request& request, const Site& site);
/// What the played self carries that is of any use here, and how to use it.
Box draw_gear(const Ui& ui, Vec2 top_right, const Run& run);
Box draw_marksman_count(const Ui& ui, Vec2 top_right, const World& world);

/// A docked panel's frame and title. Returns the space for its rows.
Box draw_dock_card(const Ui& ui, const Box& box, std::string_view title, Colour colour = palette::muted);
void draw_circuit_legend(const Ui& ui, Painter& painter, const Box& box, const HudFrame& frame);
void draw_notice_card(const Ui& ui, const Box& box, const Notice& notice);
/// The thing that is pointed at, or else what the nodes' looks mean.
void draw_device_card(const Ui& ui, Painter& painter, const Box& box, const HudFrame& frame);
void draw_forecast_card(const Ui& ui, const Box& box, const HudFrame& frame);
/// The order of the pulses that are foreseen.
void number_pulses(LabelLayout& labels, const HudFrame& frame);
void label_ghosts(LabelLayout& labels, const Forecast& forecast);

}  // namespace story
