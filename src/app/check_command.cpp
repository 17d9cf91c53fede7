#include <ostream>

#include <fmt/format.h>

#include "commands.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/view/art.hpp"

namespace story {
namespace {

/// The level reader cannot see the art, so it cannot find these.
void add_missing_art(const ArtFolder& art, Draft& draft) {
  for (std::size_t index = 0; index < draft.level.things.size(); ++index) {
    const Thing& thing = draft.level.things[index];
    std::string cause;
    if (thing.kind == Kind::decor && !art.has("props/" + thing.art))
      cause = "art: no prop is called " + in_quotes(thing.art);
    if (thing.kind == Kind::room && !thing.style.empty() && !art.has("rooms/" + thing.style + "-dado")) {
      cause = "style: no room style is called " + in_quotes(thing.style);
    }
    if (!cause.empty()) draft.problems.push_back({Severity::warning, label(thing, index) + ": " + cause});
  }
}

bool try_plan(const std::shared_ptr<const Stage>& stage, const std::function<Plan()>& read, bool must_win,
              const Console& console) {
  try {
    const Plan plan = read();
    SaveStore store;
    Playthrough playthrough{store, {"check", stage}};
    if (const auto failure = fly_plan(plan, playthrough, [&](const Events& /*events*/) { store.drain(); }))
      throw InputError(*failure);
    const Run& run = playthrough.run();
    if (must_win && run.outcome() != Outcome::won)
      throw InputError(plan.source, "it does not win: the outcome is " + name_of(run.outcome()));
    console.out << fmt::format("{}: passed, {} after {:.2f} s\n", plan.source, name_of(run.outcome()),
                               run.world.tick.seconds());
    return true;
  } catch (const InputError& error) {
    console.errors << error.what() << '\n';
    return false;
  }
}

ExitStatus check_level(const std::string& name, const ArtFolder& art, const Console& console) {
  const Path file = to_path(name);
  Draft draft = load_draft(file);
  if (!has_errors(draft.problems)) add_missing_art(art, draft);
  console.errors << describe(draft.problems, name);
  if (has_errors(draft.problems)) return ExitStatus::failed;
  console.out << name << ": no errors\n";

  const auto stage = std::make_shared<const Stage>(std::move(draft.level));
  const std::string& proof = stage->level().proof;
  bool passed = proof.empty() || try_plan(
                                     stage, [&] { return parse_proof(proof, name); }, true, console);
  for (const Path& plan : plans_beside(file))
    passed = try_plan(
                 stage, [&] { return load_plan(plan); }, false, console) &&
             passed;
  return passed ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace

ExitStatus check_levels(const std::vector<std::string>& levels, const Console& console) {
  const ArtFolder art{console.places.art()};
  ExitStatus worst = ExitStatus::done;
  for (const std::string& level : levels) {
    try {
      worst = std::max(worst, check_level(level, art, console));
    } catch (const InputError& error) {
      console.errors << error.what() << '\n';
      worst = ExitStatus::unusable;
    }
  }
  return worst;
}

}  // namespace story
