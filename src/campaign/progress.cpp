#include "story/campaign/progress.hpp"

#include <nlohmann/json.hpp>

#include "story/platform/json_file.hpp"

namespace story {
namespace {

constexpr int progress_format = 1;

int as_count(const Json& value) { return as_whole(value, 0, std::numeric_limits<int>::max()); }

template <class Set>
Set as_set(const Json& list) {
  Set set;
  for (const Json& item : as_list(list)) {
    if constexpr (NamedEnum<typename Set::value_type>) {
      set.insert(as_enum<typename Set::value_type>(item));
    } else {
      set.insert(as_text(item));
    }
  }
  return set;
}

Json names_in(const auto& values) {
  Json names = Json::array();
  for (const auto value : values) names.push_back(name_of(value));
  return names;
}

Path copy_of(Path file) { return file.replace_extension(".good.json"); }

}  // namespace

std::set<Badge> badges_for(const Rating& rating) {
  std::set<Badge> badges;
  // The dead are no witnesses, but that is not what the badge is for.
  if (rating.witnesses + rating.killed == 0) badges.insert(Badge::unseen);
  if (rating.knocked_out + rating.killed == 0) badges.insert(Badge::gentle);
  if (rating.loud_noises == 0) badges.insert(Badge::quiet);
  if (rating.laptops_read == rating.laptops) badges.insert(Badge::well_read);
  return badges;
}

bool Progress::record_win(const std::string& mission, const Rating& rating, int newest_save) {
  const bool is_best = !wins.contains(mission) || rating.time < wins[mission].best_time;
  Win& win = wins[mission];
  if (is_best) win.best_time = rating.time;
  win.after_save = newest_save;
  win.badges.merge(badges_for(rating));
  skipped.erase(mission);
  return is_best;
}

bool Progress::has(const std::string& mission, Badge badge) const {
  return wins.contains(mission) && wins.at(mission).badges.contains(badge);
}

Progress Progress::from_json(const Json& json) {
  require_format(json, progress_format);
  using Names = std::set<std::string>;
  Progress progress{.skipped = read_member_or_default(json, "skipped", as_set<Names>),
                    .gear = read_member_or_default(json, "gear", as_set<std::multiset<Gear>>),
                    .flags = read_member_or_default(json, "flags", as_set<Names>),
                    .told = read_member_or_default(json, "told", as_set<Names>)};
  read_member(json, "wins", [&](const Json& object) {
    for (const auto& item : as_object(object).items()) {
      progress.wins[item.key()] = read_member(object, item.key(), [](const Json& win) {
        return Win{Tick{read_member(win, "best_ticks", as_count)}, read_member(win, "after_save", as_count),
                   read_member_or_default(win, "badges", as_set<std::set<Badge>>)};
      });
    }
  });
  return progress;
}

Json Progress::to_json() const {
  Json json{{"format", progress_format}, {"wins", Json::object()}, {"skipped", skipped},
            {"gear", names_in(gear)},    {"flags", flags},         {"told", told}};
  for (const auto& [mission, win] : wins)
    json["wins"][mission] = {{"best_ticks", win.best_time.count},
                             {"after_save", win.after_save},
                             {"badges", names_in(win.badges)}};
  return json;
}

Progress load_progress(const Disk& disk, const Path& file, std::vector<std::string>& notices) {
  const std::size_t notices_before = notices.size();
  std::optional<Progress> progress;
  for (const Path& source : {file, copy_of(file)}) {
    if (const auto trouble =
            read_json_file(disk, source, [&](const Json& json) { progress = Progress::from_json(json); }))
      notices.push_back(*trouble);
    if (!progress) continue;
    if (source != file) {
      notices.emplace_back("Your progress has been restored from its last good copy.");
      write_json_file(disk, file, progress->to_json());
    }
    return *progress;
  }
  if (notices.size() > notices_before)
    notices.emplace_back("There is no good copy of your progress, so the campaign starts afresh.");
  return {};
}

std::optional<std::string> store_progress(const Disk& disk, const Path& file, const Progress& progress) {
  const std::optional<std::string> trouble = write_json_file(disk, file, progress.to_json());
  return trouble ? trouble : write_json_file(disk, copy_of(file), progress.to_json());
}

}  // namespace story
