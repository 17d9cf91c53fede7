#include "story/platform/json_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/platform/safe_write.hpp"

namespace story {
namespace {

Path set_aside(const Disk& disk, const Path& file) {
  for (int number = 1;; ++number) {
    Path kept = file;
    kept += fmt::format(".unread-{}", number);
    if (disk.publish(file, kept)) return kept;
  }
}

}  // namespace

void load_json(const Path& file, int newest_format, const std::function<void(const Json&)>& read) {
  const std::string text = real_disk().read(file, megabyte);
  within(to_text(file), [&] {
    const Json document = parse_json(text);
    require_format(document, newest_format);
    read(document);
  });
}

std::optional<std::string> read_json_file(const Disk& disk, const Path& file,
                                          const std::function<void(const Json&)>& read) {
  std::error_code unknown;
  if (!std::filesystem::exists(file, unknown)) return std::nullopt;
  try {
    const std::string text = disk.read(file, 8 * megabyte);
    within(to_text(file), [&] { read(parse_json(text)); });
    return std::nullopt;
  } catch (const InputError& error) {
    try {
      return fmt::format("{}. The file is kept as {}.", error.what(),
                         to_text(set_aside(disk, file).filename()));
    } catch (const InputError&) {
      return fmt::format("{}.", error.what());
    }
  }
}

std::optional<std::string> write_json_file(const Disk& disk, const Path& file, const Json& json) {
  try {
    write_file(disk, file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
    return std::nullopt;
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace story
