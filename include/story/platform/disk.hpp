// The single file operations that the game uses. Each throws an InputError that names the file and the
// cause. They are virtual so that tests can make each one fail.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "story/base/error.hpp"

namespace story {

using Path = std::filesystem::path;

/// All text in the game is UTF-8. A path made straight from a std::string is not, on Windows.
Path to_path(std::string_view text);
std::string to_text(const Path& path);

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;

/// The system would not give the file's bytes. That says nothing against the file: a cloud client may be
/// stopped, or a scanner may have it open.
class FileUnavailable : public InputError {
 public:
  using InputError::InputError;
};

/// True only if the system says that nothing has this name. A file that is out of reach is not missing.
bool is_missing(const Path& file);
bool is_folder(const Path& path);

class Disk {
 public:
  virtual ~Disk() = default;

  /// Throws FileUnavailable, or a plain InputError for a file that is too large.
  virtual std::string read(const Path& file, std::size_t most_bytes) const;
  /// What the folder holds, sorted by name. A folder that does not exist holds nothing.
  virtual std::vector<Path> list(const Path& folder) const;
  virtual void make_folder(const Path& folder) const;
  /// Returns once the bytes would survive a power cut.
  virtual void write(const Path& file, std::string_view bytes) const;
  /// Renames a file in one step, unless the new name is taken: then it returns false.
  virtual bool publish(const Path& from, const Path& to) const;
  /// Renames a file in one step, over any that has the new name.
  virtual void replace(const Path& from, const Path& to) const;
  virtual void remove(const Path& file) const;
};

const Disk& real_disk();

}  // namespace story
