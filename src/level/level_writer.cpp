#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "story/level/kinds.hpp"
#include "story/level/level_file.hpp"

namespace story {
namespace {

struct Entry {
  std::string key;
  Json value;
  bool is_verbatim = false;  // It is kept as JSON, in which 4.0 and 4 may mean different things.
};

/// An object's members, in the order that they are written.
using Entries = std::vector<Entry>;

template <class T>
Json written(const T& value) {
  return value;
}

template <class T>
Json written(const std::optional<T>& value) {
  return value ? written(*value) : Json();
}

Json written(const std::map<Difficulty, double>& limits) {
  Json object;
  for (const auto& [difficulty, seconds] : limits) object[name_of(difficulty)] = seconds;
  return object;
}

template <class Owner>
Entries entries_of(const Owner& owner, const Owner& defaults, const std::vector<Field<Owner>>& fields) {
  Entries entries;
  UnknownKeys kept = owner.unknown;
  for (const Field<Owner>& field : fields) {
    const std::string key{field.key};
    std::visit(
        [&](auto member) {
          // A value that could not be read stays as it was typed, until the field is given another.
          if (owner.*member == defaults.*member && (!field.required || kept.contains(key))) return;
          entries.push_back({key, written(owner.*member)});
          kept.erase(key);
        },
        field.member);
  }
  for (const auto& [key, value] : kept) entries.push_back({key, Json::parse(value), true});
  return entries;
}

Entries entries_of(const Thing& thing) {
  Entries entries = entries_of(thing, info(thing.kind).defaults, info(thing.kind).fields);
  entries.insert(entries.begin() + (thing.id.empty() ? 0 : 1), {"kind", name_of(thing.kind)});
  return entries;
}

/// All but the things.
Entries entries_of(const Level& level) {
  Entries entries = entries_of(level, Level{}, level_fields());
  entries.insert(entries.begin(), {"format", level_format});
  if (!level.generator.empty()) entries.push_back({"generator", Json::parse(level.generator), true});
  if (!level.proof.empty()) entries.push_back({"proof", Json::parse(level.proof), true});
  return entries;
}

Json object_of(const Entries& entries) {
  Json object = Json::object();
  for (const Entry& entry : entries) object.emplace(entry.key, entry.value);
  return object;
}

/// As a person would type it: 4 and not 4.0, and a space after each comma in a list.
std::string typed(const Json& value, bool is_verbatim) {
  if (value.is_number_float() && !is_verbatim) return fmt::format("{}", value.get<double>() + 0.0);
  if (!value.is_array()) return value.dump();
  std::vector<std::string> items;
  for (const Json& item : value) items.push_back(typed(item, is_verbatim));
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string typed(const Entries& entries, std::string_view separator) {
  std::vector<std::string> members;
  for (const auto& [key, value, is_verbatim] : entries)
    members.push_back(Json(key).dump() + ": " + typed(value, is_verbatim));
  return fmt::format("{}", fmt::join(members, separator));
}

}  // namespace

Json to_json(const Level& level) {
  Json document = object_of(entries_of(level));
  Json& things = document["things"] = Json::array();
  for (const Thing& thing : level.things) things.push_back(object_of(entries_of(thing)));
  for (const std::string& thing : level.unreadable) things.push_back(Json::parse(thing));
  return document;
}

std::string level_text(const Level& level) {
  std::vector<std::string> lines;
  for (const Thing& thing : level.things) lines.push_back("\n    {" + typed(entries_of(thing), ", ") + "}");
  for (const std::string& thing : level.unreadable) lines.push_back("\n    " + thing);
  return fmt::format("{{\n  {},\n  \"things\": [{}\n  ]\n}}\n", typed(entries_of(level), ",\n  "),
                     fmt::join(lines, ","));
}

}  // namespace story
