#include "story/drafting/storeys.hpp"

#include <utility>

#include "restack.hpp"
#include "rooms.hpp"
#include "story/drafting/shafts.hpp"
#include "walls.hpp"

namespace story {
namespace {

std::vector<Layer> layers_of(const Building& building) {
  std::vector<Layer> layers;
  layers.reserve(building.storeys.size() + 1);
  for (const Storey& storey : building.storeys)
    layers.push_back({layers.size(), Layer::Origin::moved, storey.box.height()});
  return layers;
}

/// One landing of each shaft that should stop at a new storey: one that passes it, or that stops everywhere.
std::vector<Key> shafts_to_extend(const Draft& draft, const Building& building, std::size_t index) {
  std::vector<Key> landings;
  Selection seen;
  for (const Key key : overlapping(draft, building.box, is_landing)) {
    if (seen.contains(key)) continue;
    std::set<std::size_t> stops;
    for (const Key landing : shaft_of(draft, key)) {
      seen.insert(landing);
      stops.insert(building.storey_at(bounds(draft[landing]).centre().y));
    }
    if (stops.size() == building.storeys.size() || (*stops.begin() < index && index <= *stops.rbegin()))
      landings.push_back(key);
  }
  return landings;
}

}  // namespace

void insert_storey(Draft& draft, const Catalogue& catalogue, const Building& building, std::size_t index) {
  if (building.box.high.y + 2 * storey_height > tallest_level) return;
  const std::size_t model = std::max<std::size_t>(index, 1) - 1;
  const Box below = building.storeys[model].box;
  const Box box =
      Box::at({below.low.x, index == 0 ? below.low.y : below.high.y}, {below.width(), storey_height});
  const std::vector<Key> shafts = shafts_to_extend(draft, building, index);
  std::vector<Layer> layers = layers_of(building);
  layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(index),
                {model, Layer::Origin::empty, storey_height});
  restack(draft, building, std::move(layers));
  add_lit_room(draft, catalogue, box, false);
  for (const Key landing : shafts) add_landing(draft, landing, box.low.y);
}

void copy_storey(Draft& draft, const Building& building, std::size_t index) {
  std::vector<Layer> layers = layers_of(building);
  layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                {index, Layer::Origin::copied, layers[index].height});
  restack(draft, building, std::move(layers));
}

void remove_storey(Draft& draft, const Building& building, std::size_t index) {
  std::vector<Layer> layers = layers_of(building);
  layers.erase(layers.begin() + static_cast<std::ptrdiff_t>(index));
  restack(draft, building, std::move(layers));
}

void raise_storey(Draft& draft, const Building& building, std::size_t index) {
  std::vector<Layer> layers = layers_of(building);
  if (index + 1 >= layers.size()) return;
  std::swap(layers[index], layers[index + 1]);
  restack(draft, building, std::move(layers));
}

void set_storey_height(Draft& draft, const Building& building, std::size_t index, float height) {
  std::vector<Layer> layers = layers_of(building);
  const float now = layers[index].height;
  layers[index].height = std::clamp(height, std::min(now, storey_height), std::max(now, 3 * storey_height));
  if (!is_level_with(layers[index].height, now)) restack(draft, building, std::move(layers));
}

}  // namespace story
