#include "story/drafting/level_files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/drafting/draft.hpp"
#include "story/level/fingerprint.hpp"
#include "story/level/level_file.hpp"
#include "story/platform/safe_write.hpp"

namespace story {
namespace {

std::optional<std::string> text_if_readable(const Disk& disk, const Path& file) {
  return if_readable([&] { return disk.read(file, largest_level_file); });
}

Level level_in(std::string_view text, const std::string& source) {
  within(source, [&] { require_level_size(text); });
  return within(source, [&] { return parse_level(parse_json(text)); }).level;
}

}  // namespace

Path write_under_new_name(const Disk& disk, const Path& folder, std::string_view name,
                          std::string_view text) {
  for (int number = 1;; ++number) {
    Path file = folder / to_path(safe_stem(name) + (number == 1 ? "" : fmt::format("-{}", number)) + ".json");
    if (write_new_file(disk, file, text)) return file;
  }
}

Path install_level(const Disk& disk, const Path& folder, std::string_view text, const std::string& source) {
  const Level level = level_in(text, source);
  for (const Path& file : json_files_under(folder)) {
    if (if_readable([&] { return load_level(file, disk).level; }) == level) return file;
  }
  return write_under_new_name(disk, folder, level.name, text);
}

std::optional<Path> other_version_of(const Disk& disk, const Path& folder, std::string_view text,
                                     const std::string& source) {
  const Level level = level_in(text, source);
  std::optional<Path> found;
  for (const Path& file : json_files_under(folder)) {
    const std::optional<Level> other = if_readable([&] { return load_level(file, disk).level; });
    if (other == level) return std::nullopt;
    if (!found && other && other->name == level.name && other->author == level.author &&
        Fingerprint::of(*other).shares_most_things(Fingerprint::of(level)))
      found = file;
  }
  return found;
}

Workfile Workfile::open(const Disk& disk, const Path& file) {
  std::string text = disk.read(file, largest_level_file);
  Level level = within(to_text(file), [&] { return parse_level(parse_json(text)); }).level;
  return {std::move(level), std::filesystem::absolute(file), std::move(text)};
}

Workfile Workfile::untitled() {
  Draft draft{{.name = "Untitled", .size = {41, 20}}};
  draft.add({make_thing(Kind::self, Vec2{5, 0}), make_thing(Kind::exit, Vec2{1.6F, 0})});
  return {draft.level};
}

bool Workfile::has_changed_on_disk(const Disk& disk) const {
  return is_outdated || (!file.empty() && text_if_readable(disk, file).value_or(text) != text);
}

void Workfile::save(const Disk& disk, const Level& edited, const Path& folder) {
  std::string written = level_text(edited);
  within(in_quotes(edited.name), [&] { require_level_size(written); });
  if (file.empty()) {
    file = write_under_new_name(disk, folder, edited.name, written);
  } else {
    if (!is_missing(file)) {
      const std::string old = disk.read(file, largest_level_file);
      if (is_outdated || old != level_text(level)) keep_backup(disk, file, old);
    }
    write_file(disk, file, written);
  }
  level = edited;
  text = std::move(written);
  is_outdated = false;
}

}  // namespace story
