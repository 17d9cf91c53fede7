// A run that can be taken to any of its ticks.
#pragma once

#include "story/history/run.hpp"
#include "story/history/strays.hpp"
#include "story/platform/task.hpp"

namespace story {

inline constexpr Tick keyframe_interval = 5.0_s;

STORY_ENUM(MarkKind, link, hack, prize, knock_out, seen, death, strayed, rejoined);

/// Something worth showing on the timeline.
struct Mark {
  MarkKind kind = MarkKind::link;
  Tick tick;
  std::size_t self = 0;
  Vec2 at;
  Entity by = Entity::none;  // Who saw the self, or what made it stray.
  StrayReason reason = StrayReason::unknown;

  friend bool operator==(const Mark&, const Mark&) = default;
};

/// What has been simulated of a run so far: keyframes, which only make seeking fast, and marks.
struct TimelineIndex {
  std::vector<World> keyframes;
  std::vector<Mark> marks;
  Tick reached;

  /// Adds the tick that the run has just played.
  void note(const Run& run, const Events& events);
  void forget_after(Tick tick);
  /// The mark at which the self left the path that it first took, if it is still off it.
  const Mark* straying(std::size_t self, Tick tick) const;
};

class History {
 public:
  /// If the run is past tick 0, its past is simulated again on another thread, and is out of reach till then.
  explicit History(Run run);
  /// Starts at tick 0 of a run whose earlier keyframes are known. Where the rules no longer lead from one to
  /// the next, it follows the keyframes.
  History(Run run, std::vector<World> keyframes);

  const Run& run() const { return run_; }
  const TimelineIndex& timeline_index() const { return index_; }

  Events play(const Command& command);
  Events follow();

  /// Goes as near to `tick` as it can. No track is cut, so it can seek forwards again.
  void seek(Tick tick);
  /// The world at a tick from `earliest` to now.
  World world_at(Tick tick) const;
  Tick earliest() const { return index_.keyframes.front().tick; }
  Tick latest() const { return std::max(run_.track().length, run_.world.tick); }

  /// The selves that are off the paths that they first took.
  std::vector<Stray> strays() const;

  /// Takes in the past if it is ready.
  void poll();
  void wait_for_past();
  /// False once the tracks are known not to give the stored world: the rules have changed since.
  bool is_reproducible() const { return reproducible_; }

 private:
  const World& keyframe_before(Tick tick) const;

  Run run_;
  TimelineIndex index_;
  Task<std::optional<TimelineIndex>> rebuild_;
  bool reproducible_ = true;
};

}  // namespace story
