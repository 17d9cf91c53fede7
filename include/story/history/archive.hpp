// How runs are stored. Whatever reads throws an InputError that says what is wrong, and returns only what is
// safe to step and to draw.
#pragma once

#include "story/base/json.hpp"
#include "story/history/run.hpp"
#include "story/platform/disk.hpp"

namespace story {

inline constexpr int archive_format = 1;
inline constexpr std::size_t largest_archive = 64 * megabyte;

/// Its bytes are not those that were written.
class DamagedArchive : public InputError {
 public:
  using InputError::InputError;
};

void require_archive_size(std::size_t unpacked);

/// Adds the `format`, and gives one zstd frame with a checksum. Refuses what would be too large to read.
std::string pack_archive(Json document);
Json unpack_archive(std::string_view bytes);

Json to_json(const World& world);
/// The run gives the stage and the gear.
World world_from_json(const Json& json, const Run& run);

/// The whole run, with its level.
Json to_json(const Run& run);
Run run_from_json(const Json& json);
/// The same, for all of it that can change in play.
Json to_json_without_level(const Run& run);
Run run_on(std::shared_ptr<const Stage> stage, const Json& json);

/// Names the first component and field that differ, with both values.
std::optional<std::string> first_difference(const Stage& stage, const World& a, const World& b);

}  // namespace story
