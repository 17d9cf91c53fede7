#include "route.hpp"

#include "guards.hpp"

namespace story {
namespace {

constexpr float landing_width = 2;
constexpr float arch_height = 3.2F;
constexpr float doorway_space = 1.6F;
constexpr float air_lock_width = 3;

/// It is met in a doorway, and not in a floor.
bool is_upright(const Obstacle& obstacle) { return obstacle.has_sentry || !info(obstacle.device).sized(); }

/// Returns where the wall between them is.
float claim_doorway(Room& room, Room& other) {
  const float x = room.wall(room.side_of(other));
  BuildingLayout::claim_at(room, x, doorway_space);
  return BuildingLayout::claim_at(other, x, doorway_space);
}

/// Somewhere to stand outside an upstairs door, unless there is a roof there.
void add_balcony(BuildingLayout& layout, const Room& room, Facing side) {
  const Vec2 edge{room.wall(side) + direction_of(side) * wall_thickness / 2, room.floor()};
  if (room.storey > layout.street(side).storey &&
      !layout.storey(room.storey - 1).contains(edge + Vec2{direction_of(side), 0}))
    layout.add_wall(Box::between(edge, edge + Vec2{direction_of(side) * 2, -wall_thickness}));
}

class RouteBuilder {
 public:
  RouteBuilder(BuildingLayout& layout, const Recipe& recipe)
      : layout_(layout), recipe_(recipe), random_(layout.random()) {}

  Route build(const Puzzle& puzzle) {
    route_.way_out = route_.front = random_.pick(every<Facing>());
    route_.needs_crash = breaks_in(puzzle);
    const auto inner = std::span(puzzle).first(puzzle.size() - (puzzle.back().is_way_out ? 1 : 0));
    if (puzzle.back().is_way_out) drop_in();
    goes_back_ =
        !puzzle.back().is_way_out && std::ranges::none_of(inner, &Obstacle::is_one_way) && !random_.one_in(8);
    for (const Obstacle& obstacle : inner) add_obstacle(obstacle);
    if (inner.empty() || (puzzle.back().is_way_out && random_.one_in(3))) cross(nullptr);
    Room& strongroom = *(route_.strongroom = route_.crossings.back().to);
    if (puzzle.back().is_way_out) {
      route_.crossings.push_back(add_way_out(strongroom, puzzle.back().device));
    } else if (!goes_back_) {
      add_free_way_out(strongroom);
    }
    return route_;
  }

 private:
  void add_obstacle(const Obstacle& obstacle) {
    // A plate that holds a door, or a source whose pulse must come late, has to be far from it.
    const bool needs_distance = obstacle.partner == Partner::holds_plate || obstacle.needs_late_pulse();
    const bool is_from_street = is_upright(obstacle) && obstacle.partner == Partner::none &&
                                !obstacle.chain.is_physical() &&
                                info(obstacle.chain.source).placing.mount != Mount::ceiling;
    const int least_rooms = needs_distance || (route_.crossings.empty() && !is_from_street) ? 1 : 0;
    for (int rooms = random_.between(least_rooms, obstacle.catch_ == Catch::too_far ? 2 : 1); rooms > 0;
         --rooms)
      cross(nullptr);
    ++zone_;
    Crossing& crossing = cross(obstacle.is_only_watched() ? nullptr : &obstacle);
    Room& room = *crossing.to;
    if (obstacle.has_lookout()) {
      if (room.is_open_plan) throw DoesNotFit{};
      add_lookout(layout_, recipe_, room);
      room.is_taken = true;
    }
    if (obstacle.is_only_watched()) {
      crossing.obstacle = &layout_.add_lamp(room, obstacle.device);
      // If it reached the lookout, to put it out would be a cause in itself.
      crossing.obstacle->range = room.width() / 2 + 1;
    }
    if (obstacle.catch_ == Catch::must_lure) {
      const float far_end = room.in_from(crossing.from->side_of(room), 1.5F);
      crossing.far_switch = &add_switch_for(crossing, room, far_end);
    } else if (obstacle.is_timed() ? goes_back_ : obstacle.is_plain_door() && random_.one_in(5)) {
      crossing.far_switch = &add_switch_for(crossing, room);
    }
    // A guard who is needed is better met afterwards than sealed away, and he needs a room to himself.
    if (std::ranges::any_of(obstacle.chain.relays, &Relay::needs_a_walk) && !room.is_taken &&
        (room.is_open_plan || room.has_switch) && !random_.one_in(4))
      cross(nullptr);
  }

