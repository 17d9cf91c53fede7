#include "building_layout.hpp"

#include <fmt/format.h>

namespace story {
namespace {

constexpr int most_storeys = 4;
constexpr int most_rooms_in_a_storey = 4;
constexpr int narrowest_room = 7;
constexpr int widest_room = 13;
constexpr int widest_storey = 33;
constexpr float overhang = 2;
constexpr float street_width = 7;
constexpr float half_wall = wall_thickness / 2;
constexpr float hole_width = 2;
constexpr float highest_neighbour = 13;  // A self who started any higher would be behind the briefing.

Box upright_at(float x, float floor, float height) {
  return Box::standing({x, floor}, {wall_thickness, height});
}

}  // namespace

BuildingLayout::BuildingLayout(int room_count, Random& random) : random_(random) {
  const int storeys = random.between(std::max(2, (room_count - 1) / most_rooms_in_a_storey + 1),
                                     std::min(room_count * 2 / 3, most_storeys));
  std::vector<int> counts(static_cast<std::size_t>(storeys), 1);
  for (int room = storeys; room < room_count;) {
    int& count = counts[random.below(counts.size())];
    if (count == most_rooms_in_a_storey || count == std::ranges::min(counts) + 2) continue;
    ++count;
    ++room;
  }
  std::ranges::sort(counts, std::greater{});
  for (const int count : counts) add_storey(count);
  add_surroundings();

  for (const Room& room : rooms) {
    walls_.push_back(upright_at(room.left, room.floor(), room_height));
    if (is_at_end(room, Facing::right)) walls_.push_back(upright_at(room.right, room.floor(), room_height));
  }
  for (int number = 0; number < storeys; ++number) {
    const Box below = storey(number);
    const Box both = number + 1 < storeys ? below.joined(storey(number + 1)) : below;
    walls_.push_back(
        {{both.low.x - half_wall, below.high.y - wall_thickness}, {both.high.x + half_wall, below.high.y}});
  }
}

void BuildingLayout::add_storey(int room_count) {
  const int number = rooms.empty() ? 0 : storey_count();
  const Box below = storey(number - 1);
  const int most =
      std::min(room_count * widest_room, number == 0 ? widest_storey : static_cast<int>(below.width()));
  int width = random_.between(std::min(room_count * (narrowest_room + 1), most), most);
  if (width < room_count * narrowest_room) throw DoesNotFit{};
  // A step of a metre or two looks like a mistake.
  if (number > 0 && below.width() - static_cast<float>(width) < 3) width = static_cast<int>(below.width());
  const float spare = number == 0 ? 0 : below.width() - static_cast<float>(width);
  float x = number == 0
                ? 0
                : below.low.x + random_.pick(std::array{0.0F, spare, spare >= 6 ? std::floor(spare / 2) : 0});
  if (number > 0 && spare > 0 && (x == below.low.x || x == below.low.x + spare) && random_.one_in(3))
    x += x == below.low.x ? -overhang : overhang;

  std::vector<int> widths(static_cast<std::size_t>(room_count), narrowest_room);
  for (int metre = room_count * narrowest_room; metre < width; ++metre)
    ++widths[random_.below(widths.size())];
  for (const int each : widths) {
    rooms.push_back({number, x, x + static_cast<float>(each)});
    x = rooms.back().right;
  }
}

void BuildingLayout::add_surroundings() {
  const auto neighbour_size = [&] {
    return random_.one_in(2) ? Vec2{}
                             : Vec2{3, static_cast<float>(random_.between(1, 3)) * storey_height + 1};
  };
  const std::array sizes{neighbour_size(), neighbour_size()};
  const Box whole = storey(0).joined(storey(1)).joined(storey(storey_count() - 1));
  const float shift = sizes[0].x + street_width - whole.low.x;
  for (Room& room : rooms) {
    room.left += shift;
    room.right += shift;
  }
  size = {whole.high.x + shift + street_width + sizes[1].x, std::max(whole.high.y + 7, 21.0F)};
  streets = {Room{0, sizes[0].x, storey(0).low.x, 0}, Room{0, storey(0).high.x, size.x - sizes[1].x, 0}};
  if (storey_count() > 2 && random_.one_in(2)) {
    for (const Facing side : every<Facing>()) {
      if (!random_.one_in(3)) raise_street(side);
    }
  }
  for (std::size_t side = 0; side < sizes.size(); ++side) {
    if (sizes[side].x == 0) continue;
    Box box = Box::at({side == 0 ? 0 : size.x - sizes[side].x, streets[side].floor()}, sizes[side]);
    box.high.y = std::min(box.high.y, highest_neighbour);
    neighbours.push_back(box);
  }
  walls_.insert(walls_.end(), neighbours.begin(), neighbours.end());
}

void BuildingLayout::raise_street(Facing side) {
  Room& raised = street(side);
  const float wall = raised.wall(opposite(side)) + direction_of(side) * half_wall;
  const Box bank = Box::between({wall, 0}, {side == Facing::left ? 0 : size.x, storey_height});
  if (bank.grown(half_wall / 2).overlaps(storey(1))) return;
  raised.storey = 1;
  walls_.push_back(bank);
}

Box BuildingLayout::storey(int number) const {
  std::optional<Box> whole;
  for (const Room& room : rooms) {
    const Box box{{room.left, room.floor()}, {room.right, room.floor() + storey_height}};
    if (room.storey == number) whole = whole.value_or(box).joined(box);
  }
  return whole.value_or(Box{});
}

bool BuildingLayout::is_at_end(const Room& room, Facing side) const {
  const Box whole = storey(room.storey);
  return room.wall(side) == (side == Facing::left ? whole.low.x : whole.high.x);
}

Room* BuildingLayout::room_at(int storey, float x) {
  const auto room = std::ranges::find_if(
      rooms, [&](const Room& each) { return each.storey == storey && each.left <= x && x < each.right; });
  return room == rooms.end() ? nullptr : &*room;
}

float BuildingLayout::claim(std::initializer_list<Room*> in, float width, float least, float most) {
  constexpr int places_in_a_metre = 4;
  std::vector<float> free;
  for (int place = 0; place < static_cast<int>(size.x) * places_in_a_metre; ++place) {
    const float x = static_cast<float>(place) / places_in_a_metre;
    const auto is_in_the_way = [&](const auto& span) {
      return span.first < x + width / 2 && x - width / 2 < span.second;
    };
    const auto has_space = [&](const Room* room) {
      return x - width / 2 >= room->left + half_wall && x + width / 2 <= room->right - half_wall &&
             std::ranges::none_of(room->claimed, is_in_the_way);
    };
    if (x >= least && x <= most && std::ranges::all_of(in, has_space)) free.push_back(x);
  }
  const float x = random_.pick(free);
  for (Room* room : in) claim_at(*room, x, width);
  return x;
}

float BuildingLayout::claim_at(Room& room, float x, float width) {
  const auto is_in_the_way = [&](const auto& span) {
    return span.first < x + width / 2 && x - width / 2 < span.second;
  };
  if (std::ranges::any_of(room.claimed, is_in_the_way)) throw DoesNotFit{};
  room.claimed.emplace_back(x - width / 2, x + width / 2);
  return x;
}

Thing& BuildingLayout::add(Thing thing) {
  const int number = ++counts_[thing.kind];
  if (!is_only_for_show(thing.kind))
    thing.id = name_of(thing.kind) + (number == 1 ? "" : fmt::format("-{}", number));
  thing.fixed = info(thing.kind).device;
  return things.emplace_back(std::move(thing));
}

Thing& BuildingLayout::add(Kind kind, const Room& room, float x) {
  const Placing placing = info(kind).placing;
  const auto height = static_cast<float>(placing.height);
  return add(make_thing(
      kind, Vec2{x, room.floor() + (placing.mount == Mount::ceiling ? room_height - height : height)}));
}

Thing& BuildingLayout::add_lamp(Room& room, Kind kind) {
  // It hangs clear of the other nodes, and of holes, if it can.
  const auto gap_at = [&](float x) {
    float gap = device_width / 2;
    for (const auto& [from, to] : room.claimed) gap = std::min(gap, std::max(from - x, x - to));
    return gap;
  };
  float x = room.middle();
  for (const float by : {-0.75F, 0.75F, -1.5F, 1.5F})
    x = gap_at(room.middle() + by) > gap_at(x) ? room.middle() + by : x;
  room.claimed.emplace_back(x - device_width / 4, x + device_width / 4);
  room.lamp = &add(kind, room, x);
  room.lamp->range = std::ceil(std::max(x - room.left, room.right - x) + 1);
  return *room.lamp;
}

Thing& BuildingLayout::add_door(Kind kind, const Room& room, float x) {
  Thing& door = add(kind, room, x);
  cut(upright_at(x, room.floor(), bounds(door).height()));
  return door;
}

Thing& BuildingLayout::add_handled_door(const Room& room, float x) {
  Thing& door = add_door(Kind::door, room, x);
  door.handle = true;
  return door;
}

Thing& BuildingLayout::add_partition(Kind door, Room& room, float x) {
  add_wall(upright_at(claim_at(room, x, 1), room.floor(), room_height));
  return add_door(door, room, x);
}

void BuildingLayout::add_landings(Kind kind, Room& first, Room& second, float x) {
  Thing& landing = add(kind, first, x);
  landing.shaft = add(kind, second, x).shaft = landing.id;
}

Box BuildingLayout::cut_hole(float x, float top) {
  return gaps_.emplace_back(Box::standing({x, top - wall_thickness}, {hole_width, wall_thickness}));
}

Box BuildingLayout::cut_roof(Room& room, float width) {
  const Box above = storey(room.storey + 1);
  const float margin = width / 2 + half_wall;
  const float x = room.middle() < above.centre().x ? claim({&room}, width, 0, above.low.x - margin)
                                                   : claim({&room}, width, above.high.x + margin);
  room.is_open_plan = true;
  return cut_hole(x, room.floor() + storey_height);
}

Thing& BuildingLayout::add_field_under(Kind magnet, const Room& room, float x) {
  return add(
      make_thing(magnet, Box::standing({x, room.floor()}, {field_space - wall_thickness, storey_height})));
}

float BuildingLayout::add_one_way_hole(Kind magnet, Room& room) {
  const float x = cut_roof(room, field_space).centre().x;
  add_field_under(magnet, room, x);
  return x;
}

std::vector<Box> BuildingLayout::walls() const {
  constexpr float sliver = 0.01F;
  std::vector<Box> pieces = walls_;
  for (const Box& gap : gaps_) {
    const auto wall =
        std::ranges::find_if(pieces, [&](const Box& piece) { return piece.overlaps(gap.grown(-sliver)); });
    if (wall == pieces.end()) continue;
    Box rest = *wall;
    float Vec2::*along = rest.width() > rest.height() && rest.height() < 1 ? &Vec2::x : &Vec2::y;
    wall->high.*along = gap.low.*along;
    rest.low.*along = gap.high.*along;
    pieces.push_back(rest);
  }
  std::erase_if(pieces, [](const Box& piece) { return piece.width() < sliver || piece.height() < sliver; });
  return pieces;
}

}  // namespace story
