#include "story/drafting/clippings.hpp"

#include <nlohmann/json.hpp>

#include "story/level/level_file.hpp"

namespace story {

std::string clipping_text(const Clipping& clipping) {
  return level_text(
      {.name = clipping.name, .size = {widest_level, tallest_level}, .things = clipping.things});
}

Clipping read_clipping(std::string_view text) {
  require_level_size(text);
  text = trimmed(text);
  if (text.ends_with(',')) text.remove_suffix(1);  // As a line copied from a file does.
  Json document = parse_json(text);
  if (document.contains("kind")) document = Json::array({document});
  if (document.is_array()) document = {{"format", level_format}, {"things", document}};
  Draft draft = read_draft(document);
  for (const Problem& problem : draft.problems) {
    if (!draft.level.unreadable.empty() && problem.message.starts_with("thing ") && !problem.thing)
      throw InputError(problem.message);
  }
  if (draft.level.things.empty()) throw InputError("it has no things");
  return {std::move(draft.level.name), std::move(draft.level.things)};
}

std::vector<Clipping> prefabs_in(const Path& folder, std::vector<std::string>& troubles) {
  std::vector<Clipping> prefabs;
  for (const Path& file : json_files_in(folder)) {
    try {
      const std::string text = real_disk().read(file, largest_level_file);
      prefabs.push_back(within(to_text(file), [&] { return read_clipping(text); }));
    } catch (const InputError& error) {
      troubles.emplace_back(error.what());
    }
  }
  return prefabs;
}

}  // namespace story
