#include <ostream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "story/generator/generator.hpp"
#include "story/level/level_file.hpp"

namespace story {

ExitStatus generate_level(const Recipe& recipe, const Console& console) {
  ProgressLine progress_line{console};
  int buildings = 0;
  const auto show_progress = [&] {
    progress_line.show(fmt::format("Trying building {}. Ctrl+C stops.", ++buildings));
  };
  show_progress();
  const std::optional<Level> level =
      generate(recipe, GeneratorAssets::load(console.paths.assets()), {},
               [&](const Level& /*level*/, Flaw /*flaw*/) { show_progress(); });
  progress_line.show("");
  if (level) console.out << level_text(*level);
  return level ? ExitStatus::done : ExitStatus::failed;
}

}  // namespace story
