#include "outline.hpp"

#include <fmt/format.h>

#include "editor_state.hpp"
#include "story/base/box_tree.hpp"

namespace story {
namespace {

std::string name_in_outline(const Thing& thing) {
  if (thing.kind == Kind::wall) return thing.size[0] > thing.size[1] ? "Floor" : "Wall";
  return capitalised(thing.kind == Kind::room && !thing.name.empty() ? thing.name : display_name(thing));
}

/// Walls and furniture are many and alike, so each sort is folded into one row.
void add_things(OutlineNode& node, const Draft& draft, std::vector<Key> things) {
  std::ranges::stable_sort(things, {}, [&](Key key) {
    return std::pair{info(draft[key].kind).shelf.value, draft[key].kind};
  });
  OutlineNode furniture{.name = "Furniture", .starts_open = false};
  OutlineNode walls{.name = "Walls and floors", .starts_open = false};
  for (const Key key : things) {
    const Thing& thing = draft[key];
    OutlineNode& group = thing.kind == Kind::decor ? furniture : node;
    const bool is_wall = thing.kind == Kind::wall;
    (is_wall ? walls : group)
        .children.push_back(
            {name_in_outline(thing),
             is_wall && thing.id.empty() ? fmt::format("{}, {}", thing.at[0], thing.at[1]) : thing.id, key,
             name_of(thing.kind)});
  }
  for (OutlineNode* group : {&furniture, &walls}) {
    group->detail = std::to_string(group->children.size());
    if (!group->children.empty()) node.children.push_back(std::move(*group));
  }
}

OutlineNode storey_node(const Draft& draft, const Storey& storey, std::size_t index,
                        std::vector<Key> things) {
  OutlineNode node{index == 0 ? "Ground floor" : fmt::format("Floor {}", index)};
  for (const Key room : storey.rooms) {
    const Box box = bounds(draft[room]).grown({wall_thickness, wall_thickness});
    const auto inside = std::stable_partition(
        things.begin(), things.end(), [&](Key key) { return !box.contains(bounds(draft[key]).centre()); });
    OutlineNode& child = node.children.emplace_back(OutlineNode{.name = name_in_outline(draft[room]),
                                                                .thing = room,
                                                                .kind = name_of(Kind::room),
                                                                .starts_open = false});
    add_things(child, draft, {inside, things.end()});
    things.erase(inside, things.end());
  }
  add_things(node, draft, std::move(things));
  return node;
}

OutlineNode building_node(const Draft& draft, const Building& building, std::size_t number,
                          const std::vector<Key>& things) {
  const std::size_t storeys = building.storeys.size();
  std::vector<std::vector<Key>> by_storey(storeys + 1);
  std::vector<Key> walls;
  for (const Key key : things) {
    const float y = bounds(draft[key]).centre().y;
    (draft[key].kind == Kind::wall ? walls
                                   : by_storey[y > building.box.high.y ? storeys : building.storey_at(y)])
        .push_back(key);
  }
  OutlineNode node{fmt::format("Building {}", number)};
  if (!by_storey.back().empty())
    add_things(node.children.emplace_back(OutlineNode{.name = "Roof", .starts_open = false}), draft,
               by_storey.back());
  for (std::size_t index = storeys; index-- > 0;)
    node.children.push_back(storey_node(draft, building.storeys[index], index, by_storey[index]));
  add_things(node, draft, walls);
  return node;
}

void add_keys(const OutlineNode& node, Selection& keys) {
  if (node.thing) keys.insert(*node.thing);
  for (const OutlineNode& child : node.children) add_keys(child, keys);
}

}  // namespace

Selection OutlineNode::things() const {
  Selection keys;
  add_keys(*this, keys);
  return keys;
}

std::vector<OutlineNode> outline_of(const Draft& draft) {
  const std::vector<Building> buildings = find_buildings(draft);
  const BoxTree sites{buildings.size(), [&](std::size_t index) {
                        return buildings[index].box.grown({wall_thickness, 0}).swept({0, storey_height});
                      }};
  std::vector<std::vector<Key>> by_building(buildings.size() + 1);
  for (const Key key : draft.keys) {
    if (draft[key].kind == Kind::room) continue;
    const Vec2 middle = bounds(draft[key]).centre();
    std::size_t owner = buildings.size();
    sites.for_each_in(Box::around(middle, {0.01F, 0.01F}), [&](std::size_t index) {
      if (owner == buildings.size() || buildings[index].box.contains(middle)) owner = index;
    });
    by_building[owner].push_back(key);
  }
  std::vector<OutlineNode> roots(1, {"Outside"});
  add_things(roots.front(), draft, by_building.back());
  for (std::size_t index = 0; index < buildings.size(); ++index) {
    roots.push_back(building_node(draft, buildings[index], index + 1, by_building[index]));
    roots.back().starts_open = buildings.size() <= 3;
  }
  return roots;
}

}  // namespace story
