#pragma once

#include "desk.hpp"

namespace story {

struct ToolInfo {
  std::string_view name;
  SDL_Keycode key;
  std::string_view help;
  /// What a drag from one place to another makes. A click is a drag that goes nowhere.
  std::function<Selection(Sheet&, const Desk&, Vec2 from, Vec2 to)> build;
  bool previews_on_hover = true;
};

const ToolInfo& info(Tool tool);

/// Does what the pointer asks of the tool in hand.
void use_tool(Desk& desk);
void use_select_tool(Desk& desk);
/// Outlines and handles.
void draw_selection(const Desk& desk);

/// The world as wiring view shows it to the maker: with every circuit unlocked and every gun a device.
World wiring_world(const Work& work);
/// The device whose node is under the pointer.
std::optional<Key> node_at_pointer(const Desk& desk);

}  // namespace story
