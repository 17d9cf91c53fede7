#include "story/campaign/missions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "story/base/hash.hpp"
#include "story/level/level_file.hpp"

namespace story {

Campaign::Campaign(const Path& folder) {
  for (const Path& file : json_files_in(folder)) {
    // The number is left out of the id, so that saves outlive a change of order.
    const std::string stem = to_text(file.stem());
    missions_.push_back({stem.substr(stem.find('-') + 1), file, true});
  }
}

const Mission* Campaign::find(const std::string& id) const {
  const auto found = std::ranges::find(missions_, id, &Mission::id);
  return found == missions_.end() ? nullptr : &*found;
}

Mission Campaign::mission_in(const Path& file) const {
  std::error_code missing;
  for (const Mission& mission : missions_) {
    if (std::filesystem::equivalent(mission.file, file, missing)) return mission;
  }
  Hash hash;
  hash.add(to_text(std::filesystem::weakly_canonical(std::filesystem::absolute(file, missing), missing)));
  return {fmt::format("{}-{:08x}", to_text(file.stem()), hash.value() & 0xffffffffU), file};
}

}  // namespace story
