#include "story/input/wiring_tool.hpp"

#include <utility>

#include "story/sim/abilities.hpp"

namespace story {

void WiringTool::point_at(const Run& run, Vec2 place) {
  cursor_.self = run.self();
  cursor_.pointer = place;
  cursor_.hovered = layout_.pick(run.site(), place);
}

Premise WiringTool::premise(const Site& site) const {
  if (cursor_.source == Entity::none) {
    const bool is_trigger =
        cursor_.hovered != Entity::none && can_be_triggered(site.stage.kind(cursor_.hovered));
    return {.trigger = is_trigger ? cursor_.hovered : Entity::none};
  }
  const Rewire link{cursor_.source, cursor_.hovered};
  const bool is_allowed = link.to != Entity::none && !refusal_of_link(site, cursor_.self, link);
  return {is_allowed ? std::optional(link) : std::nullopt, cursor_.source};
}

std::optional<Rewire> WiringTool::take(const Stroke& stroke, const Site& site) {
  const bool on_free_device = !refusal_of_link(site, cursor_.self, {cursor_.hovered});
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
  if (link.to == Entity::none || refusal_of_link(site, cursor_.self, link)) return std::nullopt;
  return link;
}

bool WiringTool::cancel() {
  dragging_ = false;
  return std::exchange(cursor_.source, Entity::none) != Entity::none;
}

}  // namespace story
