#include "story/platform/json_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace story {

void load_json(const Disk& disk, const Path& file, int newest_format,
               const std::function<void(const Json&)>& read) {
  const std::string text = disk.read(file, megabyte);
  within(to_text(file), [&] {
    const Json document = parse_json(text);
    require_format(document, newest_format);
    read(document);
  });
}

JsonReading read_json_file(const Disk& disk, const Path& file, const std::function<void(const Json&)>& read,
                           std::size_t most_bytes) {
  using State = JsonReading::State;
  if (is_missing(file)) return {State::missing};
  std::string text;
  try {
    text = disk.read(file, most_bytes);
  } catch (const FileUnavailable& error) {
    return {State::unavailable, {}, error.what()};
  } catch (const InputError& error) {
    return {State::damaged, {}, error.what()};
  }
  try {
    read(parse_json(text));
    return {State::read, std::move(text)};
  } catch (const NewerFormat& error) {
    return {State::unavailable, {}, fmt::format("{}: {}", to_text(file), error.what())};
  } catch (const InputError& error) {
    return {State::damaged, {}, fmt::format("{}: {}", to_text(file), error.what())};
  }
}

Path set_aside(const Disk& disk, const Path& file) {
  for (int number = 1;; ++number) {
    Path kept = Path(file) += fmt::format(".unread-{}", number);
    if (disk.publish(file, kept)) return kept;
  }
}

std::string json_file_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace story
