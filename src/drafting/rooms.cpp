#include "rooms.hpp"

#include "story/drafting/floor_plan.hpp"
#include "story/drafting/placing.hpp"

namespace story {
namespace {

constexpr float widest_lamp_spacing = 11;

std::string style_for(const Box& room, bool is_penthouse) {
  constexpr std::array upstairs{"office", "archive", "canteen", "office-grey", "servers", "security"};
  if (room.low.y == 0) return "lobby";
  if (is_penthouse) return "director";
  return upstairs[static_cast<std::size_t>(std::max(room.low.y / storey_height - 1, 0.0F) +
                                           std::floor(room.low.x / 20)) %
                  upstairs.size()];
}

}  // namespace

std::vector<Thing> lighting_for(const Box& room, float ceiling) {
  const auto count = static_cast<int>(std::ceil(room.width() / widest_lamp_spacing));
  std::vector things{make_thing(
      Kind::switch_,
      Vec2{room.high.x - 0.8F, room.low.y + static_cast<float>(info(Kind::switch_).placing.height)})};
  for (int index = count; index > 0; --index) {
    const float x =
        mix(room.low.x, room.high.x, (static_cast<float>(index) - 0.5F) / static_cast<float>(count));
    Thing lamp = make_thing(Kind::lamp,
                            Vec2{snapped(x), ceiling - static_cast<float>(info(Kind::lamp).placing.height)});
    lamp.id = things.size() == 1 ? "lamp" : "lamp-" + std::to_string(things.size());
    things.back().links = {lamp.id};
    things.push_back(lamp);
  }
  return things;
}

Selection add_lit_room(Draft& draft, const Catalogue& catalogue, const Box& box, bool is_penthouse) {
  Thing room = make_thing(Kind::room, box);
  room.style = style_for(box, is_penthouse);
  room.name = catalogue.styles.at(room.style).room;
  std::vector<Thing> things = lighting_for(box, box.high.y - wall_thickness);
  things.insert(things.begin(), std::move(room));
  return draft.add(std::move(things));
}

}  // namespace story
