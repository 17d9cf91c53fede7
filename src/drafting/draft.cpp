#include "story/drafting/draft.hpp"

#include <utility>

namespace story {
namespace {

bool needs_id(Kind kind) { return !has_trait(kind, Physics::wall) && !is_only_for_show(kind); }

/// Gives out names that are not yet taken: "door", "door-2", "door-3".
class IdAllocator {
 public:
  void reserve(const std::string& name) { taken_.insert(name); }

  std::string fresh(std::string name) {
    const std::size_t dash = name.find_last_not_of("0123456789");
    const bool is_numbered = dash != std::string::npos && dash > 0 && name[dash] == '-';
    const std::string stem = is_numbered ? name.substr(0, dash) : name;
    while (!taken_.insert(name).second) name = stem + "-" + std::to_string(++tried_[stem] + 1);
    return name;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> tried_;
};

IdAllocator ids_in(const Level& level) {
  IdAllocator ids;
  for (const Thing& thing : level.things) {
    if (!thing.id.empty()) ids.reserve(thing.id);
  }
  return ids;
}

void rename_ids(const Level& level, std::vector<Thing>& things) {
  IdAllocator ids = ids_in(level);
  std::map<std::string, std::string> renamed;
  for (Thing& thing : things) {
    if (thing.id.empty() && !needs_id(thing.kind)) continue;
    const std::string id = ids.fresh(thing.id.empty() ? name_of(thing.kind) : thing.id);
    renamed.emplace(std::exchange(thing.id, id), id);
  }
  const auto is_gone = [&](const std::string& id) {
    const auto is_it = [&](const Thing& thing) { return thing.id == id && info(thing.kind).device; };
    return !renamed.contains(id) && std::ranges::none_of(level.things, is_it);
  };
  for (Thing& thing : things) {
    std::erase_if(thing.links, is_gone);
    for (std::string& id : thing.links) id = renamed.contains(id) ? renamed[id] : id;
    if (!thing.until.empty() && renamed.contains(thing.until)) thing.until = renamed[thing.until];
  }
}

/// Landings that come together stay together, apart from the level's own. One that comes alone joins them.
void rename_shafts(const Level& level, std::vector<Thing>& things) {
  std::map<std::string, std::vector<Thing*>> shafts;
  for (Thing& thing : things) {
    if (is_landing(thing.kind)) shafts[thing.shaft].push_back(&thing);
  }
  IdAllocator names;
  for (const Thing& thing : level.things) {
    if (is_landing(thing.kind)) names.reserve(thing.shaft);
  }
  for (const auto& [shaft, landings] : shafts) {
    if (landings.size() == 1) continue;
    const std::string name = names.fresh(shaft.empty() ? "shaft" : shaft);
    for (Thing* landing : landings) landing->shaft = name;
  }
}

}  // namespace

Thing make_thing(Kind kind, Vec2 at) {
  Thing thing = info(kind).defaults;
  thing.at = to_pair(at);
  thing.size = info(kind).placing.size;
  return thing;
}

Thing make_thing(Kind kind, const Box& box) {
  Thing thing = make_thing(kind, box.low);
  thing.size = {tidy(tidy(box.high.x) - thing.at[0]), tidy(tidy(box.high.y) - thing.at[1])};
  return thing;
}

Draft Draft::of(Level level) {
  Draft draft{std::move(level)};
  for (std::size_t index = 0; index < draft.level.things.size(); ++index) draft.keys.push_back(Key{index});
  return draft;
}

std::optional<std::size_t> Draft::index_of(Key key) const {
  const auto found = std::ranges::lower_bound(keys, key);
  if (found == keys.end() || *found != key) return std::nullopt;
  return static_cast<std::size_t>(found - keys.begin());
}

const Thing& Draft::operator[](Key key) const { return level.things[index_of(key).value()]; }
Thing& Draft::operator[](Key key) { return level.things[index_of(key).value()]; }

Key Draft::append(Thing thing) {
  level.things.push_back(std::move(thing));
  return keys.emplace_back(Key{keys.empty() ? 0 : static_cast<std::size_t>(keys.back()) + 1});
}

Selection Draft::add(std::vector<Thing> things) {
  rename_ids(level, things);
  rename_shafts(level, things);
  Selection added;
  for (Thing& thing : things) added.insert(append(std::move(thing)));
  return added;
}

void Draft::remove(const Selection& doomed) {
  if (doomed.empty()) return;
  std::set<std::string> gone;
  std::size_t kept = 0;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (doomed.contains(keys[index])) {
      gone.insert(level.things[index].id);
    } else if (kept++ != index) {
      keys[kept - 1] = keys[index];
      level.things[kept - 1] = std::move(level.things[index]);
    }
  }
  keys.resize(kept);
  level.things.resize(kept);
  for (const Thing& thing : level.things) gone.erase(thing.id);  // A draft may use an id twice.
  for (Thing& thing : level.things) {
    std::erase_if(thing.links, [&](const std::string& id) { return gone.contains(id); });
    if (gone.contains(thing.until)) thing.until.clear();
  }
}

void Draft::name_things() {
  IdAllocator ids = ids_in(level);
  for (Thing& thing : level.things) {
    if (thing.id.empty() && needs_id(thing.kind)) thing.id = ids.fresh(name_of(thing.kind));
  }
}

std::vector<Thing> Draft::copies_of(const Selection& selection) const {
  std::vector<Thing> things;
  for (const Key key : selection) things.push_back((*this)[key]);
  return things;
}

}  // namespace story
