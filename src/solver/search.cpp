#include "search.hpp"

#include <bit>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "link_chains.hpp"
#include "story/base/hash.hpp"
#include "story/platform/parallel.hpp"
#include "story/sim/abilities.hpp"

namespace story {
namespace {

constexpr std::size_t batch_size = 32;

// A gain is an estimate lower by so many seconds. So many tries without one are a failure.
constexpr float least_gain = 2;
constexpr std::size_t first_patience = 1500;

// Handicaps, in seconds.
constexpr std::array<float, 4> for_news{0, 3, 20, 25};
constexpr float for_each_second = 0.1F;
constexpr std::ptrdiff_t steps_in_a_link = 2;  // Further ones: a link that does no good may well do harm.

constexpr float for_doubling_tries_anywhere = 2;
constexpr float for_doubling_tries_in_situation = 3;
constexpr float for_each_link = 1;
constexpr float for_waiting = 3;
constexpr float for_an_idle_loop = 5;
constexpr float for_calling_the_marksman = 20;
constexpr float most_jitter = 4;
constexpr float for_a_failure = 15;
constexpr float most_for_a_failed_step = 120;

// Not `sizeof`, which differs between libraries: the same search must prune alike on every machine.
constexpr std::size_t bytes_of_a_run = 800;
constexpr std::size_t bytes_of_a_candidate = 300;

std::size_t bytes_of(const Run& run) {
  std::size_t bytes = bytes_of_a_run;
  for_each_field(run.world, [&]<class Field>(const std::string& /*name*/, const Field& field) {
    if constexpr (std::ranges::range<Field>) bytes += field.size() * sizeof(*field.begin()) + 32;
  });
  for (const Track& track : run.tracks) bytes += track.changes.size() * sizeof(Track::Change);
  return bytes;
}

std::string describe_state(const Run& run) {
  const Site site = run.site();
  std::vector<std::string> feats;
  const auto tell = [&](const auto& pool, std::string_view what, auto is_done) {
    const auto done =
        std::ranges::count_if(pool, [&](const auto& entry) { return is_done(entry.component); });
    if (pool.size() > 0) feats.push_back(fmt::format("{} of {} {}", done, pool.size(), what));
  };
  tell(site.world.terminals, "terminals hacked", [](const Terminal& terminal) { return terminal.hacked; });
  tell(site.world.prizes, "prizes taken", [](const Prize& prize) { return prize.pack != Entity::none; });
  tell(site.world.guards, "guards down",
       [](const Guard& guard) { return guard.condition != Condition::awake; });
  const Vec2 feet = site.world.bodies[run.self()].at;
  const Entity room = site.stage.room_at(site.box(run.self()).centre());
  const std::string place = room == Entity::none ? "" : site.stage.thing(room).name;
  return fmt::format("{:.1f} {:.1f}{}{}{}{}", feet.x, feet.y, place.empty() ? "" : " in ", place,
                     feats.empty() ? "" : ", with ", fmt::join(feats, " and "));
}

}  // namespace

Search::Search(const Run& start, const CausalModel& model, const SearchLimits& limits, float step_price,
               unsigned variation)
    : limits_(limits),
      model_(model),
      step_price_(step_price),
      variation_(variation),
      patience_(first_patience),
      novelty_(start.time_limit.has_value()) {
  nearest_ = std::make_shared<const State>(State{{start}, std::make_shared<const Lineage>()});
  offer({nearest_});  // Doing nothing arrives at the start.
}

void Search::advance() {
  const std::vector<Candidate> batch = next_batch();
  std::vector<Attempt> attempts = in_parallel(batch.size(), [&](std::size_t index) {
    return attempt(batch[index].from->rollout, batch[index].move, limits_);
  });
  std::vector<Kept> kept;
  std::vector<NoveltyRank> ranks;
  for (std::size_t index = 0; index < batch.size() && !win_; ++index) {
    const std::size_t before = kept.size();
    ranks.push_back(take_in(batch[index], attempts[index], kept));
    for (Kept& one : std::span(kept).subspan(before)) one.attempt = index;
  }
  tries_ += batch.size();
  expand(kept);
  std::vector<const RelaxedPlan*> best(ranks.size());
  for (const Kept& one : kept) {
    const RelaxedPlan*& so_far = best[one.attempt];
    if (so_far == nullptr || one.state->plan.seconds < so_far->seconds) so_far = &one.state->plan;
  }
  for (std::size_t index = 0; index < ranks.size(); ++index) {
    if (limits_.allow(Means::link)) offer_rewirings(batch[index], attempts[index], ranks[index], best[index]);
    offer_later(batch[index], attempts[index]);
  }
  stay_within_memory();
  if (!win_ && tries_ - tries_at_last_gain_ > patience_) learn_from_failure();
}

/// The steps that the nearest state could not carry out now cost more, and the search starts again from each
/// state at which it had gained.
void Search::learn_from_failure() {
  const auto penalise = [&](Digest name, float most) {
    penalties_[name] = std::min(2 * penalties_[name] + for_a_failure, most);
  };
  for (const Digest step : nearest_->plan.next_steps) penalise(step, most_for_a_failed_step);
  penalise(nearest_->milestone, INFINITY);  // It may be a dead end.
  ++failures_;
  patience_ += patience_ / 4;
  tries_at_last_gain_ = tries_;
  least_left_ = left_at_last_gain_ = INFINITY;
  agenda_ = {};
  novelty_.forget();
  std::vector<Kept> kept;
  for (const auto& state : std::exchange(gains_, {})) kept.push_back({std::make_shared<State>(*state)});
  expand(kept);
  gains_.clear();
  for (const Kept& one : kept) gains_.push_back(one.state);
}

std::vector<Search::Candidate> Search::next_batch() {
  return agenda_.take(batch_size, [&](Candidate& best) {
    // Its like may have been tried since it was ranked.
    if (const float rank = rank_of(best); rank > std::exchange(best.rank, rank)) return false;
    ++times_tried_[best.name];
    ++times_tried_[digest_of(best.name, best.from->situation)];
    return true;
  });
}

float Search::rank_of(const Candidate& candidate) const {
  const auto doublings = [&](Digest name) {
    const auto found = times_tried_.find(name);
    return found == times_tried_.end() ? 0 : static_cast<float>(std::bit_width(found->second));
  };
  const auto steps =
      std::ranges::count(candidate.move.links, '\n') + std::ranges::count(candidate.move.steps, '\n');
  return candidate.move.estimate + candidate.handicap + step_price_ * static_cast<float>(steps) +
         for_doubling_tries_anywhere * doublings(candidate.name) +
         for_doubling_tries_in_situation * doublings(digest_of(candidate.name, candidate.from->situation));
}

void Search::offer(Candidate candidate) {
  Hash name;
  name.add(candidate.move.links);
  const Script& steps = candidate.move.steps;
  name.add(steps.starts_with("self") && std::ranges::count(steps, '\n') <= 2 ? "self" : steps);
  candidate.name = digest_of(name.value(), candidate.from->floor, candidate.move.waits_before.value_or(~0U));
  if (variation_ != 0)
    candidate.handicap += most_jitter * static_cast<float>(digest_of(candidate.name, variation_) % 64) / 64;
  candidate.rank = rank_of(candidate);
  candidate.number = ++offers_;
  bytes_added_ += bytes_of_a_candidate + candidate.move.steps.size() + candidate.move.links.size();
  agenda_.push(std::move(candidate));
}

NoveltyRank Search::take_in(const Candidate& candidate, Attempt& tried, std::vector<Kept>& kept) {
  for (const Vec2 feet : tried.trail) places_.emplace(std::lround(feet.x), std::lround(feet.y));
  NoveltyRank best = NoveltyRank::nothing;
  for (Successor& successor : tried.successors) {
    const Run& run = successor.rollout.run;
    const bool can_go_on =
        run.outcome() == Outcome::running || (run.outcome() == Outcome::dead && run.tracks.size() > 1);
    if (run.outcome() == Outcome::won) {
      win_ = successor.steps;
      for (const Lineage* step = candidate.from->lineage.get(); step != nullptr; step = step->before.get())
        win_->insert(0, step->steps);
      break;
    }
    if (!can_go_on) continue;
    const StateSignature signature =
        signature_of(successor.rollout, model_.graph.floors, successor.foreseen, model_.graph.resolution);
    const NoveltyRank novelty_rank = novelty_.record(signature);
    if (novelty_rank == NoveltyRank::nothing) continue;
    if (successor.rollout.is_running()) best = std::min(best, novelty_rank);

    const std::ptrdiff_t length = candidate.from->lineage->length +
                                  std::ranges::count(successor.steps, '\n') +
                                  steps_in_a_link * std::ranges::count(candidate.move.links, '\n');
    const float handicap = for_news[static_cast<std::size_t>(novelty_rank)] +
                           step_price_ * static_cast<float>(length) +
                           for_each_second * static_cast<float>(run.world.tick.seconds());
    bytes_added_ += bytes_of(run);
    auto lineage =
        std::make_shared<const Lineage>(Lineage{candidate.from->lineage, std::move(successor.steps), length});
    Kept& keeping = kept.emplace_back();
    keeping.state =
        std::make_shared<State>(State{std::move(successor.rollout), std::move(lineage), signature.milestone,
                                      signature.situation, signature.floor, handicap});
    keeping.foreseen = std::move(successor.foreseen);
  }
  return best;
}

/// It may wait where it went wrong, or before it sets off.
void Search::offer_later(const Candidate& candidate, const Attempt& tried) {
  if (!tried.mistimed_step || candidate.spent ||
      candidate.move.estimate > candidate.from->plan.seconds + unlikely)
    return;
  const auto first = static_cast<std::size_t>(std::ranges::count(candidate.move.links, '\n'));
  for (const std::size_t step : std::set{first, std::max(first, *tried.mistimed_step)}) {
    Candidate later = candidate;
    later.move.waits_before = step;
    later.handicap += for_waiting;
    offer(std::move(later));
  }
}

/// A chain is lengthened from its new end, and sooner if its last link did something new.
void Search::offer_rewirings(const Candidate& candidate, const Attempt& tried, NoveltyRank novelty_rank,
                             const RelaxedPlan* best) {
  std::set<Entity> sources = tried.sources;
  const Stage& stage = *candidate.from->rollout.run.stage;
  if (candidate.spent)
    std::erase_if(sources, [&](Entity source) {
      return candidate.spent->contains(source) && !stage.is(source, Wiring::two_links);
    });
  if (sources.empty() && tried.touched.empty()) return;
  const auto spent = std::make_shared<const std::set<Entity>>(tried.sources);
  const float handicap = candidate.handicap + for_each_link +
                         (candidate.spent ? for_news[static_cast<std::size_t>(novelty_rank)] / 2 : 0);
  Move base = candidate.move;
  if (best != nullptr && !base.links.empty()) base.estimate = std::min(base.estimate, best->seconds);
  for (Move& move : rewirings(candidate.from->rollout, base, sources, tried.touched,
                              best != nullptr && !base.links.empty() ? *best : candidate.from->plan))
    offer({candidate.from, std::move(move), spent, handicap});
}

float Search::plan_moves(Kept& kept) const {
  if (limits_.must_stop()) return INFINITY;
  const Rollout& rollout = kept.state->rollout;
  RelaxedPlan& plan = kept.state->plan;
  plan = plan_relaxed(model_, rollout.run, limits_, penalties_, kept.foreseen);
  // However near the exit it is, it is no use going on if the marksman will be there first.
  const std::optional<Tick> marksman = time_to_marksman(rollout.run.world);
  const bool is_too_late = marksman && marksman->seconds() < std::min(plan.seconds, 60.0F) / 2;
  if (plan.unprompted.empty() && has_a_running_loop(rollout.run.world)) plan.seconds += for_an_idle_loop;
  if (const auto penalty = penalties_.find(kept.state->milestone); penalty != penalties_.end())
    plan.seconds += penalty->second;
  if (!is_too_late && !limits_.unplayed.contains(rollout.run.self()))
    kept.moves = moves_from(rollout, model_.graph, plan, limits_);
  for (Move& move : kept.moves) move.estimate += marksman ? for_calling_the_marksman : 0;
  // Before anything is played, a change of self only chooses who goes alone.
  if (limits_.allow(Means::selves) || rollout.run.lived() == Tick{})
    std::ranges::move(changes_of_self(rollout, model_.graph, plan, limits_), std::back_inserter(kept.moves));
  return plan.seconds;
}

void Search::expand(std::vector<Kept>& kept) {
  const auto seconds_left =
      in_parallel(kept.size(), [&](std::size_t index) { return plan_moves(kept[index]); });
  for (std::size_t index = 0; index < kept.size(); ++index) {
    const std::shared_ptr<const State> state = kept[index].state;
    if (seconds_left[index] < least_left_ && state->rollout.is_running()) {
      least_left_ = seconds_left[index];
      nearest_ = state;
      if (seconds_left[index] < left_at_last_gain_ - least_gain) {
        left_at_last_gain_ = seconds_left[index];
        tries_at_last_gain_ = tries_;
        gains_.push_back(state);
      }
    }
    for (Move& move : kept[index].moves) offer({state, std::move(move), {}, state->handicap});
  }
  states_ += kept.size();
}

/// Keeps the best of the agenda, up to a third of the allowance.
void Search::stay_within_memory() {
  if (novelty_.bytes() > limits_.most_bytes / 5) novelty_.forget();
  if (times_tried_.size() * 48 > limits_.most_bytes / 10) times_tried_ = {};
  if (bytes_added_ < limits_.most_bytes / 3) return;
  bytes_added_ = 0;
  std::set<const State*> held;
  std::size_t bytes = 0;
  agenda_.keep_best([&](const Candidate& candidate) {
    bytes += bytes_of_a_candidate +
             (held.insert(candidate.from.get()).second ? bytes_of(candidate.from->rollout.run) : 0);
    return bytes < limits_.most_bytes / 3;
  });
}

void Search::report_to(SearchProgress& progress) const {
  progress.tries += tries_;
  progress.states += states_;
  progress.places.insert(places_.begin(), places_.end());
  progress.reached = describe_state(nearest_->rollout.run);
}

}  // namespace story
