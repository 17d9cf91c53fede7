// Reading and writing the level format.
#pragma once

#include "story/base/json.hpp"
#include "story/level/problems.hpp"
#include "story/platform/disk.hpp"

namespace story {

inline constexpr std::size_t largest_level_file = 8 * megabyte;
void require_level_size(std::string_view text);

/// A level as far as it could be read, and everything that is wrong with it.
struct ParsedLevel {
  Level level;
  Problems problems;
};

/// Throws an InputError only if the document is no level at all, is too large, or has a newer format.
ParsedLevel parse_level(const Json& document);
ParsedLevel load_level(const Path& file, const Disk& disk = real_disk());
inline constexpr std::string_view campaign_file_name = "campaign.json";
/// That file alone might be a level called Campaign.
inline bool is_pack_folder(const Path& folder) {
  return is_folder(folder / "missions") && !is_missing(folder / campaign_file_name);
}

/// The folder's .json files, sorted by name.
std::vector<Path> json_files_in(const Path& folder, const Disk& disk = real_disk());
/// The same, and then those in its subfolders, to a depth of eight. Hidden ones and packs are passed over.
std::vector<Path> json_files_under(const Path& folder);

/// The draft's level, or an InputError that lists its errors, each after `place`.
Level playable(ParsedLevel parsed, const std::string& place);

/// One line for each problem: "FILE: warning: ...". Past the first hundred, a count.
std::string describe(const Problems& problems, const std::string& file);

/// Leaves out every field that has its default value.
Json to_json(const Level& level);
/// The same as the text of a file: one thing to a line, with keys in the order that they are declared.
std::string level_text(const Level& level);

}  // namespace story
