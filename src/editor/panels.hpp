#pragma once

#include "desk.hpp"

/// Each panel draws itself, and does what is asked of it.
namespace story {

void draw_top_bar(Desk& desk);
void draw_status_bar(Desk& desk);
void draw_timeline_bar(Desk& desk);

/// The kinds, the props, and the game's and the player's prefabs.
void fill_palette(Desk& desk);
void draw_palette(Desk& desk);
void draw_outliner(Desk& desk);
void draw_inspector(Desk& desk);
void draw_level_settings(Desk& desk);
void draw_history(Desk& desk);
void draw_problems(Desk& desk);

/// The level, as it starts or as it is at the timeline's handle.
void draw_world(Desk& desk);
void draw_overlays(Desk& desk);

}  // namespace story
