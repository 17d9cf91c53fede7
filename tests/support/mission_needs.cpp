#include "support/mission_needs.hpp"

#include <sstream>

#include "story/solver/dependence.hpp"
#include "support/files.hpp"

namespace story {
namespace {

Need need_of(const Stage& stage, const std::string& words) {
  Need need{words};
  std::vector<Entity> things;
  std::istringstream stream{words};
  for (std::string word; stream >> word;) {
    const Entity thing = stage.find(word);
    if (const std::optional<Means> means = named<Means>(word)) {
      need.options.forbidden.insert(*means);
    } else if (thing == Entity::none) {
      throw std::runtime_error(stage.level().name + " has nothing called " + word);
    } else {
      things.push_back(thing);
    }
  }
  need.stage = take_out(stage, things, need.options);
  return need;
}

}  // namespace

std::vector<Need> needs_of(const Path& mission) {
  constexpr std::string_view heading = "# Needs: ";
  const auto stage = stage_in(mission);
  std::vector<Need> needs;
  std::istringstream lines{contents_of(Path(mission).replace_extension(".plan"))};
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(heading)) needs.push_back(need_of(*stage, line.substr(heading.size())));
  }
  return needs;
}

}  // namespace story
