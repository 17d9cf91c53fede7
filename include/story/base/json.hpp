// Reads untrusted JSON. Every function here throws an InputError that says what is wrong.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "story/base/error.hpp"
#include "story/base/reflect.hpp"
#include "story/base/text.hpp"

namespace story {

using Json = nlohmann::json;

inline constexpr int deepest_nesting = 32;
/// A value can take fifty times the memory of its text, so a limit on bytes is not enough.
inline constexpr std::size_t most_json_values = 4'000'000;

void require_utf8(std::string_view text);

/// Holds JSON that the game has written to the limits of `parse_json`, and builds nothing.
void require_json(std::string_view text, int deepest);

/// Accepts comments, trailing commas and a byte-order mark. Refuses a key given twice, since one of its
/// values would be lost.
Json parse_json(std::string_view text, int deepest = deepest_nesting);

/// A later version of the game wrote the file, which is not damaged.
class NewerFormat : public InputError {
 public:
  using InputError::InputError;
};

/// Refuses a document that is no object or has no `format` number. One above `newest` is a NewerFormat.
void require_format(const Json& document, int newest);

bool has_member(const Json& object, const std::string& key);
const Json& member(const Json& object, const std::string& key);
const Json& as_list(const Json& value);
const Json& as_object(const Json& value);
bool as_bool(const Json& value);
const std::string& as_text(const Json& value);
/// The same, if it has no more bytes than that.
const std::string& as_text_within(const Json& value, std::size_t longest);
double as_number(const Json& value, double least, double most);
std::int32_t as_whole(const Json& value, std::int32_t least, std::int32_t most);

/// The index of the value among `choices`, whatever its case.
std::size_t as_choice(const Json& value, const std::vector<std::string>& choices);

template <NamedEnum E>
E as_enum(const Json& value) {
  return static_cast<E>(as_choice(value, names_of(E{})));
}

/// nlohmann_json finds this, and so writes every named enum by its name.
template <NamedEnum E>
void to_json(Json& json, E value) {
  json = name_of(value);
}

/// Calls `read(member)`, and names the member in any error.
template <class Read>
auto read_member(const Json& object, const std::string& key, Read read) {
  const Json& value = member(object, key);
  return within(key, [&] { return read(value); });
}

/// The same, but a member that is left out gives the result's default.
template <class Read>
auto read_member_or_default(const Json& object, const std::string& key, Read read) {
  return has_member(object, key) ? read_member(object, key, read)
                                 : decltype(read_member(object, key, read)){};
}

}  // namespace story
