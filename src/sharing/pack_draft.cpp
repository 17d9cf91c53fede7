#include "story/sharing/pack_draft.hpp"

#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/level/level_file.hpp"
#include "story/platform/file_names.hpp"
#include "story/platform/json_file.hpp"
#include "story/platform/safe_write.hpp"
#include "story/sharing/pack_files.hpp"

namespace story {
namespace {

constexpr int usual_pay = 100;

/// Changes the list of missions, and keeps each thing in the shop on sale from the same one.
template <class Change>
void relist(CampaignFile& file, Change change) {
  const std::vector<Contract> before = file.contracts;
  change();
  if (file.contracts.empty()) file.shop.clear();
  for (ShopItem& ware : file.shop)
    ware.from =
        file.index_of(before[ware.from].mission).value_or(std::min(ware.from, file.contracts.size() - 1));
}

/// The title as a file's stem, with the first number that makes it free.
template <class Test>
std::string unused_name(const std::string& title, Test is_taken) {
  const std::string stem = safe_stem(title);
  std::string name = stem;
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{}-{}", stem, number);
  return name;
}

}  // namespace

std::string new_pack_id(const std::string& name) {
  return safe_stem(fmt::format("{:08x} {}", std::random_device{}(), name));
}

void write_campaign_file(const Path& folder, const CampaignFile& file) {
  write_file(real_disk(), folder / campaign_file_name, json_file_text(file.to_json()));
}

PackDraft PackDraft::create(const Path& parent, const std::string& name) {
  PackDraft pack{unused_path(parent, safe_stem(name)),
                 {.chapters = {"Chapter one"}, .id = new_pack_id(name), .name = name, .version = 1}};
  pack.storybook.cast["client"] = {"The client", 0xffb02e};
  real_disk().make_folder(pack.folder / "missions");
  for (const auto& [file, text] : pack.texts()) write_file(real_disk(), pack.folder / to_path(file), text);
  return pack;
}

PackDraft PackDraft::open(const Path& folder, std::vector<std::string>& troubles) {
  require_no_links(folder);
  PackDraft pack{folder, load_pack_file(folder)};
  if (pack.file.chapters.empty()) pack.file.chapters = {"Chapter one"};
  troubles.push_back(trouble_with([&] { pack.storybook = Storybook::load(folder / "story"); }));
  for (const Contract& contract : pack.file.contracts) pack.episodes[contract.mission] = {};
  for (const Mission& mission : missions_of(folder)) pack.episodes[mission.id] = {};
  std::erase_if(pack.episodes, [](const auto& entry) { return !is_mission_id(entry.first); });
  for (auto& entry : pack.episodes)
    troubles.push_back(trouble_with([&] { entry.second = Episode::load(folder / "story", entry.first); }));
  std::erase(troubles, "");
  return pack;
}

std::map<std::string, std::string> PackDraft::texts() const {
  std::map<std::string, std::string> texts{{std::string(campaign_file_name), json_file_text(file.to_json())}};
  for (const auto& [name, json] : storybook.to_json()) texts["story/" + name] = json_file_text(json);
  for (const auto& [mission, episode] : episodes)
    texts["story/" + mission + ".json"] = json_file_text(episode.to_json());
  return texts;
}

void PackDraft::save(const PackDraft& before) const {
  // What could not be opened again is not written.
  PackFiles written;
  written.root = folder;
  written.files = texts();
  load_pack_file(folder, written);
  Storybook::load(folder / "story", written);
  for (const auto& [mission, episode] : episodes) {
    if (!before.episodes.contains(mission) || before.episodes.at(mission) != episode)
      Episode::load(folder / "story", mission, written);
  }

  std::map<std::string, std::string> old_texts = before.texts();
  for (const auto& [name, text] : written.files) {
    if (old_texts[name] == text) continue;
    const Path target = folder / to_path(name);
    if (!is_missing(target)) {
      const std::string found = real_disk().read(target, largest_level_file);
      if (found != old_texts[name] && found != text) keep_backup(real_disk(), target, found);
    }
    write_file(real_disk(), target, text);
  }
}

std::size_t PackDraft::add_mission(const Level& level, std::size_t chapter) {
  const std::vector<Mission> present = missions_of(folder);
  const std::string id = unused_name(level.name, [&](const std::string& name) {
    return std::ranges::count(present, name, &Mission::id) > 0 || file.index_of(name) || !is_mission_id(name);
  });
  write_file(real_disk(), folder / "missions" / to_path(fmt::format("{:02}-{}.json", present.size() + 1, id)),
             level_text(level));
  return list_mission(id, chapter);
}

std::size_t PackDraft::list_mission(const std::string& id, std::size_t chapter) {
  if (file.contracts.size() == most_missions)
    throw InputError(fmt::format("A pack holds {} missions at most.", most_missions));
  if (!is_mission_id(id)) throw InputError(in_quotes(id) + " cannot be a mission's id: rename its file.");
  const auto place =
      std::ranges::upper_bound(file.contracts, chapter, {}, &Contract::chapter) - file.contracts.begin();
  relist(file, [&] { file.contracts.insert(file.contracts.begin() + place, {id, chapter, usual_pay}); });
  episodes.try_emplace(id, Episode{storybook.cast.empty() ? "" : storybook.cast.begin()->first});
  return static_cast<std::size_t>(place);
}

void PackDraft::unlist_mission(std::size_t contract) {
  relist(file, [&] { file.contracts.erase(file.contracts.begin() + static_cast<std::ptrdiff_t>(contract)); });
}

std::size_t PackDraft::move_mission(std::size_t contract, bool later) {
  std::size_t& chapter = file.contracts[contract].chapter;
  const std::size_t other = later ? contract + 1 : contract - 1;
  if (other < file.contracts.size() && file.contracts[other].chapter == chapter) {
    relist(file, [&] { std::swap(file.contracts[contract], file.contracts[other]); });
    return other;
  }
  chapter = later ? std::min(chapter + 1, file.chapters.size() - 1) : std::max<std::size_t>(chapter, 1) - 1;
  return contract;
}

void PackDraft::remove_chapter(std::size_t chapter) {
  if (file.chapters.size() == 1) return;
  file.chapters.erase(file.chapters.begin() + static_cast<std::ptrdiff_t>(chapter));
  if (chapter < storybook.greetings.size())
    storybook.greetings.erase(storybook.greetings.begin() + static_cast<std::ptrdiff_t>(chapter));
  for (Contract& contract : file.contracts) {
    if (contract.chapter >= chapter && contract.chapter > 0) --contract.chapter;
  }
}

std::string PackDraft::add_picture(const Path& source) const {
  if (!is_picture_file(source)) throw InputError(to_text(source), "a picture is a .png or an .svg file");
  require_no_links(folder);
  const std::string bytes = real_disk().read(source, largest_png);
  within(to_text(source), [&] { declared_size(bytes); });
  std::set<std::string> names;
  for (const Path& picture : real_disk().list(folder / "art")) names.insert(keyword(to_text(picture.stem())));
  std::string name =
      unused_name(to_text(source.stem()), [&](const std::string& other) { return names.contains(other); });
  write_file(real_disk(), folder / "art" / to_path(name + extension_of(source)), bytes);
  return name;
}

}  // namespace story
