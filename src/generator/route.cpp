#include "route.hpp"

#include "guards.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr float landing_width = 2;
constexpr float hole_space = 3;
constexpr float field_width = 5;
constexpr float arch_height = 3.2F;
constexpr float doorway_space = 1.6F;

bool is_upright(Kind obstacle) { return !info(obstacle).sized(); }

Thing& add_handled_door(BuildingLayout& layout, const Room& room, float x) {
  Thing& door = layout.add_door(Kind::door, room, x);
  door.handle = true;
  return door;
}

/// Returns where the wall between them is.
float claim_doorway(Room& room, Room& other) {
  const float x = room.wall(room.side_of(other));
  BuildingLayout::claim_at(room, x, doorway_space);
  return BuildingLayout::claim_at(other, x, doorway_space);
}

/// Somewhere to stand outside an upstairs door, unless there is a roof there.
void add_balcony(BuildingLayout& layout, const Room& room, Facing side) {
  const Vec2 edge{room.wall(side) + direction_of(side) * wall_thickness / 2, room.floor()};
  if (room.storey > 0 && !layout.storey(room.storey - 1).contains(edge + Vec2{direction_of(side), 0}))
    layout.add_wall(Box::between(edge, edge + Vec2{direction_of(side) * 2, -wall_thickness}));
}

class RouteBuilder {
 public:
  RouteBuilder(BuildingLayout& layout, const Recipe& recipe)
      : layout_(layout), recipe_(recipe), random_(layout.random()) {}

  Route build(const Puzzle& puzzle) {
    route_.way_out = route_.front = random_.pick(every<Facing>());
    for (const Obstacle& obstacle : puzzle) {
      // A plate that holds a door, or a source that needs a delay, has to be far from it.
      const bool needs_distance = obstacle.partner == Partner::holds_plate || obstacle.chain.has_delay();
      const bool is_from_street = zone_ == 0 && is_upright(obstacle.device) &&
                                  obstacle.partner == Partner::none &&
                                  info(obstacle.chain.source).placing.mount != Mount::ceiling;
      const int least_rooms = needs_distance || (zone_ == 0 && !is_from_street) ? 1 : 0;
      for (int rooms = random_.between(least_rooms, needs_distance ? 2 : 1); rooms > 0; --rooms)
        cross(std::nullopt);
      ++zone_;
      if (has_trait(obstacle.device, Emission::light)) {
        cross_into_view(obstacle.device);
      } else {
        cross(obstacle.device);
      }
    }
    const auto lets_nobody_back = [](const Obstacle& obstacle) {
      return obstacle.is_timed() || obstacle.partner == Partner::holds_plate;
    };
    if (std::ranges::any_of(puzzle, lets_nobody_back) || random_.one_in(5)) add_way_out();
    return route_;
  }

 private:
  void cross(std::optional<Kind> obstacle) {
    Crossing crossing =
        route_.crossings.empty() ? enter(obstacle) : go_on(*route_.crossings.back().to, obstacle);
    crossing.to->zone = zone_;
    route_.crossings.push_back(crossing);
  }

  /// Nothing bars the way, but the room's lamp has to be put out.
  void cross_into_view(Kind lamp) {
    cross(std::nullopt);
    Crossing& crossing = route_.crossings.back();
    if (crossing.to->is_open_plan) throw DoesNotFit{};
    add_lookout(layout_, recipe_, *crossing.to);
    crossing.to->is_taken = true;
    crossing.obstacle = &layout_.add_lamp(*crossing.to, lamp);
  }

  Crossing enter(std::optional<Kind> obstacle) {
    Room& street = layout_.street(route_.front);
    if (!obstacle && random_.one_in(4)) return enter_by_skylight(street);
    const bool is_upstairs = !obstacle && random_.one_in(2);
    Room& room = layout_.pick_room([&](const Room& each) {
      return layout_.is_at_end(each, route_.front) && (each.storey > 0) == is_upstairs;
    });
    const float x = BuildingLayout::claim_at(room, room.wall(route_.front), doorway_space);
    BuildingLayout::claim_at(street, street.wall(opposite(route_.front)), doorway_space);
    if (obstacle) return {&street, &room, x, &add_upright(*obstacle, room, route_.front)};
    if (is_upstairs && !random_.one_in(3)) {
      const Thing& pane = layout_.add(make_thing(Kind::glass, Box::standing({x, room.floor()}, {0.1F, 3})));
      layout_.cut(bounds(pane));
    } else {
      add_handled_door(layout_, room, x);
      add_balcony(layout_, room, route_.front);
    }
    return {&street, &room, x};
  }

  Crossing enter_by_skylight(Room& street) {
    Room& room =
        layout_.pick_room([&](const Room& each) { return each.storey + 1 == layout_.storey_count(); });
    const float x = layout_.claim({&room}, hole_space);
    room.is_open_plan = true;
    layout_.add(make_thing(Kind::glass, layout_.cut_hole(x, room.floor() + storey_height)));
    return {&street, &room, x};
  }

