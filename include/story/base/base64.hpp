// Bytes as text, with no padding.
#pragma once

#include <string>
#include <string_view>

namespace story {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr std::string_view base64_url_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string to_base64(std::string_view bytes, std::string_view digits);
/// Passes over whatever is not one of the digits.
std::string from_base64(std::string_view text, std::string_view digits);

}  // namespace story
