#pragma once

#include "desk.hpp"

namespace story {

using Sequel = std::function<void(Desk&)>;

void draw_dialog(Desk& desk);

/// Asks for whatever it needs to know, and calls `then` once the level has been saved.
void save(Desk& desk, const Sequel& then = {});
void save_copy(Desk& desk);

// Those that would close the level first ask about unsaved work.
void ask_for_new_level(Desk& desk);
void ask_which_to_open(Desk& desk);
void ask_to_open(Desk& desk, const Path& file);
void ask_to_leave(Desk& desk, Departure::To to);
/// Does nothing if no work was left unsaved.
void offer_recovery(Desk& desk);

void ask_for_prefab(Desk& desk);
void ask_for_command(Desk& desk);

}  // namespace story
