#include "relays.hpp"

#include "guards.hpp"
#include "route.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

bool is_easy_to_pass(const RankInfo& rank) { return rank.can_be_pinned && !rank.sees_in_dark; }

class RelayBuilder {
 public:
  RelayBuilder(BuildingLayout& layout, const Recipe& recipe, const Relay& relay, int zone)
      : layout_(layout),
        recipe_(recipe),
        relay_(relay),
        zone_(zone),
        side_(layout.random().pick(every<Facing>())) {}

  BuiltRelay build() {
    switch (relay_.type) {
      case RelayType::shine: shine(); break;
      case RelayType::spill: is_slab(relay_.input) ? spill_from_above() : spill(); break;
      case RelayType::sight: sight(); break;
      case RelayType::noise: noise(); break;
      case RelayType::errand:
      case RelayType::step_off: errand(); break;
      case RelayType::release: release(); break;
      case RelayType::drop: drop(); break;
      case RelayType::push: push(); break;
      case RelayType::crash: crash(); break;
    }
    return built_;
  }

 private:
  Room& take(Room& room) {
    room.is_taken = true;
    return *(built_.room = &room);
  }
  Room& take_vacant_room() { return take(layout_.pick_room(&Room::is_vacant)); }
  /// Better one that the player comes to later, and must then get through.
  Room& take_room_ahead() {
    const auto is_ahead = [&](const Room& room) {
      return room.zone > zone_ && room.zone != Room::sealed && !room.is_taken && !room.is_open_plan &&
             !room.has_switch;
    };
    return std::ranges::any_of(layout_.rooms, is_ahead) ? take(layout_.pick_room(is_ahead))
                                                        : take_vacant_room();
  }
  /// Returns the upper of two.
  Room& take_two_storeys() {
    const Room& lower = take_vacant_room();
    Room& upper =
        layout_.pick_room([&](const Room& room) { return room.is_vacant() && room.is_over(lower); });
    upper.is_taken = true;
    return upper;
  }

  /// So far along the sensor's room, from whichever end was drawn.
  float along(float part) const {
    return std::round(built_.room->in_from(side_, closet_ + part * (built_.room->width() - closet_)) * 4) / 4;
  }
  Thing& add_at(Kind kind, float x) {
    return layout_.add(kind, *built_.room, BuildingLayout::claim_at(*built_.room, x, 1));
  }
  void add_guard_at(float x, bool (*is_wanted)(const RankInfo&)) {
    built_.guard = &add_guard(layout_, recipe_, *built_.room, BuildingLayout::claim_at(*built_.room, x, 1),
                              opposite(side_), is_wanted);
  }

  /// A room on the route may have a lookout. The lamp must then go out again, and its sensor be cut off
  /// first.
  void shine() {
    Room& room = take_room_ahead();
    const bool is_watched =
        room.zone != Room::sealed && if_it_fits([&] { add_lookout(layout_, recipe_, room); });
    built_.input = &layout_.add_lamp(room, relay_.input);
    built_.input->on = !is_watched && layout_.random().one_in(2);
    built_.sensor = &layout_.add_anywhere(relay_.sensor, room);
  }

  /// The light has to slant under the lintel.
  void spill() {
    Room& room = take_vacant_room();
    const float door = along(0.62F);
    const float way = -direction_of(side_);
    built_.input = &layout_.add_partition(relay_.input, room, door);
    built_.sensor = &add_at(relay_.sensor, door + way * 1.5F);
    room.lamp = &add_at(Kind::lamp, door - way * 3.5F);
    if (relay_.snag == Snag::none) return;
    room.lamp->on = false;
    built_.snag = std::exchange(built_.input, room.lamp);
  }

  void spill_from_above() {
    Room& upper = take_two_storeys();
    const float x = add_hatch_under(upper);
    built_.sensor = &layout_.add(relay_.sensor, *built_.room, x);
    upper.lamp = built_.room->lamp = &layout_.add(Kind::lamp, upper, x);
    upper.lamp->range = 2 * storey_height;
  }

