#include "story/campaign/progress.hpp"

#include <nlohmann/json.hpp>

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

void merge_set(const std::set<std::string>& before, const std::set<std::string>& after,
               std::set<std::string>& merged) {
  std::erase_if(merged,
                [&](const std::string& item) { return before.contains(item) && !after.contains(item); });
  std::ranges::set_difference(after, before, std::inserter(merged, merged.end()));
}

void merge_gear(const std::multiset<Gear>& before, const std::multiset<Gear>& after,
                std::multiset<Gear>& merged) {
  for (const Gear gear : before) {
    while (after.count(gear) < std::min(before.count(gear), merged.count(gear)))
      merged.erase(merged.find(gear));
  }
  for (const Gear gear : after) {
    while (after.count(gear) > std::max(before.count(gear), merged.count(gear))) merged.insert(gear);
  }
}

std::optional<int> as_optional_count(const Json& value) { return as_count(value); }

void keep_fewest(Progress::Win& win, std::optional<int> links, std::optional<int> selves) {
  if (links) win.fewest_links = std::min(*links, win.fewest_links.value_or(*links));
  if (selves) win.fewest_selves = std::min(*selves, win.fewest_selves.value_or(*selves));
}

bool has_same_best(const Progress::Win& a, const Progress::Win& b) {
  return a.best_time == b.best_time && a.version == b.version;
}

/// `before` is null if the mission had not been won.
void merge_win(const Progress::Win* before, const Progress::Win& after, Progress::Win& merged) {
  merged.after_save = before != nullptr && merged.after_save == before->after_save
                          ? after.after_save
                          : std::max(merged.after_save, after.after_save);
  merged.badges.insert(after.badges.begin(), after.badges.end());
  const bool is_same_version = merged.version == after.version || merged.version.empty();
  if (is_same_version) keep_fewest(merged, after.fewest_links, after.fewest_selves);
  if (before != nullptr && has_same_best(*before, after)) return;
  const bool is_rival = (before == nullptr || !has_same_best(*before, merged)) && is_same_version;
  if (is_rival && merged.best_time <= after.best_time) return;
  merged.best_time = after.best_time;
  merged.version = after.version;
  if (is_same_version) return;
  merged.fewest_links = after.fewest_links;
  merged.fewest_selves = after.fewest_selves;
}

void merge_progress(const Json& before, const Json& after, Json& stored) {
  Progress merged = stored.is_null() ? Progress{} : Progress::from_json(stored);
  merged.merge(Progress::from_json(before), Progress::from_json(after));
  stored = merged.to_json();
}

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

bool Progress::record_win(const Victory& victory) {
  const bool is_first = !wins.contains(victory.mission);
  Win& win = wins[victory.mission];
  const bool is_best = is_first || (victory.best_is_of_another_version ? !victory.level_has_changed
                                                                       : victory.rating.time < win.best_time);
  if (is_best) {
    win.best_time = victory.rating.time;
    win.version = victory.version;
  }
  if (is_best && victory.best_is_of_another_version) win.fewest_links = win.fewest_selves = std::nullopt;
  if (is_best || !victory.best_is_of_another_version) keep_fewest(win, victory.links, victory.selves);
  win.after_save = victory.newest_save;
  win.badges.merge(badges_for(victory.rating));
  skipped.erase(victory.mission);
  return is_best;
}

std::multiset<Gear> Progress::gear_in(const std::string& pack) const {
  if (pack.empty()) return gear;
  return pack_gear.contains(pack) ? pack_gear.at(pack) : std::multiset<Gear>();
}

void Progress::set_gear_in(const std::string& pack, std::multiset<Gear> owned) {
  (pack.empty() ? gear : pack_gear[pack]) = std::move(owned);
}

bool Progress::has(const std::string& mission, Badge badge) const {
  return wins.contains(mission) && wins.at(mission).badges.contains(badge);
}

void Progress::merge(const Progress& before, const Progress& after) {
  for (const auto& [mission, win] : after.wins) {
    const auto earlier = before.wins.find(mission);
    const auto [own, is_new] = wins.emplace(mission, win);
    if (!is_new) merge_win(earlier == before.wins.end() ? nullptr : &earlier->second, win, own->second);
  }
  merge_set(before.skipped, after.skipped, skipped);
  std::erase_if(skipped, [&](const std::string& mission) { return wins.contains(mission); });
  merge_gear(before.gear, after.gear, gear);
  for (const auto& [pack, owned] : after.pack_gear) merge_gear(before.gear_in(pack), owned, pack_gear[pack]);
  merge_set(before.flags, after.flags, flags);
  merge_set(before.told, after.told, told);
}

Progress Progress::from_json(const Json& json) {
  require_format(json, progress_format);
  using Names = std::set<std::string>;
  Progress progress{.skipped = read_member_or_default(json, "skipped", as_set<Names>),
                    .gear = read_member_or_default(json, "gear", as_set<std::multiset<Gear>>),
                    .flags = read_member_or_default(json, "flags", as_set<Names>),
                    .told = read_member_or_default(json, "told", as_set<Names>)};
  const Json packs = read_member_or_default(json, "pack_gear", as_object);
  for (const auto& item : packs.items())
    progress.pack_gear[item.key()] = read_member(packs, item.key(), as_set<std::multiset<Gear>>);
  read_member(json, "wins", [&](const Json& object) {
    for (const auto& item : as_object(object).items()) {
      progress.wins[item.key()] = read_member(object, item.key(), [](const Json& win) {
        return Win{Tick{read_member(win, "best_ticks", as_count)},
                   read_member(win, "after_save", as_count),
                   read_member_or_default(win, "badges", as_set<std::set<Badge>>),
                   read_member_or_default(win, "version", as_text),
                   read_member_or_default(win, "fewest_links", as_optional_count),
                   read_member_or_default(win, "fewest_selves", as_optional_count)};
      });
    }
  });
  return progress;
}

Json Progress::to_json() const {
  Json json{{"format", progress_format},
            {"wins", Json::object()},
            {"skipped", skipped},
            {"gear", gear},
            {"flags", flags},
            {"told", told}};
  if (!pack_gear.empty()) json["pack_gear"] = pack_gear;
  for (const auto& [mission, win] : wins) {
    json["wins"][mission] = {
        {"best_ticks", win.best_time.count}, {"after_save", win.after_save}, {"badges", win.badges}};
    if (!win.version.empty()) json["wins"][mission]["version"] = win.version;
    if (win.fewest_links) json["wins"][mission]["fewest_links"] = *win.fewest_links;
    if (win.fewest_selves) json["wins"][mission]["fewest_selves"] = *win.fewest_selves;
  }
  return json;
}

ProgressFile::ProgressFile(const Disk& disk, Path file)
    : file_(disk, std::move(file),
            {"progress", [](const Json& json) { Progress::from_json(json); }, merge_progress}) {}

std::vector<std::string> ProgressFile::sync(Progress& progress) {
  const Json stored = file_.sync(synced_.to_json(), progress.to_json());
  progress = synced_ = stored.is_null() ? Progress{} : Progress::from_json(stored);
  return file_.take_notices();
}

}  // namespace story
