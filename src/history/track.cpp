#include "story/history/track.hpp"

namespace story {
namespace {

constexpr float footprints_per_metre = 10;

}  // namespace

Command Track::at(Tick tick) const {
  if (tick >= length) return {};
  const std::size_t begun = changes.count_leading([=](const Change& change) { return change.from <= tick; });
  return begun == 0 ? Command{} : changes[begun - 1].command;
}

std::optional<Vec2> Track::footprint(Tick tick) const {
  const auto count = static_cast<std::size_t>(tick.count / trail_interval.count);
  if (!tick.is_multiple_of(trail_interval) || count == 0 || count > trail.size()) return std::nullopt;
  const Footprint print = trail[count - 1];
  return Vec2{static_cast<float>(print.x), static_cast<float>(print.y)} / footprints_per_metre;
}

void Track::append(const Command& command, Vec2 led_to) {
  const Command held = changes.size() == 0 ? Command{} : changes[changes.size() - 1].command;
  if (command != held) changes.push_back({length, command});
  ++length;
  if (!length.is_multiple_of(trail_interval)) return;
  const auto rounded = [](float metres) {
    return static_cast<std::int16_t>(std::lround(metres * footprints_per_metre));
  };
  trail.push_back({rounded(led_to.x), rounded(led_to.y)});
}

void Track::cut(Tick tick) {
  if (tick >= length) return;
  length = tick;
  changes.truncate(changes.count_leading([=](const Change& change) { return change.from < tick; }));
  trail.truncate(static_cast<std::size_t>(tick.count / trail_interval.count));
}

}  // namespace story
