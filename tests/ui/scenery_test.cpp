// What is solid and what is open can be told apart in the picture.

#include <gtest/gtest.h>

#include "support/arena.hpp"
#include "support/colours.hpp"
#include "support/offscreen.hpp"

namespace story {
namespace {

class Scenery : public testing::Test, protected Offscreen {
 protected:
  /// The colours of a part of the world, three bytes to a pixel.
  std::string colours_of(const Box& part, const std::string& things, const std::string& pointed_at = "") {
    const auto stage = stage_with(R"({"kind": "self", "at": [50, 0]}, )" + things);
    const World world = opening_world(*stage, {});
    Shot shot{.site = {*stage, world},
              .camera = Camera::framing({{4, 0}, {22, 10}}, picture_size, {{}, picture_size})};
    if (!pointed_at.empty()) shot.wiring = WiringCursor{.hovered = stage->find(pointed_at)};
    painter.paint_still(stage, shot);
    const std::string picture = colours_on(canvas);
    const SDL_Rect rect = whole_pixels(shot.camera.to_screen(part));
    std::string colours;
    for (int y = rect.y; y < rect.y + rect.h; ++y)
      colours += picture.substr(3 * (y * static_cast<std::size_t>(picture_size.x) + rect.x), 3UL * rect.w);
    return colours;
  }

  static int brightest(const std::string& colours) {
    int most = 0;
    for (const unsigned char channel : colours) most = std::max<int>(most, channel);
    return most;
  }
};

TEST_F(Scenery, AGapBetweenTwoRoomsShowsTheBackWallAndNotTheSky) {
  const auto rooms = [](const std::string& size, const std::string& next) {
    return R"({"kind": "room", "at": [6, 0], "size": )" + size + R"(}, {"kind": "room", "at": )" + next +
           R"(, "size": [6, 3.6]})";
  };
  const Box hole{{8, 3.7F}, {10, 3.9F}};
  EXPECT_EQ(colours_of(hole, rooms("[6, 3.6]", "[6, 4]")), colours_of(hole, rooms("[6, 4]", "[6, 4]")));
  EXPECT_NE(colours_of(hole, rooms("[6, 3.6]", "[6, 5]")), colours_of(hole, rooms("[6, 4]", "[6, 4]")));
  const Box doorway{{12.1F, 0.5F}, {12.3F, 2}};
  EXPECT_EQ(colours_of(doorway, rooms("[6, 3.6]", "[12.4, 0]")),
            colours_of(doorway, rooms("[6.4, 3.6]", "[12.4, 0]")));
}

TEST_F(Scenery, AWallInADarkRoomHasEdgesBrighterThanTheRoom) {
  const std::string room = R"({"kind": "room", "at": [6, 0], "size": [12, 8]})";
  const std::string wall = R"(, {"kind": "wall", "at": [12, 3], "size": [0.6, 3]})";
  for (const float x : {12.0F, 12.6F}) {
    const Box edge = Box::around({x, 4.5F}, {0.1F, 0.5F});
    EXPECT_GT(brightest(colours_of(edge, room + wall)), brightest(colours_of(edge, room)) + 15) << x;
  }
}

TEST_F(Scenery, ALampsReachDoesNotPassDownTheSeamOfAFloor) {
  const auto floors = [](const std::string& walls) {
    return R"({"id": "lamp", "kind": "lamp", "at": [12, 7], "range": 7}, )" + walls;
  };
  const std::string whole = R"({"kind": "wall", "at": [2, 3.6], "size": [20, 0.4]})";
  const std::string seamed = R"({"kind": "wall", "at": [2, 3.6], "size": [10, 0.4]},
                                {"kind": "wall", "at": [12, 3.6], "size": [10, 0.4]})";
  const Box below{{11.5F, 1}, {12.5F, 3}};
  EXPECT_EQ(colours_of(below, floors(seamed), "lamp"), colours_of(below, floors(whole), "lamp"));
}

}  // namespace
}  // namespace story
