#include "story/settings/settings.hpp"

#include <nlohmann/json.hpp>

namespace story {
namespace {

constexpr int settings_format = 1;

ControlNames as_control_names(const Json& object) {
  ControlNames names;
  for (const auto& item : as_object(object).items()) {
    names[item.key()] = read_member(object, item.key(), [](const Json& list) {
      std::vector<std::string> controls;
      for (const Json& control : as_list(list)) controls.push_back(as_text(control));
      return controls;
    });
  }
  return names;
}

auto whole_from(int least, int most) {
  return [=](const Json& value) { return as_whole(value, least, most); };
}

}  // namespace

Settings Settings::from_json(const Json& json) {
  require_format(json, settings_format);
  Settings settings;
  const auto read_if_given = [&](const std::string& key, auto& setting, auto read) {
    if (json.contains(key)) setting = read_member(json, key, read);
  };
  read_if_given("difficulty", settings.difficulty, as_enum<Difficulty>);
  read_if_given("window_width", settings.window_width, whole_from(64, 32'000));
  read_if_given("window_height", settings.window_height, whole_from(64, 32'000));
  read_if_given("controls", settings.controls, as_control_names);
  for (const Option& option : every_option()) {
    if (const auto* flag = std::get_if<bool Settings::*>(&option.member)) {
      read_if_given(option.key, settings.**flag, as_bool);
    } else {
      read_if_given(option.key, settings.*std::get<int Settings::*>(option.member),
                    whole_from(option.steps.front(), option.steps.back()));
    }
  }
  return settings;
}

Json Settings::to_json() const {
  Json json{{"format", settings_format},
            {"difficulty", name_of(difficulty)},
            {"window_width", window_width},
            {"window_height", window_height},
            {"controls", controls}};
  for (const Option& option : every_option())
    std::visit([&](auto member) { json[option.key] = this->*member; }, option.member);
  return json;
}

}  // namespace story
