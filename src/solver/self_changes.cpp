#include "moves.hpp"

namespace story {
namespace {

/// Whether the self does some good by staying where it is: on a plate, as a step, or having shed its pack.
bool is_at_a_post(const Rollout& rollout, const NavGraph& graph) {
  const Site site = rollout.run.site();
  const Vec2 feet = rollout.feet();
  const auto is_underfoot = [&](Entity plate) { return length(site.box(plate).feet() - feet) < 0.8F; };
  const auto is_beside = [&](const NavEdge& edge) {
    return edge.needs_boost() && length(Vec2{edge.start, graph.floors[edge.from].y} - feet) < 0.5F;
  };
  return !rollout.self().has_pack() || site.world.bodies[rollout.run.self()].carrier != Entity::none ||
         std::ranges::any_of(site.stage.all(Trigger::weight), is_underfoot) ||
         std::ranges::any_of(graph.edges, is_beside);
}

Script from_end_of_track(const std::string& self, Tick length) {
  return length > Tick{} ? line("self", self, "from", word_for(length)) : line("self", self);
}

}  // namespace

std::vector<Move> changes_of_self(const Rollout& rollout, const NavGraph& graph, const RelaxedPlan& plan,
                                  const SearchLimits& limits) {
  const Run& run = rollout.run;
  const bool is_new = run.lived() == Tick{};
  const float unplanned = is_new || (rollout.is_running() && is_at_a_post(rollout, graph)) ? 0 : long_shot;
  // A gate wants two selves to act together, so the next may join in just as this one last did something.
  const Tick acted = rollout.self().reached;
  const bool may_be_joined = !run.stage->all(Response::coincide).empty() && run.world.tick - acted < 1.0_s;
  std::vector<Move> moves;
  for (std::size_t other = 0; other < run.tracks.size(); ++other) {
    const Entity entity = run.stage->selves()[other];
    if (other == run.played || (run.following && !is_new) || limits.unplayed.contains(entity)) continue;
    const float when_wanted = plan.next_selves.contains(run.played) ? plain : planned;
    const float estimate =
        plan.seconds + (plan.next_selves.contains(other) ? std::min(when_wanted, unplanned) : unplanned);
    const std::string name = word_for(*run.stage, entity);
    const Tick own = run.tracks[other].length;
    // It goes on once everyone else has done, or else sets off along with them.
    const Script change = from_end_of_track(name, own);
    if (!is_new) moves.push_back({.steps = line("self", name, "after"), .estimate = estimate});
    if (may_be_joined && acted > own)
      moves.push_back({.steps = change + line("wait", word_for(acted - own)),
                       .estimate = plan.seconds + likely,
                       .is_hurried = true});
    if (is_new || own < run.world.tick)
      moves.push_back({.steps = change, .estimate = estimate + (is_new ? 0 : unlikely)});
  }
  return moves;
}

}  // namespace story
