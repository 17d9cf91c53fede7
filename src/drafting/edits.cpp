#include "story/drafting/edits.hpp"

#include <utility>

#include "story/pilot/proof.hpp"

namespace story {

void shift(Thing& thing, Vec2 by) {
  if (by == Vec2{}) return;
  thing.at = {tidy(thing.at[0] + tidy(by.x)), tidy(thing.at[1] + tidy(by.y))};
  if (!thing.patrol) return;
  for (double& x : *thing.patrol) x = std::max(tidy(x + tidy(by.x)), 0.0);
}

void move(Draft& draft, const Selection& selection, Vec2 by) {
  for (const Key key : selection) {
    const Vec2 at = to_vec(draft[key].at);
    by = {std::max(by.x, -at.x), std::max(by.y, -at.y)};
  }
  for (const Key key : selection) shift(draft[key], by);
}

void mirror(Draft& draft, const Selection& selection) {
  double left = INFINITY;
  double right = -left;
  for (const Key key : selection) {
    left = std::min(left, draft[key].at[0]);
    right = std::max(right, draft[key].at[0] + draft[key].size[0]);
  }
  const auto across = [&](double x) { return std::max(tidy(left + right - x), 0.0); };
  for (const Key key : selection) {
    Thing& thing = draft[key];
    thing.at[0] = across(thing.at[0] + thing.size[0]);
    if (info(thing.kind).has("facing")) thing.facing = opposite(thing.facing);
    if (thing.swing) thing.swing = opposite(*thing.swing);
    if (thing.patrol) thing.patrol = {across((*thing.patrol)[1]), across((*thing.patrol)[0])};
  }
}

void align(Draft& draft, const Selection& selection, Edge edge, const Catalogue& catalogue) {
  const auto number = static_cast<int>(edge);
  const auto mark_on = [&](const Box& box) {
    return mix(box.low, box.high, static_cast<float>(number % 3) / 2);
  };
  const Vec2 mark = mark_on(catalogue.outline(draft.copies_of(selection)));
  for (const Key key : selection) {
    const Vec2 gap = mark - mark_on(catalogue.outline(draft[key]));
    move(draft, {key}, edge < Edge::bottom ? Vec2{gap.x, 0} : Vec2{0, gap.y});
  }
}

Selection bring_to_front(Draft& draft, const Selection& selection) {
  Selection moved;
  for (Thing& thing : draft.copies_of(selection)) moved.insert(draft.append(std::move(thing)));
  draft.remove(selection);
  return moved;
}

void link(Draft& draft, Key from, Key to) {
  if (from == to) return;
  if (draft[to].id.empty()) draft.name_things();
  std::vector<std::string>& links = draft[from].links;
  if (std::ranges::count(links, draft[to].id) > 0) return;
  links.push_back(draft[to].id);
  while (links.size() > most_links(draft[from].kind)) links.erase(links.begin());
}

void rename(Draft& draft, Key key, const std::string& id) {
  const Thing before = draft[key];
  const std::string old_id = std::exchange(draft[key].id, id);
  if (old_id.empty() || std::ranges::count(draft.level.things, old_id, &Thing::id) > 0) return;
  for (Thing& thing : draft.level.things) {
    std::ranges::replace(thing.links, old_id, id);
    if (thing.until == old_id) thing.until = id;
    std::erase(thing.links, "");
  }
  std::string& proof = draft.level.proof;
  if (proof.empty() || id.empty()) return;
  proof = renamed_in_proof(proof, old_id, id);
  if (before.kind != Kind::self) return;
  proof = renamed_in_proof(proof, pack_id(before), pack_id(draft[key]));
  for (std::size_t index = 0; index < clackers_each; ++index)
    proof = renamed_in_proof(proof, clacker_id(before, index), clacker_id(draft[key], index));
}

void paint_circuit(Draft& draft, const Selection& selection, int circuit) {
  for (const Key key : selection) {
    if (info(draft[key].kind).has("circuit")) draft[key].circuit = circuit;
  }
}

}  // namespace story
