#include "guards.hpp"

#include "story/sim/tuning.hpp"

namespace story {

Thing& add_guard(BuildingLayout& layout, const Recipe& recipe, const Room& room, float x, Facing facing,
                 bool (*is_wanted)(const RankInfo&)) {
  Thing& guard = layout.add(Kind::guard, room, x);
  guard.facing = facing;
  guard.rank = layout.random().pick(
      every<Rank>(), [&](Rank rank) { return recipe.allows(name_of(rank)) && is_wanted(info(rank)); });
  return guard;
}

Thing& add_watcher(BuildingLayout& layout, const Recipe& recipe, Kind kind, Room& post, Room& watched) {
  const Facing side = post.side_of(watched);
  const float x = BuildingLayout::claim_at(post, post.in_from(side, 2), 1);
  post.is_taken = watched.is_watched = true;
  layout.cut(Box::standing({post.wall(side), post.floor() + 1.3F}, {wall_thickness, 0.7F}));
  Thing& watcher = has_trait(kind, Physics::person) ? add_guard(layout, recipe, post, x, side, needs_light)
                                                    : layout.add(kind, post, x);
  watcher.facing = side;
  post.lamp = &layout.add(Kind::lamp, post, BuildingLayout::claim_at(post, post.in_from(side, 5), 1));
  post.lamp->range = 4.5;
  return watcher;
}

Thing& add_lured_sentry(BuildingLayout& layout, const Recipe& recipe, Kind lamp, Room& room, Facing side) {
  constexpr float space_for_the_prize = 4;
  if (room.width() < 10) throw DoesNotFit{};
  room.is_taken = room.is_watched = true;
  layout.add_handled_door(room, room.wall(side));
  add_guard(layout, recipe, room, room.in_from(side, 0.9F), side,
            [](const RankInfo& rank) { return !rank.can_be_pinned && !rank.sees_in_dark; });
  Thing& light = layout.add(lamp, room, room.middle());
  light.range = room.width() / 2 + 1;
  room.lamp = &light;
  const float rest = room.width() - space_for_the_prize;
  BuildingLayout::claim_at(room, room.in_from(opposite(side), rest / 2), rest);
  return light;
}

Thing& add_sentry(BuildingLayout& layout, const Recipe& recipe, Kind kind, Room& room, Facing side) {
  const bool swings = info(kind).has("swing");
  const float x = BuildingLayout::claim_at(room, room.in_from(side, swings ? tuning::swing_reach : 0.9F), 0);
  room.is_taken = true;
  add_guard(layout, recipe, room, x, side, [](const RankInfo& rank) { return !rank.can_be_pinned; });
  if (swings) {
    Thing& door = layout.add_door(kind, room, room.wall(side));
    door.swing = opposite(side);
    return door;
  }
  layout.add_handled_door(room, room.wall(side));
  if (!is_slab(kind))
    return layout.add(kind, room, BuildingLayout::claim_at(room, room.in_from(side, 2.1F), 1));
  const float middle = room.in_from(side, 1.3F);
  Room* below = layout.room_at(room.storey - 1, middle);
  if (below == nullptr || !below->is_vacant() || middle < below->left + 1.2F || middle > below->right - 1.2F)
    throw DoesNotFit{};
  below->is_taken = true;
  BuildingLayout::claim_at(*below, middle, 2);
  BuildingLayout::claim_at(room, room.in_from(side, 2), 1);
  return layout.add(make_thing(kind, layout.cut_hole(middle, room.floor())));
}

void add_lookout(BuildingLayout& layout, const Recipe& recipe, Room& watched) {
  Room& post =
      layout.pick_room([&](const Room& room) { return room.is_vacant() && room.is_beside(watched); });
  add_watcher(layout, recipe, Kind::guard, post, watched);
}

}  // namespace story
