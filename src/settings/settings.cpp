#include "story/settings/settings.hpp"

#include <nlohmann/json.hpp>

namespace story {
namespace {

constexpr int settings_format = 1;

}  // namespace

Settings Settings::from_json(const Json& json) {
  require_format(json, settings_format);
  Settings settings;
  const auto read_if_given = [&](const std::string& key, auto& setting, auto read) {
    if (json.contains(key)) setting = read_member(json, key, read);
  };
  read_if_given("difficulty", settings.difficulty, as_enum<Difficulty>);
  read_if_given("autosave_seconds", settings.autosave_seconds, [](const Json& value) {
    return as_whole(value, shortest_autosave_interval, longest_autosave_interval);
  });
  read_if_given("foresight", settings.foresight, as_bool);
  return settings;
}

Json Settings::to_json() const {
  return {{"format", settings_format},
          {"difficulty", name_of(difficulty)},
          {"autosave_seconds", autosave_seconds},
          {"foresight", foresight}};
}

}  // namespace story
