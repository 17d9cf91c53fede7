#include "story/history/history.hpp"

namespace story {
namespace {

std::optional<MarkKind> mark_for(Happening what) {
  switch (what) {
    case Happening::link:
    case Happening::cut: return MarkKind::link;
    case Happening::hack:
    case Happening::tap:
    case Happening::prize_taken: return MarkKind::hack;
    case Happening::knock_out:
    case Happening::guard_killed: return MarkKind::knock_out;
    case Happening::seen: return MarkKind::seen;
    case Happening::death: return MarkKind::death;
    default: return std::nullopt;
  }
}

/// The self that the event is about, or that caused it. What the building does goes on the played self's
/// lane.
std::size_t lane_of(const Run& run, const Event& event) {
  for (const Entity involved : {event.subject, event.object}) {
    if (run.stage->is(involved, Kind::self)) return run.stage->index_of_self(involved);
  }
  return run.played;
}

}  // namespace

void Chronicle::note(const Run& run, const Events& events) {
  reached = run.world.tick;
  if (reached.is_multiple_of(keyframe_interval)) keyframes.push_back(run.world);
  for (const Event& event : events) {
    if (const auto kind = mark_for(event.what))
      marks.push_back({*kind, reached, lane_of(run, event), event.at});
  }
  for (std::size_t self = 0; self < run.tracks.size(); ++self) {
    const std::optional<Vec2> footprint = run.tracks[self].footprint(reached);
    const bool astray = strayed_from(run, self).has_value();
    if (!footprint || astray == is_astray(self, reached)) continue;
    marks.push_back({astray ? MarkKind::strayed : MarkKind::rejoined, reached, self, *footprint});
  }
}

void Chronicle::forget_after(Tick tick) {
  reached = std::min(reached, tick);
  while (keyframes.back().tick > tick) keyframes.pop_back();
  while (!marks.empty() && marks.back().tick > tick) marks.pop_back();
}

bool Chronicle::is_astray(std::size_t self, Tick tick) const {
  const auto latest = std::find_if(marks.rbegin(), marks.rend(), [&](const Mark& mark) {
    return mark.self == self && mark.tick <= tick &&
           (mark.kind == MarkKind::strayed || mark.kind == MarkKind::rejoined);
  });
  return latest != marks.rend() && latest->kind == MarkKind::strayed;
}

}  // namespace story
