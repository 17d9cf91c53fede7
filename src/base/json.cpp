#include "story/base/json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace story {
namespace {

constexpr bool allow_comments = true;

/// A SAX pass. The library has no limit on depth, and copying a deep document overflows the stack.
class LimitChecker : public Json::json_sax_t {
 public:
  LimitChecker(std::string_view text, int deepest)
      : text_(text), deepest_(static_cast<std::size_t>(deepest)) {}

  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (keys_.back().insert(name).second) return true;
    throw InputError(fmt::format("the key {} is given twice in one object", in_quotes(name)));
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    require_utf8(text_);
    // Between the library's own error code and its echo of the input, which may be huge, lie place and cause.
    std::string_view message = error.what();
    message.remove_prefix(message.find("] ") + 2);
    constexpr std::size_t longest = 200;
    throw InputError(
        fmt::format("it is not JSON: {}", message.substr(0, std::min(message.find("; last read"), longest))));
  }

 private:
  bool count() {
    if (++values_ <= most_json_values) return true;
    throw InputError(
        fmt::format("it holds more than the limit of {} million values", most_json_values / 1'000'000));
  }
  bool open() {
    if (keys_.size() == deepest_) throw InputError(fmt::format("nested more than {} levels deep", deepest_));
    keys_.emplace_back();
    return count();
  }
  bool close() {
    keys_.pop_back();
    return true;
  }

  std::string_view text_;
  std::size_t deepest_;
  std::size_t values_ = 0;
  std::vector<std::set<std::string>> keys_;
};

/// Where the string or the comment that starts at `at` ends.
std::size_t last_of_token(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("//")) return std::min(text.find_first_of("\r\n", at), text.size());
  if (rest.starts_with("/*")) return std::min(text.find("*/", at + 2), text.size()) + 1;
  if (!rest.starts_with('"')) return at;
  for (++at; at < text.size() && text[at] != '"';) at += text[at] == '\\' ? 2 : 1;
  return at;
}

/// Deleting a list's last line leaves a comma, which the library refuses. A space takes its place, so that
/// errors keep their columns.
std::string without_trailing_commas(std::string text) {
  char* comma = nullptr;
  for (std::size_t at = 0; at < text.size(); at = last_of_token(text, at) + 1) {
    char& letter = text[at];
    if (letter == '/' || static_cast<unsigned char>(letter) <= ' ') continue;
    if (comma != nullptr && (letter == ']' || letter == '}')) *comma = ' ';
    comma = letter == ',' ? &letter : nullptr;
  }
  return text;
}

[[noreturn]] void refuse(const Json& value, std::string_view expected) {
  std::string found = value.is_array() ? "a list" : "an object";
  if (value.is_primitive()) found = value.is_string() ? in_quotes(as_text(value)) : value.dump();
  throw InputError(fmt::format("expected {}, not {}", expected, found));
}

}  // namespace

void require_utf8(std::string_view text) {
  // The library's writer refuses what is not UTF-8, and zero bytes are the mark of UTF-16.
  constexpr const char* advice = "it is not UTF-8 text: save it as UTF-8";
  if (text.find('\0') != std::string_view::npos) throw InputError(advice);
  try {
    Json(text).dump();
  } catch (const Json::type_error&) {
    throw InputError(advice);
  }
}

void require_json(std::string_view text, int deepest) {
  LimitChecker checker{text, deepest};
  Json::sax_parse(text, &checker, Json::input_format_t::json, true, allow_comments);
}

Json parse_json(std::string_view text, int deepest) {
  const std::string tidied = without_trailing_commas(std::string(text));
  require_json(tidied, deepest);
  return Json::parse(tidied, nullptr, true, allow_comments);
}

void require_format(const Json& document, int newest) {
  const int format = read_member(document, "format", [](const Json& value) {
    return as_whole(value, 1, std::numeric_limits<std::int32_t>::max());
  });
  if (format <= newest) return;
  throw NewerFormat(
      "format",
      fmt::format("{} comes from a newer version of the game; this one reads up to {}", format, newest));
}

bool has_member(const Json& object, const std::string& key) { return as_object(object).contains(key); }

const Json& member(const Json& object, const std::string& key) {
  if (!as_object(object).contains(key)) throw InputError(key, "missing");
  return object[key];
}

const Json& as_list(const Json& value) {
  if (!value.is_array()) refuse(value, "a list in [ ]");
  return value;
}

const Json& as_object(const Json& value) {
  if (!value.is_object()) refuse(value, "an object in { }");
  return value;
}

bool as_bool(const Json& value) {
  if (!value.is_boolean()) refuse(value, "true or false");
  return value.get<bool>();
}

const std::string& as_text(const Json& value) {
  if (!value.is_string()) refuse(value, "text in quotes");
  return value.get_ref<const std::string&>();
}

const std::string& as_text_within(const Json& value, std::size_t longest) {
  if (as_text(value).size() > longest)
    throw InputError(fmt::format("it is longer than the limit of {} bytes", longest));
  return as_text(value);
}

double as_number(const Json& value, double least, double most) {
  if (!value.is_number()) refuse(value, "a number");
  const auto number = value.get<double>();
  if (number < least || number > most) refuse(value, fmt::format("a number from {} to {}", least, most));
  return number;
}

std::int32_t as_whole(const Json& value, std::int32_t least, std::int32_t most) {
  const double number = as_number(value, least, most);
  if (number != std::floor(number)) refuse(value, "a whole number");
  return static_cast<std::int32_t>(number);
}

std::size_t as_choice(const Json& value, const std::vector<std::string>& choices) {
  const auto choice = value.is_string() ? std::ranges::find(choices, keyword(as_text(value))) : choices.end();
  if (choice == choices.end()) refuse(value, one_of(choices));
  return static_cast<std::size_t>(choice - choices.begin());
}

}  // namespace story
