#include "story/input/wiring_tool.hpp"

#include <utility>

#include "story/sim/abilities.hpp"

namespace story {

void WiringTool::point_at(Vec2 place) {
  cursor_.pointer = place;
  cursor_.hovered = layout_.pick(place);
}

std::optional<Rewire> WiringTool::take(const Stroke& stroke, const Site& site) {
  const bool on_free_device = !refusal_of_link(site, cursor_.hovered, Entity::none);
  if (stroke.action == Action::cut && stroke.down) {
    if (cancel() || !on_free_device) return std::nullopt;
    return Rewire{cursor_.hovered};
  }
  if (stroke.action != Action::click) return std::nullopt;

  if (!stroke.down) {
    // Letting go where the drag began makes it the first of two clicks.
    const bool dragged_away = std::exchange(dragging_, false) && cursor_.hovered != cursor_.source;
    return dragged_away ? finish(site) : std::nullopt;
  }
  if (cursor_.source != Entity::none) return finish(site);
  if (on_free_device) {
    cursor_.source = cursor_.hovered;
    dragging_ = true;
  }
  return std::nullopt;
}

std::optional<Rewire> WiringTool::finish(const Site& site) {
  const Rewire link{cursor_.source, cursor_.hovered};
  cancel();
  if (link.to == Entity::none || refusal_of_link(site, link.from, link.to)) return std::nullopt;
  return link;
}

bool WiringTool::cancel() {
  dragging_ = false;
  return std::exchange(cursor_.source, Entity::none) != Entity::none;
}

}  // namespace story
