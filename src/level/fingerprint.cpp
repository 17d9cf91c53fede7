#include "story/level/fingerprint.hpp"

#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/base/hash.hpp"
#include "story/level/kinds.hpp"
#include "story/level/level_file.hpp"

namespace story {
namespace {

/// Fields at their defaults are not written, so adding a field to the game changes no level's hash.
std::string hash_text(const Level& level) {
  Json json = to_json(level);
  json.erase("format");
  return fmt::format("{:016x}", hash_of_text(json.dump()));
}

}  // namespace

std::string play_version(const Level& level) {
  Level bare = level;
  bare.name = bare.author = bare.briefing = bare.objective = bare.sky = bare.proof = bare.generator = {};
  bare.circuits = bare.unreadable = {};
  bare.unknown = {};
  std::erase_if(bare.things, [](const Thing& thing) { return is_only_for_show(thing.kind); });

  // Ids and shafts are named by the place in the list of the first thing that has them.
  std::map<std::string, std::string> ids;
  std::map<std::string, std::string> shafts;
  for (std::size_t index = 0; index < bare.things.size(); ++index) {
    Thing& thing = bare.things[index];
    ids.emplace(thing.id, std::to_string(index));
    if (!thing.shaft.empty()) thing.shaft = shafts.emplace(thing.shaft, std::to_string(index)).first->second;
    thing.id = thing.name = thing.text = thing.clue = thing.style = {};
    thing.unknown = {};
  }
  for (Thing& thing : bare.things) {
    for (std::string& link : thing.links) link = ids.emplace(link, link).first->second;
  }
  return hash_text(bare);
}

Fingerprint Fingerprint::of(const Level& level) {
  std::set<std::int32_t> hashes;
  for (Json& thing : Json(std::move(to_json(level)["things"]))) {
    if (thing.is_object()) thing.erase("id");  // The editor gives ids to things that had none.
    hashes.insert(static_cast<std::int32_t>(hash_of_text(thing.dump()) & 0x7fffffffU));
  }
  std::vector<std::int32_t> sample(hashes.begin(), hashes.end());
  sample.resize(std::min(sample.size(), sample_size));
  return {level.name, hash_text(level), play_version(level), std::move(sample)};
}

bool Fingerprint::shares_most_things(const Fingerprint& other) const {
  // The lowest hashes of the two levels together are a fair sample of all their things.
  std::vector<std::int32_t> either;
  std::ranges::set_union(sample, other.sample, std::back_inserter(either));
  either.resize(std::min(either.size(), sample_size));
  const auto is_in_both = [&](std::int32_t hash) {
    return std::ranges::binary_search(sample, hash) && std::ranges::binary_search(other.sample, hash);
  };
  return 2 * std::ranges::count_if(either, is_in_both) > std::ssize(either);
}

}  // namespace story
