#include "story/history/history.hpp"
#include "story/sim/sight.hpp"

namespace story {
namespace {

std::optional<MarkKind> mark_for(EventType what) {
  switch (what) {
    case EventType::link:
    case EventType::tap:
    case EventType::cut: return MarkKind::link;
    case EventType::hack: return MarkKind::hack;
    case EventType::prize_taken: return MarkKind::prize;
    case EventType::knock_out:
    case EventType::guard_killed: return MarkKind::knock_out;
    case EventType::seen: return MarkKind::seen;
    case EventType::death: return MarkKind::death;
    default: return std::nullopt;
  }
}

/// The self that the event is about, or that caused it. The building's events go on the played self's lane.
std::size_t lane_of(const Run& run, const Event& event) {
  for (const Entity involved : {event.subject, event.object}) {
    if (run.stage->is_self(involved)) return run.stage->index_of_self(involved);
  }
  return run.played;
}

void add_marks_of_camera(const Run& run, Entity camera, std::vector<Mark>& marks) {
  for (const Entity self : run.stage->selves()) {
    if (const std::optional<Vec2> point = glimpse(run.site(), eye_of(run.site(), camera), self))
      marks.push_back({MarkKind::seen, run.world.tick, run.stage->index_of_self(self), *point, camera});
  }
}

}  // namespace

void TimelineIndex::note(const Run& run, const Events& events) {
  reached = run.world.tick;
  if (reached.is_multiple_of(keyframe_interval)) keyframes.push_back(run.world);
  for (const Event& event : events) {
    if (const auto kind = mark_for(event.what))
      marks.push_back({*kind, reached, lane_of(run, event), event.at,
                       kind == MarkKind::seen ? event.object : Entity::none});
    if (event.what == EventType::pulse && run.stage->is(event.subject, Trigger::sight))
      add_marks_of_camera(run, event.subject, marks);
  }
  for (std::size_t self = 0; self < run.tracks.size(); ++self) {
    const std::optional<Vec2> footprint = run.tracks[self].footprint(reached);
    const bool astray = strayed_from(run, self).has_value();
    if (!footprint || astray == (straying(self, reached) != nullptr)) continue;
    const StrayCause cause =
        astray ? cause_of_straying(run.site(), run.stage->selves()[self], *footprint) : StrayCause{};
    marks.push_back(
        {astray ? MarkKind::strayed : MarkKind::rejoined, reached, self, *footprint, cause.by, cause.reason});
  }
}

void TimelineIndex::forget_after(Tick tick) {
  reached = std::min(reached, tick);
  while (keyframes.back().tick > tick) keyframes.pop_back();
  while (!marks.empty() && marks.back().tick > tick) marks.pop_back();
}

const Mark* TimelineIndex::straying(std::size_t self, Tick tick) const {
  const auto latest = std::find_if(marks.rbegin(), marks.rend(), [&](const Mark& mark) {
    return mark.self == self && mark.tick <= tick &&
           (mark.kind == MarkKind::strayed || mark.kind == MarkKind::rejoined);
  });
  return latest != marks.rend() && latest->kind == MarkKind::strayed ? &*latest : nullptr;
}

}  // namespace story
