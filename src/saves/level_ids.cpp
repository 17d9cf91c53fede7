#include "level_ids.hpp"

#include <fmt/format.h>

#include "story/base/hash.hpp"
#include "story/history/replay.hpp"
#include "story/saves/level_index.hpp"
#include "story/saves/save_folder.hpp"

namespace story {
namespace {

constexpr std::size_t id_digits = 8;

}  // namespace

Path canonical_path(const Path& file) {
  std::error_code missing;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(file, missing), missing);
}

std::string path_id(const Path& file, int attempt) {
  Hash hash;
  hash.add(to_text(canonical_path(file)));
  if (attempt > 0) hash.add(static_cast<std::uint32_t>(attempt));
  // An id is stored in JSON, and must mean the same folder on every system.
  std::string stem = to_text(file.stem());
  std::ranges::replace(stem, '\\', '-');
  try {
    require_utf8(stem);
  } catch (const InputError&) {
    stem = "level";
  }
  return fmt::format("{}-{:08x}", stem, hash.value() & 0xffffffffU);
}

bool is_path_id(std::string_view id) {
  constexpr std::string_view separators{"/\\\0", 3};
  return id.size() > id_digits && id.find_last_not_of("0123456789abcdef") == id.size() - id_digits - 1 &&
         id[id.size() - id_digits - 1] == '-' && id.find_first_of(separators) == std::string_view::npos &&
         !to_path(id).has_root_name();
}

std::string_view stem_of_id(std::string_view id) { return id.substr(0, id.size() - id_digits - 1); }

std::vector<std::string> ids_with_stores(const PlayerFolder& folder) {
  std::vector<std::string> ids = missions_in(real_disk(), folder.saves());
  for (const std::string& name : missions_in(real_disk(), folder.best_runs()))
    ids.push_back(to_text(to_path(name).stem()));
  std::erase_if(ids, std::not_fn(is_path_id));
  return ids;
}

std::optional<Level> level_stored_under(const PlayerFolder& folder, const std::string& id) {
  const Path saves = folder.saves() / to_path(id);
  std::vector<SaveName> names = look_in(real_disk(), saves).saves;
  std::ranges::sort(names, std::greater{}, &SaveName::number);
  for (const SaveName& name : names) {
    // The store of saves reports a damaged one, when it is wanted.
    if (const auto save = if_readable([&] { return load_save(real_disk(), saves / name.text()); }))
      return save->run.stage->level();
  }
  return if_readable([&] { return load_replay_end(folder.best_run(id)).stage->level(); });
}

}  // namespace story
