// A pack's files, held in memory so that a stranger's can be checked before anything is written.
#pragma once

#include <map>

#include "story/platform/disk.hpp"

namespace story {

inline constexpr std::size_t largest_pack = 64 * megabyte;  // Zipped or not.
inline constexpr std::size_t most_pack_files = 1000;

/// A .zip or a folder, either of which can only be meant as a pack.
bool is_pack(const Path& path);
/// Throws an InputError if any part of the pack is a symbolic link, through which a file of the player's
/// could be written over or passed on.
void require_no_links(const Path& folder);

/// As a disk it can only be read, and has its files under `root`.
class PackFiles : public Disk {
 public:
  /// Takes campaign.json and what the game uses of `missions`, `story` and `art`, and passes over the rest.
  /// Throws an InputError that names the pack and the cause.
  static PackFiles load(const Path& zip_or_folder);
  /// The pack may be in one folder of the archive.
  static PackFiles unzip(std::string_view bytes, const Path& root);
  std::string zipped() const;

  std::string read(const Path& file, std::size_t most_bytes) const override;
  std::vector<Path> list(const Path& folder) const override;

  Path root;
  std::map<std::string, std::string> files;  // By such names as "missions/01-porch.json".
};

}  // namespace story
