#include "story/input/wiring_tool.hpp"

#include <limits>
#include <utility>

#include "story/sim/abilities.hpp"

namespace story {

void WiringTool::point_at(const Run& run, Vec2 place) {
  cursor_.self = run.self();
  cursor_.pointer = place;
  cursor_.hovered = layout_.pick(place);
}

void WiringTool::hop(const Run& run, Vec2 way) {
  const Site site = run.site();
  const bool is_on_one = layout_.places().contains(cursor_.hovered);
  const Vec2 from = is_on_one ? layout_.place(cursor_.hovered) : site.box(run.self()).centre();
  const Entity left = way == Vec2{} ? Entity::none : cursor_.hovered;
  cursor_.self = run.self();
  float least = std::numeric_limits<float>::max();
  for (const auto& [device, state] : site.world.devices) {
    // While a link is being drawn, only what it could go to is worth stopping at.
    const bool is_in_vain = cursor_.source != Entity::none && device != cursor_.source &&
                            refusal_of_link(site, cursor_.self, {cursor_.source, device});
    if (device == left || is_in_vain || layout_.role(device) == WiringRole::absent) continue;
    const Vec2 offset = layout_.place(device) - from;
    const float away = std::abs(offset.x) + std::abs(offset.y);
    if (away >= least || dot(offset, way) < std::abs(dot(offset, perpendicular(way)))) continue;
    least = away;
    cursor_.hovered = device;
    cursor_.pointer = from + offset;
  }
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
  if (stroke.action == Action::cut && stroke.down) {
    if (cancel()) return std::nullopt;
    if (cursor_.hovered == Entity::none) refusal_ = "To cut a link, point at the device that it starts from";
    if (!allows(site, {cursor_.hovered})) return std::nullopt;
    if (site.world.devices[cursor_.hovered].links.first.to == Entity::none)
      refusal_ = "It has no link to cut";
    return Rewire{cursor_.hovered};
  }
  if (stroke.action != Action::link) return std::nullopt;

  if (!stroke.down) {
    // Letting go where the drag began makes it the first of two clicks.
    const bool dragged_away = std::exchange(dragging_, false) && cursor_.hovered != cursor_.source;
    return dragged_away ? finish(site) : std::nullopt;
  }
  if (cursor_.source != Entity::none) return finish(site);
  if (allows(site, {cursor_.hovered})) {
    cursor_.source = cursor_.hovered;
    dragging_ = true;
  }
  return std::nullopt;
}

std::optional<Rewire> WiringTool::finish(const Site& site) {
  const Rewire link{cursor_.source, cursor_.hovered};
  cancel();
  if (link.to == Entity::none || link.to == link.from || !allows(site, link)) return std::nullopt;
  return link;
}

bool WiringTool::allows(const Site& site, Rewire link) {
  const std::optional<LinkRefusal> refusal = refusal_of_link(site, cursor_.self, link);
  if (refusal && link.from != Entity::none) refusal_ = explain(*refusal);
  return !refusal;
}

bool WiringTool::cancel() {
  dragging_ = false;
  return std::exchange(cursor_.source, Entity::none) != Entity::none;
}

}  // namespace story
