#include "story/history/history.hpp"

#include <utility>

namespace story {
namespace {

/// Plays the run's tracks from tick 0 up to its world. Gives nothing if they lead somewhere else.
std::optional<Chronicle> simulate_past(Run run, const Cancelled& abandoned) {
  const World present = std::exchange(run.world, run.opening());
  Chronicle past{.keyframes = {run.world}};
  while (run.world.tick < present.tick && !abandoned) past.note(run, run.follow());
  return run.world == present ? std::optional(std::move(past)) : std::nullopt;
}

}  // namespace

History::History(Run run)
    : run_(std::move(run)), chronicle_{.keyframes = {run_.world}, .reached = run_.world.tick} {
  if (run_.world.tick == Tick{}) return;
  rebuild_ = Task<std::optional<Chronicle>>(
      [run = run_](const Cancelled& abandoned) { return simulate_past(run, abandoned); });
}

History::History(Run run, std::vector<World> keyframes) : run_(std::move(run)) {
  run_.tracks[run_.played].cut(run_.world.tick);
  keyframes.push_back(run_.world);
  run_.world = keyframes.front();
  for (const World& keyframe : keyframes) {
    while (run_.world.tick < keyframe.tick) chronicle_.note(run_, run_.follow());
    reproducible_ = reproducible_ && run_.world == keyframe;
    run_.world = keyframe;
  }
  chronicle_.reached = run_.world.tick;
  chronicle_.keyframes = std::move(keyframes);
  run_.world = chronicle_.keyframes.front();
}

Events History::play(const Command& command) {
  chronicle_.forget_after(run_.world.tick);
  Events events = run_.play(command);
  chronicle_.note(run_, events);
  return events;
}

Events History::follow() {
  Events events = run_.follow();
  if (run_.world.tick > chronicle_.reached) {
    chronicle_.note(run_, events);
  } else if (!reproducible_ && keyframe_before(run_.world.tick).tick == run_.world.tick) {
    run_.world = keyframe_before(run_.world.tick);
  }
  return events;
}

void History::seek(Tick tick) {
  poll();
  tick = std::clamp(tick, earliest(), latest());
  const World& keyframe = keyframe_before(tick);
  if (tick < run_.world.tick || keyframe.tick > run_.world.tick) run_.world = keyframe;
  while (run_.world.tick < tick &&
         (run_.world.tick < chronicle_.reached || run_.outcome() == Outcome::running))
    follow();
}

World History::world_at(Tick tick) const {
  World world = keyframe_before(tick);
  while (world.tick < tick) step(*run_.stage, world, run_.commands_at(world.tick));
  return world;
}

const World& History::keyframe_before(Tick tick) const {
  const auto after =
      std::ranges::upper_bound(chronicle_.keyframes, std::max(tick, earliest()), {}, &World::tick);
  return *std::prev(after);
}

void History::poll() {
  if (rebuild_.is_ready()) wait_for_past();
}

void History::wait_for_past() {
  if (!rebuild_) return;
  std::optional<Chronicle> past = rebuild_.take();
  reproducible_ = past.has_value();
  if (!past) return;
  if (past->keyframes.back().tick == earliest()) past->keyframes.pop_back();
  chronicle_.keyframes.insert(chronicle_.keyframes.begin(), std::move_iterator(past->keyframes.begin()),
                              std::move_iterator(past->keyframes.end()));
  chronicle_.marks.insert(chronicle_.marks.begin(), past->marks.begin(), past->marks.end());
}

}  // namespace story