  Crossing& cross(const Obstacle* obstacle) {
    const Crossing crossing =
        route_.crossings.empty() ? enter(obstacle) : go_on(*route_.crossings.back().to, obstacle);
    crossing.to->zone = zone_;
    return route_.crossings.emplace_back(crossing);
  }

  Thing& add_switch_for(const Crossing& crossing, Room& room) {
    return add_switch_for(crossing, room,
                          layout_.claim({&room}, device_width, crossing.x - 3, crossing.x + 3));
  }

  Thing& add_switch_for(const Crossing& crossing, Room& room, float x) {
    room.has_switch = true;
    Thing& added = layout_.add(Kind::switch_, room, x);
    added.links = {crossing.obstacle->id};
    return added;
  }

  Crossing enter(const Obstacle* obstacle) {
    Room& street = layout_.street(route_.front);
    if (obstacle == nullptr && random_.one_in(4)) return enter_by_skylight();
    const bool is_upstairs = obstacle == nullptr && (route_.needs_crash || !random_.one_in(3));
    Room& room = layout_.pick_room([&](const Room& each) {
      return layout_.is_at_end(each, route_.front) &&
             (is_upstairs ? each.storey > street.storey : each.storey == street.storey);
    });
    const float x = BuildingLayout::claim_at(room, room.wall(route_.front), doorway_space);
    BuildingLayout::claim_at(street, street.wall(opposite(route_.front)), doorway_space);
    if (obstacle != nullptr) return {&street, &room, x, &add_upright(*obstacle, room, route_.front)};
    if (is_upstairs && (route_.needs_crash || !random_.one_in(3))) {
      const Thing& pane = layout_.add(make_thing(Kind::glass, Box::standing({x, room.floor()}, {0.1F, 3})));
      layout_.cut(bounds(pane));
    } else {
      layout_.add_handled_door(room, x);
      add_balcony(layout_, room, route_.front);
    }
    return {&street, &room, x};
  }

  Room& top_room() {
    return layout_.pick_room([&](const Room& each) { return each.storey + 1 == layout_.storey_count(); });
  }

  Crossing enter_by_skylight() {
    Room& room = top_room();
    const Thing& pane = layout_.add(make_thing(Kind::glass, layout_.cut_roof(room, hole_space)));
    return {&layout_.street(route_.front), &room, bounds(pane).centre().x};
  }

  void drop_in() {
    Room& room = top_room();
    room.zone = zone_;
    const float x = layout_.add_one_way_hole(random_.pick(allowed_kinds(recipe_, Emission::pull)), room);
    route_.crossings.push_back({&layout_.street(route_.front), &room, x});
  }

  Crossing go_on(Room& from, const Obstacle* obstacle) {
    Room& to = layout_.pick_room([&](const Room& each) {
      const bool can_cross = obstacle == nullptr || is_upright(*obstacle);
      const bool can_climb = obstacle == nullptr || !is_upright(*obstacle);
      const bool can_descend =
          can_climb && (obstacle == nullptr || !has_trait(obstacle->device, Emission::pull));
      return each.is_vacant() && ((can_cross && each.is_beside(from)) || (can_climb && each.is_over(from)) ||
                                  (can_descend && from.is_over(each)));
    });
    if (to.is_beside(from)) {
      const float x = claim_doorway(from, to);
      if (obstacle != nullptr) return {&from, &to, x, &add_upright(*obstacle, to, to.side_of(from))};
      if (from.is_taken || random_.one_in(2)) {
        layout_.add_handled_door(to, x);
      } else {
        layout_.cut(Box::standing({x, to.floor()}, {wall_thickness, arch_height}));
        from.is_open_plan = to.is_open_plan = true;
      }
      return {&from, &to, x};
    }
    if (obstacle != nullptr) return go_through_floor(from, to, obstacle->device);
    const float x = layout_.claim({&from, &to}, landing_width);
    const std::vector<Kind> lifts = allowed_kinds(recipe_, Usable::lift);
    layout_.add_landings(!lifts.empty() && random_.one_in(4) ? random_.pick(lifts) : Kind::stairs, from, to,
                         x);
    return {&from, &to, x};
  }

