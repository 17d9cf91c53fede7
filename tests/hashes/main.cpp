// story_hashes MISSIONS prints a line for each plan of each mission: its name, its outcome, the hash of its
// last world, and a hash of every world on the way. A hash of each of a few generated levels follows. With a
// file of such lines too, it compares instead.

#include <iostream>
#include <sstream>

#include <fmt/format.h>

#include "story/base/hash.hpp"
#include "story/generator/generator.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"

namespace story {
namespace {

std::string line_for(const Path& plan, const std::shared_ptr<const Stage>& stage) {
  SaveStore store;
  Playthrough playthrough{store, {"hashes", stage}};
  Hash whole_run;
  const auto failure = play_plan(load_plan(plan), playthrough, [&](const Events& /*events*/) {
    store.drain();
    whole_run.add(std::to_string(hash_of(playthrough.run().world)));
  });
  return fmt::format("{} {} {:016x} {:016x}", to_text(plan.filename()),
                     failure.value_or(name_of(playthrough.run().outcome())), hash_of(playthrough.run().world),
                     whole_run.value());
}

std::vector<std::string> lines_for(const Path& missions) {
  std::vector<std::string> lines;
  for (const Path& file : json_files_in(missions)) {
    const auto stage = std::make_shared<const Stage>(playable(load_level(file), to_text(file)));
    for (const Path& plan : plans_beside(file)) lines.push_back(line_for(plan, stage));
  }
  const GeneratorAssets assets = GeneratorAssets::load(missions / ".." / ".." / "assets");
  for (const auto& [depth, selves] : {std::pair{1, 1}, {2, 1}, {2, 2}, {3, 1}, {5, 1}}) {
    const Recipe recipe{.seed = 1, .depth = depth, .selves = selves};
    lines.push_back(fmt::format("{} {:016x}", recipe.to_json_text(),
                                hash_of_text(level_text(generate(recipe, assets).value_or(Level{})))));
  }
  return lines;
}

bool match(std::vector<std::string> lines, const Path& golden_file) {
  std::vector<std::string> golden;
  std::istringstream text{real_disk().read(golden_file, megabyte)};
  for (std::string line; std::getline(text, line);) golden.push_back(line);
  const std::size_t count = std::max(lines.size(), golden.size());
  lines.resize(count);
  golden.resize(count);
  std::size_t same = 0;
  for (std::size_t index = 0; index < count; ++index) {
    if (lines[index] == golden[index]) {
      ++same;
    } else {
      std::cout << fmt::format("expected {}\n     got {}\n", golden[index], lines[index]);
    }
  }
  std::cout << fmt::format("{} of {} plans and levels have their golden hashes\n", same, count);
  return count > 0 && same == count;
}

}  // namespace
}  // namespace story

int main(int argc, char* argv[]) try {
  if (argc != 2 && argc != 3) throw std::runtime_error("usage: story_hashes MISSIONS [GOLDEN]");
  const std::vector<std::string> lines = story::lines_for(story::to_path(argv[1]));
  if (argc == 3) return story::match(lines, story::to_path(argv[2])) ? 0 : 1;
  for (const std::string& line : lines) std::cout << line << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
