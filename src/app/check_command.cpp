#include <ostream>

#include <fmt/format.h>

#include "commands.hpp"
#include "story/drafting/catalogue.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/pilot/proof.hpp"

namespace story {
namespace {

bool passes(const std::string& source, const std::function<Run()>& play, const Console& console) {
  try {
    const Run run = play();
    console.out << fmt::format("{}: passed, {} after {:.2f} s\n", source, name_of(run.outcome()),
                               run.world.tick.seconds());
    return true;
  } catch (const InputError& error) {
    console.errors << error.what() << '\n';
    return false;
  }
}

ExitStatus check_level(const std::string& name, const Catalogue& catalogue, const Console& console) {
  const Path file = to_path(name);
  Draft draft = load_draft(file);
  if (!has_errors(draft.problems)) add_art_problems(catalogue, draft.level, draft.problems);
  console.errors << describe(draft.problems, name);
  if (has_errors(draft.problems)) return ExitStatus::failed;
  console.out << name << ": no errors\n";

  const auto stage = std::make_shared<const Stage>(std::move(draft.level));
  const std::string source = name + ": proof";
  const auto prove = [&] { return play_proof(stage, source); };
  bool passed = stage->level().proof.empty() || passes(source, prove, console);
  for (const Path& plan : plans_beside(file)) {
    const auto fly = [&] { return rehearse_plan(load_plan(plan), stage); };
    passed = passes(to_text(plan), fly, console) && passed;
  }
  return passed ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace

ExitStatus check_levels(const std::vector<std::string>& levels, const Console& console) {
  const Catalogue catalogue = Catalogue::load(console.places.furniture());
  ExitStatus worst = ExitStatus::done;
  for (const std::string& level : levels) {
    try {
      worst = std::max(worst, check_level(level, catalogue, console));
    } catch (const InputError& error) {
      console.errors << error.what() << '\n';
      worst = ExitStatus::unusable;
    }
  }
  return worst;
}

}  // namespace story
