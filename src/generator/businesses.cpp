#include "story/generator/businesses.hpp"

#include <nlohmann/json.hpp>

#include "story/base/json.hpp"

namespace story {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Business::RoomStyle, style, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Business::Loot, name, style, title, briefing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Business, signs, strongroom, rooms, roof, trims, street, staff, loot,
                                   laptops)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Businesses, owners, titles, circuits, back_rooms, trades)

Businesses Businesses::load(const Path& file) {
  const Json document = within(to_text(file), [&] { return parse_json(real_disk().read(file, megabyte)); });
  try {
    return document.get<Businesses>();
  } catch (const Json::exception& error) {
    throw InputError(to_text(file), error.what());
  }
}

}  // namespace story
