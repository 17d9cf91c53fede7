#include "story/input/climb_assist.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "story/level/level_file.hpp"
#include "story/sim/solids.hpp"
#include "support/arena.hpp"
#include "support/files.hpp"

namespace story {
namespace {

/// A direction that is held from one tick until another.
struct HeldKey {
  Side way;
  int from = 0;
  int until = 1000;
};
using Fingers = std::vector<HeldKey>;

struct ClimbResult {
  bool has_fallen = false;
  bool has_turned = false;  // It has been on some other surface.
  story::Run run;
};

/// Fingers let go of a key that would walk the self on across the top of the wall, which is a walk and not a
/// climb.
ClimbResult climb_with(story::Run run, const Fingers& fingers, bool is_assisted = true, int ticks = 48) {
  ClimbAssist assist;
  ClimbResult result;
  const Side first_grip = run.world.selves[run.self()].grip;
  for (int tick = 0, falling = 0; tick < ticks; ++tick) {
    const Self& self = run.world.selves[run.self()];
    Vec2 held;
    for (const HeldKey& key : fingers) {
      const bool walks_on = self.stance == Stance::standing && self.footing != long_ago &&
                            result.has_turned && key.way == self.grip;
      if (tick >= key.from && tick < key.until && !walks_on) held += direction_of(key.way);
    }
    run.play(is_assisted ? assist.steer(run, sign(held.x), sign(held.y))
                         : Command::steering(sign(held.x), sign(held.y)));
    falling = self.stance == Stance::falling ? falling + 1 : 0;
    result.has_fallen = result.has_fallen || falling > 5;
    result.has_turned = result.has_turned || self.stance != Stance::clinging || self.grip != first_grip;
  }
  result.run = std::move(run);
  return result;
}

story::Run placed(const std::shared_ptr<const Stage>& stage, Vec2 feet, std::optional<Side> grip) {
  story::Run run = story::Run::start(stage, Difficulty::standard);
  run.world.bodies[run.self()] = {.at = feet, .was = feet, .peak = feet.y, .grounded = !grip};
  Self& self = run.world.selves[run.self()];
  self.stance = grip ? Stance::clinging : Stance::standing;
  self.grip = grip.value_or(Side::left);
  return run;
}

/// Its walls, panes and doors, and one self.
std::shared_ptr<const Stage> shell_of(const Path& file) {
  Level level = stage_in(file)->level();
  std::erase_if(level.things, [](const Thing& thing) { return !is_solid(thing.kind); });
  for (Thing& thing : level.things) thing.links.clear();
  level.things.push_back({.kind = Kind::self, .at = {1, 0}});
  return std::make_shared<const Stage>(std::move(level));
}

struct Approach {
  story::Run run;
  Side grip;
  Side heading;
};

/// A self on each face of each wall, at several distances from each end that one steady key takes it round.
std::vector<Approach> approaches_in(const std::shared_ptr<const Stage>& stage) {
  const Vec2 size = info(Kind::self).footprint;
  std::vector<Approach> approaches;
  for (const Entity wall : stage->all(Kind::wall)) {
    const Box& box = stage->box(wall);
    for (const float short_by : {0.35F, 1.1F}) {
      const auto add = [&](Side grip, Side heading, Vec2 feet) {
        story::Run run = placed(stage, feet, grip);
        const Box body = Box::standing(feet, size);
        if (stage->thing(wall).slick || !is_clear(run.site(), body) ||
            body.clipped(stage->extent()) != body || !face_of(body, grip).overlaps(box))
          return;
        const ClimbResult steady = climb_with(run, {{heading}}, false, 19);
        if (steady.has_turned && !steady.has_fallen) approaches.push_back({std::move(run), grip, heading});
      };
      add(Side::up, Side::left, {box.low.x + short_by - size.x / 2, box.low.y - size.y});
      add(Side::up, Side::right, {box.high.x - short_by + size.x / 2, box.low.y - size.y});
      for (const auto& [grip, x] :
           {std::pair{Side::right, box.low.x - size.x / 2}, {Side::left, box.high.x + size.x / 2}}) {
        add(grip, Side::up, {x, box.high.y - short_by});
        add(grip, Side::up, {x, box.high.y - short_by - size.y});
        add(grip, Side::down, {x, box.low.y + short_by - size.y});
      }
    }
  }
  return approaches;
}

/// The key for beyond the corner comes early or late, and either key may come up first.
std::vector<Fingers> fingerings_for(const Approach& approach) {
  const Side onward = approach.grip;
  std::vector<Fingers> table;
  for (const int pressed : {0, 7, 16}) {
    table.push_back({{approach.heading}, {onward, pressed}});
    table.push_back({{approach.heading}, {onward, pressed, pressed + 9}});
    table.push_back({{approach.heading, 0, 20}, {onward, pressed}});
    // A thumb that strays away from the wall, and comes off a little after the other.
    if (approach.grip != Side::up && approach.heading == Side::up)
      table.push_back({{approach.heading, 0, pressed + 1}, {opposite(onward), pressed, pressed + 4}});
  }
  return table;
}

TEST(ClimbAssist, UnevenFingersDropNoSelfAtAnyCornerOfAnyMission) {
  int tried = 0;
  int unassisted_falls = 0;
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    int faults = 0;
    std::string example;
    for (const Approach& approach : approaches_in(shell_of(file))) {
      for (const Fingers& fingers : fingerings_for(approach)) {
        ++tried;
        unassisted_falls += climb_with(approach.run, fingers, false).has_fallen ? 1 : 0;
        const ClimbResult result = climb_with(approach.run, fingers);
        if (!result.has_fallen && (result.has_turned || fingers[0].until < 20)) continue;
        ++faults;
        const Vec2 feet = approach.run.world.bodies[approach.run.self()].at;
        example = fmt::format("{} from {}, {} gripping {}: {} until {}, with {} from {} until {}",
                              result.has_fallen ? "falls" : "sticks", feet.x, feet.y, name_of(approach.grip),
                              name_of(fingers[0].way), fingers[0].until, name_of(fingers[1].way),
                              fingers[1].from, fingers[1].until);
      }
    }
    EXPECT_EQ(faults, 0) << file.filename() << ": " << example;
  }
  RecordProperty("tried", tried);
  RecordProperty("unassisted_falls", unassisted_falls);
  EXPECT_GT(tried, 5000);
  EXPECT_GT(unassisted_falls, 100);
}

TEST(ClimbAssist, LeftAndUpTakeASelfFromACeilingThroughAHatchAndLeaveItOnTheFloorAbove) {
  const story::Run start = placed(
      stage_with(R"({"kind": "self", "at": [1, 0]}, {"kind": "wall", "at": [4.4, 3.6], "size": [0.4, 12]},
      {"kind": "wall", "at": [6.8, 7.6], "size": [23.6, 0.4]}, {"kind": "wall", "at": [6.8, 11.6], "size": [23.6, 0.4]},
      {"kind": "wall", "at": [4, 15.6], "size": [27.2, 0.4]})"),
      {8.5F, 9.9F}, Side::up);
  for (int up = 0; up < 60; up += 3) {
    for (const int left_until : {up + 40, 1000}) {
      const Fingers fingers{{Side::left, 0, left_until}, {Side::up, up}};
      const story::Run end = climb_with(start, fingers, true, 150).run;
      EXPECT_NEAR(end.world.bodies[end.self()].at.y, 12, 0.01) << up << ", " << left_until;
    }
  }
  EXPECT_TRUE(climb_with(start, {{Side::left}, {Side::up}}, false, 150).has_fallen);
}

class ClimbAssistByAWall : public testing::Test {
 protected:
  Stance stance_after(Vec2 feet, std::optional<Side> grip, const Fingers& fingers, int ticks) const {
    const story::Run run = climb_with(placed(stage, feet, grip), fingers, true, ticks).run;
    return run.world.selves[run.self()].stance;
  }