  Crossing go_through_floor(Room& from, Room& to, Kind obstacle) {
    const bool is_field = has_trait(obstacle, Emission::pull);
    const float x = layout_.claim({&from, &to}, is_field ? field_space : hole_space);
    from.is_open_plan = to.is_open_plan = true;
    const Box hole = layout_.cut_hole(x, std::max(from.floor(), to.floor()));
    return {&from, &to, x,
            is_field ? &layout_.add_field_under(obstacle, from.storey < to.storey ? from : to, x)
                     : &layout_.add(make_thing(obstacle, hole))};
  }

  /// Across the doorway on that side of the room.
  Thing& add_upright(const Obstacle& obstacle, Room& room, Facing side) {
    if (obstacle.catch_ == Catch::must_lure)
      return add_lured_sentry(layout_, recipe_, obstacle.device, room, side);
    if (obstacle.has_sentry) return add_sentry(layout_, recipe_, obstacle.device, room, side);
    Thing& door = layout_.add_door(obstacle.device, room, room.wall(side));
    if (obstacle.catch_ == Catch::air_lock) {
      BuildingLayout::claim_at(room, room.in_from(side, air_lock_width / 2), 1.2F);
      Thing& inner = layout_.add_partition(obstacle.device, room, room.in_from(side, air_lock_width));
      inner.on = true;
      door.links = {inner.id};
    }
    return door;
  }

  /// A door to the street, or a hatch to the roof.
  Crossing add_way_out(Room& room, Kind kind) {
    if (is_slab(kind)) {
      const Box hole = layout_.cut_roof(room, hole_space);
      route_.way_out = opposite(route_.front);
      return {&room, &layout_.street(route_.way_out), hole.centre().x, &layout_.add(make_thing(kind, hole))};
    }
    const Facing side = route_.way_out = random_.pick(every<Facing>(), [&](Facing each) {
      return layout_.is_at_end(room, each) && room.storey >= layout_.street(each).storey;
    });
    const float x = BuildingLayout::claim_at(room, room.wall(side), doorway_space);
    if (room.storey == layout_.street(side).storey)
      BuildingLayout::claim_at(layout_.street(side), x, doorway_space);
    add_balcony(layout_, room, side);
    return {&room, &layout_.street(side), x, &layout_.add_door(kind, room, x)};
  }

  /// One that needs no thought, and is no way in.
  void add_free_way_out(Room& room) {
    const auto add_chute = [&] {
      Room& below = layout_.pick_room([&](const Room& each) { return each.zone == 0 && room.is_over(each); });
      go_through_floor(room, below, random_.pick(allowed_kinds(recipe_, Emission::pull)));
    };
    if (!room.is_taken && if_it_fits(add_chute)) return;
    add_switch_for(add_way_out(room, random_.pick(allowed_kinds(recipe_, Emission::passage))), room);
  }

  BuildingLayout& layout_;
  const Recipe& recipe_;
  Random& random_;
  Route route_;
  int zone_ = 0;
  bool goes_back_ = false;  // The way out is the way in.
};

}  // namespace

Route lay_route(BuildingLayout& layout, const Puzzle& puzzle, const Recipe& recipe) {
  return RouteBuilder(layout, recipe).build(puzzle);
}

Thing* add_side_room(BuildingLayout& layout, Room& room, Room& from) {
  room.zone = from.zone;
  if (room.is_beside(from)) return &layout.add_handled_door(room, claim_doorway(room, from));
  layout.add_landings(Kind::stairs, from, room, layout.claim({&from, &room}, landing_width));
  return nullptr;
}

}  // namespace story
