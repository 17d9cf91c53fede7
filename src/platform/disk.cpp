#include "story/platform/disk.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "file_calls.hpp"

namespace story {
namespace {

void require_success(std::error_code error, const Path& path, std::string_view action) {
  if (error) throw InputError(to_text(path), fmt::format("cannot be {}: {}", action, error.message()));
}

}  // namespace

Path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string to_text(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

bool is_missing(const Path& file) {
  std::error_code error;
  return std::filesystem::symlink_status(file, error).type() == std::filesystem::file_type::not_found;
}

bool is_folder(const Path& path) {
  std::error_code unknown;
  return std::filesystem::is_directory(path, unknown);
}

std::string Disk::read(const Path& file, std::size_t most_bytes) const {
  std::error_code error;
  const auto size = std::filesystem::file_size(file, error);
  if (!error && size > most_bytes)
    throw InputError(to_text(file), fmt::format("is larger than the limit of {} MB", most_bytes / megabyte));
  std::string bytes;
  if (!error) error = read_whole(file, most_bytes, bytes);
  if (error) throw FileUnavailable(to_text(file), "cannot be read: " + error.message());
  return bytes;
}

std::vector<Path> Disk::list(const Path& folder) const {
  std::vector<Path> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator entry{folder, error}; !error && entry != end(entry);
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  if (error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
    require_success(error, folder, "listed");
  }
  std::ranges::sort(paths);
  return paths;
}

void Disk::make_folder(const Path& folder) const {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  require_success(error, folder, "created");
}

void Disk::write(const Path& file, std::string_view bytes) const {
  require_success(write_and_flush(file, bytes), file, "written");
}

bool Disk::publish(const Path& from, const Path& to) const {
  const std::error_code error = rename_unless_taken(from, to);
  if (error == std::errc::file_exists) return false;
  require_success(error, to, "written");
  return true;
}

void Disk::replace(const Path& from, const Path& to) const {
  require_success(rename_over(from, to), to, "written");
}

void Disk::remove(const Path& file) const { require_success(remove_file(file), file, "removed"); }

const Disk& real_disk() {
  static const Disk disk;
  return disk;
}

}  // namespace story
