#include "story/campaign/progress.hpp"

#include <nlohmann/json.hpp>

namespace story {
namespace {

constexpr int progress_format = 1;

int as_count(const Json& value) { return as_whole(value, 0, std::numeric_limits<int>::max()); }

}  // namespace

bool Progress::record_win(const std::string& mission, Tick time, int newest_save) {
  const bool is_best = !wins.contains(mission) || time < wins[mission].best_time;
  if (is_best) wins[mission].best_time = time;
  wins[mission].after_save = newest_save;
  return is_best;
}

Progress Progress::from_json(const Json& json) {
  require_format(json, progress_format);
  Progress progress;
  read_member(json, "wins", [&](const Json& object) {
    for (const auto& item : as_object(object).items()) {
      progress.wins[item.key()] = read_member(object, item.key(), [](const Json& win) {
        return Win{Tick{read_member(win, "best_ticks", as_count)}, read_member(win, "after_save", as_count)};
      });
    }
  });
  return progress;
}

Json Progress::to_json() const {
  Json json{{"format", progress_format}, {"wins", Json::object()}};
  for (const auto& [mission, win] : wins) {
    json["wins"][mission] = {{"best_ticks", win.best_time.count}, {"after_save", win.after_save}};
  }
  return json;
}

}  // namespace story
