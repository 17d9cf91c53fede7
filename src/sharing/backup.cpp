#include "story/sharing/backup.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/platform/file_names.hpp"
#include "story/platform/json_file.hpp"
#include "story/platform/safe_write.hpp"
#include "story/platform/shared_file.hpp"
#include "zip.hpp"

namespace story {
namespace {

constexpr int backup_format = 1;
constexpr std::string_view backup_header = "backup.json";

/// What the top of a player's folder may hold.
std::vector<Path> backed_up_parts(const PlayerFolder& player) {
  return {player.saves(),    player.levels(),    player.jobs(),       player.replays(),
          player.prefabs(),  player.best_runs(), player.recovery(),   player.trash(),
          player.settings(), player.progress(),  player.level_index()};
}

void require_backup_within_limits(std::size_t files, std::size_t bytes) {
  if (files > most_backup_files)
    throw InputError(fmt::format("it has more than the limit of {} files", most_backup_files));
  if (bytes > largest_backup)
    throw InputError(fmt::format("it comes to more than the limit of {} MB", largest_backup / megabyte));
}

void require_shallow(const std::string& name) {
  if (std::cmp_greater(std::ranges::count(name, '/'), deepest_backup_folder))
    throw InputError(fmt::format("{} is more than {} folders deep", in_quotes(name), deepest_backup_folder));
}

class FolderReader {
 public:
  void add(const Path& path, const std::string& name) {
    const std::string file = to_text(path.filename());
    if (file.starts_with('.') || file.ends_with(".lock") || is_unfinished_write(path) || is_missing(path))
      return;
    require_shallow(is_folder(path) ? name + '/' : name);
    if (!is_folder(path)) {
      bytes_ += (files[name] = real_disk().read(path, largest_backup)).size();
    } else if (const std::vector<Path> inside = real_disk().list(path); inside.empty()) {
      files[name + '/'];
    } else {
      for (const Path& each : inside) {
        std::error_code unknown;  // A link to a folder may lead round in a circle.
        if (!is_folder(each) || !std::filesystem::is_symlink(each, unknown))
          add(each, name + '/' + to_text(each.filename()));
      }
    }
    require_backup_within_limits(files.size(), bytes_);
  }

  FolderFiles files;

 private:
  std::size_t bytes_ = 0;
};

/// A name that Linux allows may be no name at all on Windows.
std::string safe_name_in_backup(const std::string& name) {
  require_shallow(name);
  std::string safe;
  for (std::size_t start = 0, end = 0; start < name.size(); start = end + 1) {
    end = std::min(name.find('/', start), name.size());
    const std::string part = name.substr(start, end - start);
    if (part.empty() || part == "..") throw InputError("a file's name leads out of it: " + in_quotes(name));
    const std::size_t dot = std::min(part.rfind('.'), part.size());
    safe += is_plain_file_name(part) ? part
                                     : safe_stem(part.substr(0, dot)) +
                                           (dot < part.size() ? '.' + safe_stem(part.substr(dot)) : "");
    if (end < name.size()) safe += '/';
  }
  return safe;
}

}  // namespace

Path export_backup(const PlayerFolder& player) {
  FolderReader reader;
  within("Your folder", [&] {
    for (const Path& part : backed_up_parts(player)) {
      const std::string name = to_text(part.filename());
      if (has_queued_changes(real_disk(), part))
        throw InputError(name + " cannot be used just now, and so lacks your latest changes");
      reader.add(part, name);
    }
  });
  reader.files[std::string(backup_header)] = json_file_text({{"format", backup_format}});
  Path file = unused_path(player.exports(), "second-story", std::string(backup_extension));
  write_file(real_disk(), file, zip_of(reader.files));
  return file;
}

FolderFiles read_backup(std::string_view bytes) {
  const ZipReader zip{bytes};
  require_backup_within_limits(zip.count(), 0);
  for (std::size_t index = 0, total = 0; index < zip.count(); ++index)
    require_backup_within_limits(0, total += zip.size(index));
  const std::vector<Path> parts = backed_up_parts({});
  FolderFiles files;
  bool has_header = false;
  for (std::size_t index = 0; index < zip.count(); ++index) {
    if (zip.name(index) == backup_header) {
      require_format(parse_json(zip.read(index)), backup_format);
      has_header = true;
    }
    std::string name = safe_name_in_backup(zip.name(index));
    const Path part = to_path(name.substr(0, name.find('/')));
    const bool is_in_folder = name.find('/') != std::string::npos;
    if (std::ranges::count(parts, part) == 0 || is_in_folder == part.has_extension()) continue;
    // Two names may have become one.
    if (files.contains(name)) name.insert(name.rfind('/', name.size() - 2) + 1, fmt::format("{}-", index));
    files[name] = zip.read(index);
  }
  if (!has_header) throw InputError("it is not a backup of a player's folder");
  return files;
}

FolderFiles load_backup(const Path& file) {
  const std::string bytes = real_disk().read(file, largest_backup);
  return within(to_text(file), [&] { return read_backup(bytes); });
}

}  // namespace story
