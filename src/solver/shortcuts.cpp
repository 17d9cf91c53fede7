#include "story/solver/shortcuts.hpp"

#include <fmt/format.h>

#include "story/base/text.hpp"
#include "story/sim/abilities.hpp"
#include "story/sim/names.hpp"
#include "story/sim/wiring_roles.hpp"
#include "story/solver/dependence.hpp"

namespace story {
namespace {

constexpr std::array<std::string_view, 3> nouns_of_means{"rewiring", "violence", "a second self"};

bool offers(const Run& start, Means means) {
  if (means == Means::selves) return start.tracks.size() > 1;
  if (means == Means::violence) return start.world.guards.size() > 0;
  return std::ranges::any_of(start.world.devices, [&](const auto& entry) {
    const Thing& thing = start.stage->thing(entry.entity);
    return !thing.fixed && !has_trait(thing.kind, Emission::light) && is_wired(start.site(), entry.entity);
  });
}

class ShortcutFinder {
 public:
  ShortcutFinder(const Run& start, const SolverOptions& options, const Cancelled& cancelled,
                 const Listener& listener)
      : start_(start), stage_(*start.stage), options_(options), cancelled_(cancelled), listener_(listener) {}

  /// False if the level is impossible, when nothing else is worth asking.
  bool find_any() {
    const SolveResult result = ask("Looking for a win", start_, options_);
    const std::optional<Solution>& win = result.solution;
    if (win) wins_.push_back(*win);
    listener_.on_finding({win ? fmt::format("It can be won in {}, in {} steps.",
                                            clock_text(win->run.world.tick), win->plan.steps.size() - 1)
                              : "Solutions: " + describe_failure(result),
                          win});
    return !result.impossible_because;
  }

  void try_without(Means means) {
    SolverOptions options = options_;
    options.forbidden.insert(means);
    answer(std::string(nouns_of_means[static_cast<std::size_t>(means)]), start_, options);
  }

  void try_without_self(std::size_t index) {
    const Entity self = stage_.selves()[index];
    const std::string name = name_in_sentence(stage_, self);
    const auto is_unplayed = [&](const Run& win) { return win.tracks[index].length == Tick{}; };
    if (const auto win = std::ranges::find_if(wins_, is_unplayed, &Solution::run); win != wins_.end())
      return report_bypass(name, *win);
    SolverOptions options = brief_options();
    options.unplayed.insert(self);
    answer(name, start_, options);
  }

  void try_without_device(Entity device) {
    const std::string name = name_in_sentence(stage_, device);
    std::vector<const Solution*> wins_without;
    for (const Solution& win : wins_) {
      if (!depends_on(win.run, device)) wins_without.push_back(&win);
    }
    // Most lamps are only there to be seen by.
    if (stage_.is(device, Emission::light) && wins_without.size() == wins_.size()) return;
    if (!wins_without.empty()) return report_bypass(name, *wins_without.front());
    const auto stage = std::make_shared<const Stage>(without_device(stage_.level(), device));
    answer(name, Run::start(stage, start_.difficulty, start_.brought), brief_options());
  }

 private:
  SolverOptions brief_options() const {
    SolverOptions options = options_;
    options.seconds /= 4;
    options.most_tries /= 4;
    return options;
  }

  SolveResult ask(std::string_view question, const Run& start, const SolverOptions& options) {
    if (listener_.on_question) listener_.on_question(question);
    SolveResult result = solve(start, options, cancelled_, listener_.on_progress);
    if (listener_.on_progress) listener_.on_progress(result.progress);
    return result;
  }

  void report_bypass(const std::string& name, const Solution& win) const {
    listener_.on_finding({fmt::format("Bypassed: {}.", name), win});
  }

  void answer(const std::string& name, const Run& start, const SolverOptions& options) {
    SolveResult result = ask("Trying without " + name, start, options);
    if (result.solution) {
      // A win with a device dead is a shortcut only if it also wins with the device there.
      result.solution->run = replayed_on(start_.stage, result.solution->run);
      if (result.solution->run.outcome() == Outcome::won)
        return report_bypass(name, wins_.emplace_back(*result.solution));
      return listener_.on_finding({fmt::format(
          "Unknown: {}. It can be won with that dead, but the same run loses with it working.", name)});
    }
    listener_.on_finding({result.impossible_because
                              ? fmt::format("Needed: {}. Otherwise {}.", name, *result.impossible_because)
                              : fmt::format("Unknown: {}. No way round was found in {}.", name,
                                            seconds_text(result.progress))});
  }

  const Run& start_;
  const Stage& stage_;
  const SolverOptions& options_;
  const Cancelled& cancelled_;
  const Listener& listener_;
  std::vector<Solution> wins_;
};

/// Taking a guard or a landing away would change more than what it sends.
bool is_worth_asking_about(const Stage& stage, const WiringRoles& roles, Entity thing) {
  return index_of(thing) < stage.level().things.size() && !stage.is_guard(thing) &&
         !is_landing(stage.kind(thing)) && (roles[thing] > WiringRole::idle || stage.is(thing, Usable::tap));
}

}  // namespace

void find_a_win(const Run& start, const SolverOptions& options, const Cancelled& cancelled,
                const Listener& listener) {
  ShortcutFinder(start, options, cancelled, listener).find_any();
}

void find_shortcuts(const Run& start, const SolverOptions& options, const Cancelled& cancelled,
                    const Listener& listener) {
  ShortcutFinder finder{start, options, cancelled, listener};
  // A narrower search may well succeed where the widest ran out of time.
  if (!finder.find_any()) return;
  for (const Means means : {Means::link, Means::violence, Means::selves}) {
    if (offers(start, means) && !cancelled) finder.try_without(means);
  }
  for (std::size_t self = 0; start.tracks.size() > 1 && self < start.tracks.size() && !cancelled; ++self)
    finder.try_without_self(self);
  const WiringRoles roles{start.site()};
  for (std::size_t index = 0; index < start.stage->entity_count() && !cancelled; ++index) {
    if (is_worth_asking_about(*start.stage, roles, entity_at(index)))
      finder.try_without_device(entity_at(index));
  }
}

}  // namespace story