  /// It is the input. Returns where it is.
  float add_hatch_under(Room& upper) {
    const float x = layout_.claim({&upper, built_.room}, hole_space);
    built_.input = &layout_.add(make_thing(relay_.input, layout_.cut_hole(x, upper.floor())));
    return x;
  }

  void sight() {
    Room& room = take_vacant_room();
    Room& watched = layout_.pick_room([&](const Room& other) {
      return other.is_beside(room) && !other.is_taken && !other.is_open_plan &&
             (other.zone == zone_ || other.zone == Room::sealed);
    });
    if (watched.zone == Room::sealed) {
      add_side_room(layout_, watched, layout_.pick_room([&](const Room& other) {
        return other.zone == zone_ &&
               (other.is_beside(watched) || other.is_over(watched) || watched.is_over(other));
      }));
    }
    watched.is_taken = true;
    built_.input = &layout_.add_lamp(watched, relay_.input);
    built_.input->on = false;
    built_.sensor = &add_watcher(layout_, recipe_, relay_.sensor, room, watched);
    if (has_trait(relay_.sensor, Physics::person)) built_.guard = built_.sensor;
  }

  void noise() {
    if (is_landing(relay_.input)) {
      Room& upper = take_two_storeys();
      layout_.add_landings(relay_.input, upper, *built_.room, layout_.claim({&upper, built_.room}, 2));
      built_.input = &layout_.things.back();
    } else if (has_trait(relay_.input, Physics::person)) {
      take_vacant_room();
      add_guard_at(along(0.3F), any_rank);
      built_.input = built_.guard;
    } else {
      built_.input = &layout_.add_anywhere(relay_.input, take_room_ahead());
    }
    const float x = x_of(*built_.input);
    built_.sensor =
        &layout_.add(relay_.sensor, *built_.room, layout_.claim({built_.room}, device_width, x - 6, x + 6));
  }

  /// He crosses the room, to a switch when his lamp goes out or to stop an alarm.
  void errand() {
    const bool has_door = has_trait(relay_.sensor, Trigger::guards_hand);
    const bool is_dark = relay_.is_blackout();
    Room& room = has_door ? take_vacant_room() : take_room_ahead();
    room.has_switch = true;
    if (relay_.snag == Snag::second_light || relay_.snag == Snag::nearer_switch) add_closet();
    add_guard_at(along(0.2F), room.zone != Room::sealed ? is_easy_to_pass : is_dark ? needs_light : any_rank);
    Thing& goal = add_at(!is_dark                                  ? relay_.input
                         : has_trait(relay_.sensor, Trigger::hand) ? relay_.sensor
                                                                   : Kind::switch_,
                         along(0.84F));
    built_.sensor = goal.kind == relay_.sensor ? &goal : &add_errands_sensor(goal);
    if (has_door)
      built_.sensor->links = {
          layout_.add_partition(Kind::door, room, along(0.48F) - direction_of(side_) * 1.25F).id};
    room.lamp = &layout_.add(is_dark ? relay_.input : Kind::lamp, room, along(0.32F));
    room.lamp->range = std::ceil(room.width() * 0.68F);
    built_.input = is_dark ? room.lamp : &goal;
    // Or he would pace over the sensor for ever.
    if (is_dark && built_.sensor != &goal) goal.links = {room.lamp->id};
    if (relay_.snag == Snag::blocked) built_.snag = &layout_.add_partition(Kind::door, room, along(0.44F));
    if (relay_.snag == Snag::nearer_switch) add_at(Kind::switch_, room.in_from(side_, closet_ / 2));
    if (relay_.snag == Snag::second_light) add_at(Kind::lamp, room.in_from(side_, closet_ / 2)).range = 5;
  }

  /// A plate goes where he stands. One that he crossed would send its two pulses too close together to part.
  Thing& add_errands_sensor(const Thing& goal) {
    if (!has_trait(relay_.sensor, Trigger::weight))
      return add_at(relay_.sensor, along(has_trait(relay_.sensor, Trigger::guards_hand) ? 0.48F : 0.62F));
    return layout_.add(
        relay_.sensor, *built_.room,
        relay_.type == RelayType::step_off ? x_of(*built_.guard) : x_of(goal) + direction_of(side_) * 0.5F);
  }

