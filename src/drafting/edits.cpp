#include "story/drafting/edits.hpp"

#include <utility>

namespace story {

void shift(Thing& thing, Vec2 by) {
  if (by == Vec2{}) return;
  thing.at = {tidy(thing.at[0] + tidy(by.x)), tidy(thing.at[1] + tidy(by.y))};
  if (!thing.patrol) return;
  for (double& x : *thing.patrol) x = std::max(tidy(x + tidy(by.x)), 0.0);
}

void move(Sheet& sheet, const Selection& selection, Vec2 by) {
  for (const Key key : selection) {
    const Vec2 at = to_vec(sheet[key].at);
    by = {std::max(by.x, -at.x), std::max(by.y, -at.y)};
  }
  for (const Key key : selection) shift(sheet[key], by);
}

void mirror(Sheet& sheet, const Selection& selection) {
  double left = INFINITY;
  double right = -left;
  for (const Key key : selection) {
    left = std::min(left, sheet[key].at[0]);
    right = std::max(right, sheet[key].at[0] + sheet[key].size[0]);
  }
  const auto across = [&](double x) { return std::max(tidy(left + right - x), 0.0); };
  for (const Key key : selection) {
    Thing& thing = sheet[key];
    thing.at[0] = across(thing.at[0] + thing.size[0]);
    if (info(thing.kind).has("facing")) thing.facing = opposite(thing.facing);
    if (thing.swing) thing.swing = opposite(*thing.swing);
    if (thing.patrol) thing.patrol = {across((*thing.patrol)[1]), across((*thing.patrol)[0])};
  }
}

void align(Sheet& sheet, const Selection& selection, Edge edge, const Catalogue& catalogue) {
  const auto number = static_cast<int>(edge);
  const auto mark_on = [&](const Box& box) {
    return mix(box.low, box.high, static_cast<float>(number % 3) / 2);
  };
  const Vec2 mark = mark_on(catalogue.outline(sheet.copies_of(selection)));
  for (const Key key : selection) {
    const Vec2 gap = mark - mark_on(catalogue.outline(sheet[key]));
    move(sheet, {key}, edge < Edge::bottom ? Vec2{gap.x, 0} : Vec2{0, gap.y});
  }
}

Selection bring_to_front(Sheet& sheet, const Selection& selection) {
  Selection moved;
  for (Thing& thing : sheet.copies_of(selection)) moved.insert(sheet.append(std::move(thing)));
  sheet.remove(selection);
  return moved;
}

void link(Sheet& sheet, Key from, Key to) {
  if (from == to) return;
  if (sheet[to].id.empty()) sheet.name_things();
  std::vector<std::string>& links = sheet[from].links;
  if (std::ranges::count(links, sheet[to].id) > 0) return;
  links.push_back(sheet[to].id);
  while (links.size() > most_links(sheet[from].kind)) links.erase(links.begin());
}

void rename(Sheet& sheet, Key key, const std::string& id) {
  const std::string old_id = std::exchange(sheet[key].id, id);
  if (old_id.empty() || std::ranges::count(sheet.level.things, old_id, &Thing::id) > 0) return;
  for (Thing& thing : sheet.level.things) {
    std::ranges::replace(thing.links, old_id, id);
    std::erase(thing.links, "");
  }
}

void paint_circuit(Sheet& sheet, const Selection& selection, int circuit) {
  for (const Key key : selection) {
    if (info(sheet[key].kind).has("circuit")) sheet[key].circuit = circuit;
  }
}

}  // namespace story
