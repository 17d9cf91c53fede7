#include "support/disguise.hpp"

#include "story/drafting/draft.hpp"

namespace story {

Level disguised(Level level) {
  level.name = "Level";
  level.author = level.briefing = level.objective = level.proof = {};
  level.circuits = {};
  std::erase_if(level.things, [](const Thing& thing) { return is_only_for_show(thing.kind); });
  std::map<std::string, std::string> ids;
  const auto anonymous = [&](const std::string& id) {
    return ids.emplace(id, "t" + std::to_string(ids.size())).first->second;
  };
  const auto across = [&](double x) { return tidy(level.size[0] - x); };
  for (Thing& thing : level.things) {
    thing.name = thing.text = thing.clue = {};
    if (!thing.id.empty()) thing.id = anonymous(thing.id);
    if (!thing.shaft.empty()) thing.shaft = anonymous("shaft " + thing.shaft);
    for (std::string& link : thing.links) link = anonymous(link);
    thing.at[0] = across(thing.at[0] + thing.size[0]);
    if (info(thing.kind).has("facing")) thing.facing = opposite(thing.facing);
    if (thing.swing) thing.swing = opposite(*thing.swing);
    if (thing.patrol) thing.patrol = {across((*thing.patrol)[1]), across((*thing.patrol)[0])};
  }
  return level;
}

}  // namespace story
