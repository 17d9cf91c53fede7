// Holds the drawn picture against the rule of sight.

#include <random>

#include <gtest/gtest.h>

#include "story/level/level_file.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "support/arena.hpp"
#include "support/colours.hpp"
#include "support/files.hpp"
#include "support/offscreen.hpp"

namespace story {
namespace {

struct SightTally {
  int seen = 0;
  int seen_unmarked = 0;
  int unseen = 0;
  int unseen_marked = 0;
  Vec2 example;
};

class SightMarks : public testing::Test, protected Offscreen {
 protected:
  /// A mark is what differs between the frame and the same one drawn without sight.
  void draw(const std::shared_ptr<const Stage>& stage, const World& world, bool is_wiring,
            bool shows_sight = true) {
    camera = Camera::framing(stage->extent(), picture_size, {{}, picture_size});
    for (std::string* picture : {&marked, &bare}) {
      painter.paint_still(stage, {.site = {*stage, world},
                                  .camera = camera,
                                  .wiring = is_wiring ? std::optional(WiringCursor{}) : std::nullopt,
                                  .shows_outlines = false,
                                  .shows_sight = shows_sight && picture == &marked});
      *picture = colours_on(canvas);
    }
  }

  /// Whether the body touches a mark that is thicker than the dashes which lead across the dark.
  bool is_marked(const Box& body) const {
    constexpr int least_contrast = 20;  // Over the three channels.
    constexpr int least_thickness = 3;
    const SDL_Rect rect =
        whole_pixels(camera.to_screen(body).grown({1, least_thickness}).clipped({{}, picture_size}));
    for (int x = rect.x; x < rect.x + rect.w; ++x) {
      for (int y = rect.y, thickness = 0; y < rect.y + rect.h; ++y) {
        const auto first = 3 * static_cast<std::size_t>(y * static_cast<int>(picture_size.x) + x);
        int contrast = 0;
        for (std::size_t byte = first; byte < first + 3; ++byte)
          contrast +=
              std::abs(static_cast<unsigned char>(marked[byte]) - static_cast<unsigned char>(bare[byte]));
        thickness = contrast >= least_contrast ? thickness + 1 : 0;
        if (thickness == least_thickness) return true;
      }
    }
    return false;
  }

