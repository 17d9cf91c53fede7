#include "story/sharing/level_code.hpp"

#include <nlohmann/json.hpp>

#include "story/base/base64.hpp"
#include "story/history/archive.hpp"
#include "story/level/level_file.hpp"
#include "story/sharing/web_link.hpp"

namespace story {
namespace {

// Chat windows give a meaning to none of these characters.
constexpr std::string_view code_start = "HEIST1=";
constexpr char code_end = '=';

}  // namespace

std::string level_code(const Level& level) {
  return std::string(code_start) + to_base64(pack_archive({{"level", to_json(level)}}), base64_digits) +
         code_end;
}

std::string level_text_in(std::string_view pasted) {
  require_level_size(pasted);
  if (const std::optional<Linked> linked = read_web_link(pasted)) {
    if (!std::holds_alternative<Level>(*linked)) throw InputError("the link is not to a level");
    return level_text(std::get<Level>(*linked));
  }
  std::string bare{pasted};
  std::erase_if(bare, [](char letter) {
    return letter != code_end && base64_digits.find(letter) == std::string_view::npos;
  });
  const std::size_t start = bare.find(code_start);
  // A level's own text may mention a code.
  if (start == std::string::npos || if_readable([&] { return parse_json(pasted).is_object(); }) == true)
    return std::string(pasted);
  const std::size_t first = start + code_start.size();
  const std::size_t end = bare.find(code_end, first);
  if (end == std::string::npos) throw InputError("the code is cut short: it should end with =");
  const Json document = within("the code", [&] {
    return unpack_archive(from_base64(bare.substr(first, end - first), base64_digits));
  });
  return level_text(parse_level(member(document, "level")).level);
}

}  // namespace story
