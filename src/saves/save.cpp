#include "story/saves/save.hpp"

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/history/archive.hpp"

namespace story {

std::string encode_save(const Save& save) {
  Json document{{"number", save.number}, {"lived", save.run.lived().count}, {"ancestors", Json::array()}};
  for (const Ancestor& ancestor : save.ancestors) {
    document["ancestors"].push_back({{"number", ancestor.number}, {"lived", ancestor.lived.count}});
  }
  document["run"] = to_json(save.run);
  return pack_archive(std::move(document));
}

Save decode_save(std::string_view bytes) {
  const auto as_save_number = [](const Json& value) { return as_whole(value, 1, highest_save_number); };
  const Json document = unpack_archive(bytes);
  if (!document.contains("ancestors")) throw InputError("it is not a save");
  Save save{.number = read_member(document, "number", as_save_number),
            .run = read_member(document, "run", run_from_json)};
  if (save.run.outcome() != Outcome::running) throw InputError("its run has already ended");

  read_member(document, "ancestors", [&](const Json& list) {
    if (as_list(list).size() > most_ancestors) throw InputError("there are too many");
    for (const Json& item : list) {
      const int earliest = save.ancestors.empty() ? 0 : save.ancestors.back().lived.count + 1;
      const auto in_order = [&](const Json& value) {
        return as_whole(value, earliest, save.run.lived().count);
      };
      save.ancestors.push_back(
          {read_member(item, "number", as_save_number), Tick{read_member(item, "lived", in_order)}});
    }
  });
  return save;
}

Save load_save(const Disk& disk, const Path& file) {
  const std::string bytes = disk.read(file, largest_archive);
  return within(to_text(file), [&] { return decode_save(bytes); });
}

std::optional<SaveName> SaveName::parse(std::string_view file_name) {
  const std::size_t dash = file_name.find('-');
  const std::optional<SaveKind> kind = named<SaveKind>(file_name.substr(0, dash));
  if (!kind || dash == std::string_view::npos) return std::nullopt;
  SaveName name{*kind};
  std::from_chars(file_name.data() + dash + 1, file_name.data() + file_name.size(), name.number);
  const bool ours = name.number > 0 && name.number < highest_save_number && name.text() == file_name;
  return ours ? std::optional(name) : std::nullopt;
}

std::string SaveName::text() const { return fmt::format("{}-{:06}.sav", name_of(kind), number); }

}  // namespace story