  /// Behind the guard, with its door open.
  void add_closet() {
    Room& room = *built_.room;
    closet_ = 2.5F;
    if (room.width() < closet_ + 6.5F) throw DoesNotFit{};
    built_.snag = &layout_.add_partition(Kind::door, room, room.in_from(side_, closet_));
    built_.snag->on = true;
  }

  void release() {
    Room& room = take_room_ahead();
    built_.input = &layout_.add_partition(relay_.input, room, along(0.5F));
    add_guard_at(along(0.2F), room.zone == Room::sealed ? any_rank : is_easy_to_pass);
    built_.guard->patrol =
        to_pair({std::min(along(0.12F), along(0.88F)), std::max(along(0.12F), along(0.88F))});
    built_.sensor = &add_at(relay_.sensor, along(has_trait(relay_.sensor, Trigger::weight) ? 0.88F : 0.72F));
    room.lamp = &layout_.add(Kind::lamp, room, along(0.3F));
  }

  void drop() {
    Room& upper = take_two_storeys();
    const float x = add_hatch_under(upper);
    built_.sensor = &layout_.add(relay_.sensor, *built_.room, x);
    if (has_trait(relay_.sensor, Trigger::weight) && !layout_.random().one_in(4)) {
      layout_.add(layout_.random().pick(kinds_with(Physics::block)), upper, x);
    } else {
      add_guard(layout_, recipe_, upper, x, side_, any_rank);
    }
  }

  /// The gap is too low for a self, and the crate is longer than the wall is thick.
  void push() {
    Room& from = layout_.pick_room([&](const Room& room) { return room.zone == zone_ && !room.is_taken; });
    Room& room = take(layout_.pick_room(
        [&](const Room& other) { return other.zone > zone_ && other.is_beside(from) && !other.is_taken; }));
    const Facing side = from.side_of(room);
    BuildingLayout::claim_at(from, from.in_from(side, 1.5F), 3);
    built_.input = &layout_.add(relay_.input, from, from.in_from(side, 1.5F));
    layout_.cut(Box::standing({from.wall(side), from.floor()},
                              {wall_thickness, bounds(*built_.input).height() + 0.1F}));
    built_.sensor = &add_at(relay_.sensor, room.in_from(opposite(side), 1));
    from.is_taken = true;
  }

  void crash() {
    built_.input = &*std::ranges::find(layout_.things, relay_.input, &Thing::kind);
    Room& room = take_room_ahead();
    const Vec2 pane = bounds(*built_.input).centre();
    side_ = facing_along(room.middle() - pane.x, side_);
    const bool is_heard_by_sensor = has_trait(relay_.sensor, Trigger::noise);
    if (is_heard_by_sensor) {
      built_.sensor = &layout_.add_anywhere(relay_.sensor, room);
    } else {
      if ((pane.x - along(0.8F)) * direction_of(side_) > 0) throw DoesNotFit{};
      add_guard_at(along(0.2F), room.zone == Room::sealed ? any_rank : is_easy_to_pass);
      built_.sensor = &add_at(relay_.sensor, along(0.62F));
    }
    if (distance(pane, bounds(is_heard_by_sensor ? *built_.sensor : *built_.guard)) >
        tuning::loud_noise_range - 3)
      throw DoesNotFit{};
  }

  BuildingLayout& layout_;
  const Recipe& recipe_;
  const Relay& relay_;
  int zone_;
  Facing side_;
  float closet_ = 0;  // How much of that end of the room it takes.
  BuiltRelay built_;
};

}  // namespace

BuiltRelay build_relay(BuildingLayout& layout, const Recipe& recipe, const Relay& relay, int zone) {
  return RelayBuilder(layout, recipe, relay, zone).build();
}

}  // namespace story