  float between(float low, float high) {
    return mix(low, high, static_cast<float>(random() % 10'000) / 10'000);
  }

  /// Lamps and doors any way, and each guard somewhere along his floor.
  World shuffled(const Stage& stage) {
    World world = opening_world(stage, {});
    for (const Trait trait : {Trait{Emission::light}, Trait{Emission::passage}}) {
      for (const Entity device : stage.all(trait)) world.devices[device].on = random() % 2 == 0;
    }
    for (auto& [entity, guard] : world.guards) {
      const Site site{stage, world};
      guard.facing = random() % 2 == 0 ? Facing::left : Facing::right;
      Body& body = world.bodies[entity];
      body.was = body.at += slide(site, site.box(entity), {between(-5, 5), 0});
    }
    return world;
  }

  /// In the air, on a floor or on a ceiling, for a `pose` of 0, 1 or 2.
  std::optional<Box> random_self(const Site& site, const Eye& eye, int pose) {
    Box body =
        Box::standing(eye.at + Vec2{between(0.3F, 16.5F) * direction_of(eye.facing), between(-5, 3.5F)},
                      info(Kind::self).footprint);
    if (!is_clear(site, body) || body.clipped(site.stage.extent()) != body) return std::nullopt;
    if (pose == 1) body = body.moved(slide(site, body, {0, -4}));
    if (pose == 2 && free_travel(site, body, Side::up, 4) < 4) {
      body = body.moved(slide(site, body, {0, 4}));
      body.low.y = body.high.y - tuning::ceiling_profile;
    }
    // A guard hides the marks behind it, as it would the self.
    if (is_hidden(site, body)) return std::nullopt;
    return body;
  }

  /// Selves all over each watcher's field.
  void tally(const Site& site, SightTally& counts) {
    std::vector<Eye> eyes;
    for (const Trigger trigger : {Trigger::guards_aim, Trigger::sight}) {
      for (const Entity watcher : site.stage.all(trigger)) eyes.push_back(eye_of(site, watcher));
    }
    for (const Eye& eye : eyes) {
      for (int trial = 0; trial < 600; ++trial) {
        const std::optional<Box> placed = random_self(site, eye, trial % 3);
        if (!placed) continue;
        const Box body = *placed;
        const bool is_seen =
            std::ranges::any_of(eyes, [&](const Eye& any) { return glimpse(site, any, body).has_value(); });
        ++(is_seen ? counts.seen : counts.unseen);
        if (is_seen == is_marked(body)) continue;
        ++(is_seen ? counts.seen_unmarked : counts.unseen_marked);
        if (is_seen) counts.example = body.feet();
      }
    }
  }

  static bool is_hidden(const Site& site, const Box& body) {
    return std::ranges::any_of(site.stage.guards(), [&](Entity guard) {
      return site.box(guard).grown({0.3F, 0.2F}).overlaps(body);
    });
  }

  std::mt19937 random{16};
  Camera camera;
  std::string marked;
  std::string bare;
};

TEST_F(SightMarks, NoSelfIsSeenFromAPlaceThatIsNotMarkedAndFewSafePlacesAre) {
  SightTally all;
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    const auto stage = stage_in(file);
    for (int round = 0; round < 4; ++round) {
      const World world = round == 0 ? opening_world(*stage, {}) : shuffled(*stage);
      draw(stage, world, false);
      const int before = all.seen_unmarked;
      tally({*stage, world}, all);
      EXPECT_EQ(all.seen_unmarked, before)
          << stage->level().name << ", round " << round << ", at " << all.example.x << ", " << all.example.y;
    }
  }
  RecordProperty("seen", all.seen);
  RecordProperty("unseen", all.unseen);
  RecordProperty("unseen_marked", all.unseen_marked);
  EXPECT_GT(all.seen, 10'000);
  EXPECT_LT(all.unseen_marked, all.unseen / 5);
}

TEST_F(SightMarks, PointingAtADeviceMarksTheEdgeOfItsReach) {
  const auto stage =
      stage_with(R"({"kind": "self", "at": [1, 0]}, {"id": "alarm", "kind": "alarm", "at": [5, 2]},
      {"id": "lamp", "kind": "lamp", "at": [40, 3], "on": false, "range": 6},
      {"id": "clacker", "kind": "clacker", "at": [40, 0]})");
  const World world = opening_world(*stage, {});
  camera = Camera::framing(stage->extent(), picture_size, {{}, picture_size});
  for (const auto& [id, edge] : {std::pair{"alarm", 25.0F}, {"lamp", 46.0F}, {"clacker", 48.0F}}) {
    for (std::string* picture : {&marked, &bare}) {
      const WiringCursor cursor{.hovered = picture == &marked ? stage->find(id) : Entity::none};
      painter.paint_still(stage, {.site = {*stage, world}, .camera = camera, .wiring = cursor});
      *picture = colours_on(canvas);
    }
    EXPECT_TRUE(is_marked(Box::standing({edge, 2}, {0.4F, 1.5F}))) << id;
    EXPECT_FALSE(is_marked(Box::standing({edge + 0.8F, 2}, {0.4F, 1.5F}))) << id;
  }
}

TEST_F(SightMarks, TheDropThroughTheGapInTheFirstMissionIsMarkedInBothViewsAndIsNotWithoutThem) {
  const auto stage = stage_in(source_file("levels/missions/01-bad-debts.json"));
  World world = opening_world(*stage, {});
  const Entity watchman = stage->find("watchman");
  world.guards[watchman].facing = Facing::right;
  world.bodies[watchman].at = world.bodies[watchman].was = {22, 4};
  const Site site{*stage, world};
  const Box falling = Box::standing({35.9F, 7}, info(Kind::self).footprint);
  const Box landed = Box::standing({33, 4}, info(Kind::self).footprint);
  ASSERT_TRUE(glimpse(site, eye_of(site, watchman), falling));
  ASSERT_FALSE(glimpse(site, eye_of(site, watchman), landed));
  for (const bool is_wiring : {false, true}) {
    draw(stage, world, is_wiring);
    EXPECT_TRUE(is_marked(falling));
    EXPECT_FALSE(is_marked(landed));
  }
  draw(stage, world, false, false);
  EXPECT_FALSE(is_marked(falling));
}

}  // namespace
}  // namespace story
