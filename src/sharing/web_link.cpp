#include "story/sharing/web_link.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/base/base64.hpp"
#include "story/history/archive.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/platform/host.hpp"

namespace story {
namespace {

constexpr std::string_view level_mark = "#level=";
constexpr std::string_view replay_mark = "#replay=";
constexpr std::string_view job_mark = "#job=";

std::string link_with(std::string_view mark, std::string_view contents) {
  std::string link = fmt::format("{}{}{}", host::web_address(), mark, contents);
  if (link.size() > longest_web_link)
    throw InputError(fmt::format("It is too large for a link, whose limit is {} characters. Send its file.",
                                 longest_web_link));
  return link;
}

Date linked_day(std::string_view text) {
  const std::optional<Date> day = to_date(text.substr(0, std::string_view("YYYY-MM-DD").size()));
  if (!day) throw InputError("it has been cut short, or its date is not YYYY-MM-DD");
  return *day;
}

/// Words after the link decode as further bytes, which come after the archive's end and are never read.
Linked linked_contents(std::string_view mark, std::string_view text) {
  if (text.size() > longest_web_link)
    throw InputError(fmt::format("it is longer than the limit of {} characters", longest_web_link));
  if (mark == job_mark) return linked_day(text);
  const std::string bytes = from_base64(text, base64_url_digits);
  Json archive;
  try {
    archive = unpack_archive(bytes);
  } catch (const DamagedArchive&) {
    throw InputError(
        "it has been cut short or changed on its way. Ask for the whole of it, or for the file.");
  }
  if (mark == replay_mark) return decode_replay(bytes);
  return parse_level(member(archive, "level")).level;
}

}  // namespace

std::string web_link_to(const Level& level) {
  return link_with(level_mark, to_base64(pack_archive({{"level", to_json(level)}}), base64_url_digits));
}

std::string web_link_to(History& replay) {
  return link_with(replay_mark, to_base64(encode_replay(replay), base64_url_digits));
}

std::string web_link_to(Date day) { return link_with(job_mark, date_text(day)); }

std::optional<Linked> read_web_link(std::string_view text) {
  const std::string_view mark = std::ranges::min(std::array{level_mark, replay_mark, job_mark}, {},
                                                 [&](std::string_view one) { return text.find(one); });
  const std::size_t start = text.find(mark);
  // A level's own text may mention a link.
  if (start == std::string_view::npos || if_readable([&] { return parse_json(text).is_object(); }) == true)
    return std::nullopt;
  return within("The link", [&] { return linked_contents(mark, text.substr(start + mark.size())); });
}

}  // namespace story