  std::shared_ptr<const Stage> stage =
      stage_with(R"({"kind": "self", "at": [5, 0]}, {"kind": "wall", "at": [10, 0], "size": [4, 12]},
      {"kind": "wall", "at": [2, 8], "size": [8, 1]}, {"kind": "wall", "at": [20, 0], "size": [1, 12], "slick": true})");
};

TEST_F(ClimbAssistByAWall, UpTakesHoldFromALittleShortOfItButNotFromAfarNorOfASlickOne) {
  for (const float gap : {0.0F, 0.01F, 0.1F, 0.4F}) {
    EXPECT_EQ(stance_after({9.7F - gap, 0}, {}, {{Side::up}}, 15), Stance::clinging) << gap;
    EXPECT_EQ(stance_after({14.3F + gap, 0}, {}, {{Side::up}}, 15), Stance::clinging) << gap;
    EXPECT_EQ(stance_after({19.7F - gap, 0}, {}, {{Side::up}}, 15), Stance::standing) << gap;
  }
  EXPECT_EQ(stance_after({9, 0}, {}, {{Side::up}}, 15), Stance::standing);
}

TEST_F(ClimbAssistByAWall, ASelfStillLetsGoWhenItIsAskedTo) {
  EXPECT_EQ(stance_after({9.7F, 4}, Side::right, {{Side::left, 1}}, 9), Stance::falling);
  EXPECT_EQ(stance_after({9.7F, 4}, Side::right, {{Side::left, 1, 3}}, 6), Stance::falling) << "a tap";
  EXPECT_EQ(stance_after({9.7F, 4}, Side::right, {{Side::up, 1, 4}, {Side::left, 2}}, 28), Stance::falling);
  EXPECT_EQ(stance_after({5, 6.3F}, Side::up, {{Side::down, 1}}, 3), Stance::falling);
  EXPECT_EQ(stance_after({5, 6.3F}, Side::up, {{Side::right}, {Side::down, 3}}, 5), Stance::falling);
}

TEST_F(ClimbAssistByAWall, DownLeavesACeilingByAWallThatIsNearAndGoesOverALedgeThatItIsWalkingTo) {
  EXPECT_EQ(stance_after({9.2F, 6.3F}, Side::up, {{Side::right, 0, 6}, {Side::down, 3}}, 30),
            Stance::clinging);
  EXPECT_EQ(stance_after({12, 12}, {}, {{Side::right}, {Side::down, 4}}, 50), Stance::clinging);
  EXPECT_EQ(stance_after({12, 12}, {}, {{Side::right}}, 50), Stance::falling);
}

}  // namespace
}  // namespace story
