#include "story/sharing/level_code.hpp"

#include <nlohmann/json.hpp>

#include "story/history/archive.hpp"
#include "story/level/level_file.hpp"

namespace story {
namespace {

// Chat windows give a meaning to none of these characters.
constexpr std::string_view code_start = "HEIST1=";
constexpr char code_end = '=';
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string to_base64(std::string_view bytes) {
  std::string digits;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char byte : bytes) {
    bits = bits << 8U | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) digits += base64_digits[bits >> (count - 6) & 63U];
  }
  if (count > 0) digits += base64_digits[bits << (6 - count) & 63U];
  return digits;
}

std::string from_base64(std::string_view digits) {
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char digit : digits) {
    bits = bits << 6U | static_cast<unsigned>(base64_digits.find(digit));
    if (count += 6; count >= 8) bytes += static_cast<char>(bits >> (count -= 8) & 255U);
  }
  return bytes;
}

}  // namespace

std::string level_code(const Level& level) {
  return std::string(code_start) + to_base64(pack_archive({{"level", to_json(level)}})) + code_end;
}

std::string level_text_in(std::string_view pasted) {
  require_level_size(pasted);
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
  const Json document =
      within("the code", [&] { return unpack_archive(from_base64(bare.substr(first, end - first))); });
  return level_text(parse_level(member(document, "level")).level);
}

}  // namespace story