  Crossing go_on(Room& from, std::optional<Kind> obstacle) {
    Room& to = layout_.pick_room([&](const Room& each) {
      const bool can_cross = !obstacle || is_upright(*obstacle);
      const bool can_climb = !obstacle || !is_upright(*obstacle);
      const bool can_descend = can_climb && !(obstacle && has_trait(*obstacle, Emission::pull));
      return each.zone == Room::sealed &&
             ((can_cross && each.is_beside(from)) || (can_climb && each.is_over(from)) ||
              (can_descend && from.is_over(each)));
    });
    if (to.is_beside(from)) {
      const float x = claim_doorway(from, to);
      if (obstacle) return {&from, &to, x, &add_upright(*obstacle, to, to.side_of(from))};
      if (from.is_taken || random_.one_in(2)) {
        add_handled_door(layout_, to, x);
      } else {
        layout_.cut(Box::standing({x, to.floor()}, {wall_thickness, arch_height}));
        from.is_open_plan = to.is_open_plan = true;
      }
      return {&from, &to, x};
    }
    if (obstacle) return go_through_floor(from, to, *obstacle);
    const float x = layout_.claim({&from, &to}, landing_width);
    const std::vector<Kind> lifts = allowed_kinds(recipe_, Usable::lift);
    layout_.add_landings(!lifts.empty() && random_.one_in(4) ? random_.pick(lifts) : Kind::stairs, from, to,
                         x);
    return {&from, &to, x};
  }

  Crossing go_through_floor(Room& from, Room& to, Kind obstacle) {
    const bool is_field = has_trait(obstacle, Emission::pull);
    const float x = layout_.claim({&from, &to}, is_field ? field_width - 1 : hole_space);
    from.is_open_plan = to.is_open_plan = true;
    const Box hole = layout_.cut_hole(x, std::max(from.floor(), to.floor()));
    const Box field = Box::standing({x, from.floor()}, {field_width - 1.4F, storey_height});
    return {&from, &to, x, &layout_.add(make_thing(obstacle, is_field ? field : hole))};
  }

  /// Across the doorway on that side of the room.
  Thing& add_upright(Kind obstacle, Room& room, Facing side) {
    if (is_door(obstacle)) {
      Thing& door = layout_.add_door(obstacle, room, room.wall(side));
      if (info(obstacle).has("swing") && recipe_.allows(name_of(Rank::heavy)) && random_.one_in(4)) {
        door.swing = opposite(side);
        add_sentry(room, side, tuning::swing_reach);
      }
      return door;
    }
    add_handled_door(layout_, room, room.wall(side));
    add_sentry(room, side, 0.9F);
    return layout_.add(obstacle, room, BuildingLayout::claim_at(room, room.in_from(side, 2.1F), 1));
  }

  /// He stands so near the door that whoever opens it is shot.
  void add_sentry(Room& room, Facing side, float gap) {
    room.is_taken = true;
    add_guard(layout_, recipe_, room, BuildingLayout::claim_at(room, room.in_from(side, gap), 0), side,
              [](const RankInfo& rank) { return !rank.can_be_pinned; });
  }

  /// It opens only from inside.
  void add_way_out() {
    Room& room = route_.strongroom();
    if (random_.one_in(3) || !if_it_fits([&] { add_hatch_out(room); })) add_door_out(room);
  }

  /// Onto the roof, or down into a room that is open to the street.
  void add_hatch_out(Room& room) {
    const Kind kind = random_.pick(allowed_kinds(recipe_, Emission::passage), is_slab);
    const bool is_up = room.storey + 1 == layout_.storey_count();
    Room& beyond =
        is_up ? room
              : layout_.pick_room([&](const Room& each) { return each.zone == 0 && room.is_over(each); });
    const float x = layout_.claim({&room, &beyond}, hole_space);
    Thing& handle = layout_.add(Kind::switch_, room, layout_.claim({&room}, device_width, x - 3, x + 3));
    handle.links = {
        layout_.add(make_thing(kind, layout_.cut_hole(x, room.floor() + (is_up ? storey_height : 0)))).id};
    route_.way_out = is_up ? opposite(route_.front) : route_.front;
  }

  void add_door_out(Room& room) {
    const Facing side =
        random_.pick(every<Facing>(), [&](Facing each) { return layout_.is_at_end(room, each); });
    const Thing& door =
        layout_.add_door(Kind::door, room, BuildingLayout::claim_at(room, room.wall(side), doorway_space));
    layout_.add(Kind::switch_, room, BuildingLayout::claim_at(room, room.in_from(side, 1.6F))).links = {
        door.id};
    if (room.storey == 0) BuildingLayout::claim_at(layout_.street(side), room.wall(side), doorway_space);
    add_balcony(layout_, room, side);
    route_.way_out = side;
  }

  BuildingLayout& layout_;
  const Recipe& recipe_;
  Random& random_;
  Route route_;
  int zone_ = 0;
};

}  // namespace

Route lay_route(BuildingLayout& layout, const Puzzle& puzzle, const Recipe& recipe) {
  return RouteBuilder(layout, recipe).build(puzzle);
}

Thing* add_side_room(BuildingLayout& layout, Room& room, Room& from) {
  room.zone = from.zone;
  if (room.is_beside(from)) return &add_handled_door(layout, room, claim_doorway(room, from));
  layout.add_landings(Kind::stairs, from, room, layout.claim({&from, &room}, landing_width));
  return nullptr;
}

}  // namespace story
