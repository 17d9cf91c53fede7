#include <ostream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "story/campaign/campaign.hpp"
#include "story/drafting/catalogue.hpp"
#include "story/drafting/winnability.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/pilot/proof.hpp"
#include "story/sharing/pack_files.hpp"
#include "story/view/art.hpp"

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

ExitStatus check_level(const std::string& name, const Disk& disk, const Catalogue& catalogue,
                       const Console& console) {
  const Path file = to_path(name);
  ParsedLevel parsed = load_level(file, disk);
  if (has_errors(parsed.problems)) {
    console.errors << describe(parsed.problems, name);
    return ExitStatus::failed;
  }
  add_art_problems(catalogue, parsed.level, parsed.problems);
  const auto stage = std::make_shared<const Stage>(std::move(parsed.level));
  if (std::optional<Problem> unwinnable = unwinnable_problem(stage))
    parsed.problems.push_back(std::move(*unwinnable));
  console.errors << describe(parsed.problems, name);
  console.out << name << ": no errors\n";

  const std::string source = name + ": proof";
  const auto prove = [&] { return play_proof(stage, source); };
  bool passed = stage->level().proof.empty() || passes(source, prove, console);
  for (const Path& plan : plans_beside(file, disk)) {
    const auto fly = [&] { return run_plan(load_plan(plan, disk), stage); };
    passed = passes(to_text(plan), fly, console) && passed;
  }
  return passed ? ExitStatus::done : ExitStatus::failed;
}

std::vector<std::string> undrawable_pictures(const Pictures& pictures, const Disk& disk) {
  std::vector<std::string> troubles;
  for (const auto& [name, picture] : pictures) {
    try {
      decode_picture(disk.read(picture.file, largest_png), picture.size * art_pixels_per_metre);
    } catch (const InputError& error) {
      troubles.push_back(fmt::format("{}: {}", to_text(picture.file), error.what()));
    }
  }
  return troubles;
}

/// Nothing of it is written anywhere.
ExitStatus check_pack(const Path& path, const Catalogue& catalogue, const Console& console) {
  const PackFiles files = PackFiles::load(path);
  const Campaign pack = Campaign::pack(files.root, files);
  std::vector<std::string> troubles = undrawable_pictures(pack.pictures, files);
  troubles.insert(troubles.begin(), pack.troubles.begin(), pack.troubles.end());
  for (const std::string& trouble : troubles) console.errors << trouble << '\n';
  ExitStatus worst = troubles.empty() ? ExitStatus::done : ExitStatus::failed;
  const Catalogue with_pictures = catalogue.with(pack.pictures);
  for (std::size_t index = 0; index < pack.file.contracts.size(); ++index) {
    if (!pack.file.contracts[index].trouble.empty()) continue;
    const Path& file = pack.mission_for(index).file;
    worst = std::max(worst, check_level(to_text(file), files, with_pictures, console));
    if (load_level(file, files).level.proof.empty() && plans_beside(file, files).empty())
      console.errors << to_text(file) << ": warning: it has no proof\n";
  }
  console.out << fmt::format("{}: {} {}, {}\n", to_text(path), pack.file.contracts.size(),
                             pack.file.contracts.size() == 1 ? "mission" : "missions",
                             worst == ExitStatus::done ? "no errors" : "with errors");
  return worst;
}

}  // namespace

ExitStatus check_levels(const std::vector<std::string>& levels, const Console& console) {
  const Catalogue catalogue = Catalogue::load(console.paths.assets() / "furniture");
  ExitStatus worst = ExitStatus::done;
  for (const std::string& level : levels) {
    try {
      const Path path = to_path(level);
      worst = std::max(worst, is_pack(path) ? check_pack(path, catalogue, console)
                                            : check_level(level, real_disk(),
                                                          catalogue.with(pictures_for(path)), console));
    } catch (const InputError& error) {
      console.errors << error.what() << '\n';
      worst = ExitStatus::unusable;
    }
  }
  return worst;
}

}  // namespace story
