// No level, however it is wired, flashes more than three times a second. It is measured on drawn frames.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/arena.hpp"
#include "support/files.hpp"
#include "support/offscreen.hpp"
#include "support/puppet/flash_meter.hpp"
#include "support/puppet/puppet.hpp"

namespace story {
namespace {

constexpr int frames_a_second = 20;

struct Wiring {
  std::string name;
  std::string things;
  Tick pulse_every;  // Each device whose id starts with "x" gets a pulse in turn, one this often.
  int speed = 1;
  bool is_wiring_view = false;
  int pulses_each = 1;  // Before the next device has its turn.
};

std::ostream& operator<<(std::ostream& stream, const Wiring& wiring) { return stream << wiring.name; }

std::string repeated(int count, const std::function<std::string(int)>& thing) {
  std::string things;
  for (int index = 0; index < count; ++index) things += (index > 0 ? "," : "") + thing(index);
  return things;
}

std::string lamps(int count, int range) {
  return repeated(count, [=](int index) {
    return fmt::format(R"({{"id": "x{}", "kind": "lamp", "at": [{}, 7], "range": {}, "on": false}})", index,
                       12 + index, range);
  });
}

std::vector<Wiring> wirings() {
  const std::string door =
      R"({"kind": "lamp", "at": [19.5, 1.2], "range": 30}, {"id": "x0", "kind": "door", "at": [20, 0]},
                              {"kind": "wall", "at": [19.8, 2.4], "size": [0.4, 6]})";
  const auto grid = [](std::string_view kind) {
    return repeated(21, [=](int index) {
      return fmt::format(R"({{"id": "x{}", "kind": "{}", "at": [{}, {}]}})", index, kind, 13 + index % 7 * 2,
                         1 + index / 7 * 2);
    });
  };
  const std::string spinning =
      R"({"kind": "lamp", "at": [20, 7], "range": 30},
      {"id": "x0", "kind": "clacker", "at": [17, 0]}, {"id": "x1", "kind": "clacker", "at": [23, 0]},)" +
      repeated(3, [](int index) { return fmt::format(R"({{"kind": "guard", "at": [{}, 0]}})", 19 + index); });
  return {{"OneLamp", lamps(1, 30), 0.1_s},
          {"SlowLampsInTurn", lamps(5, 30), 0.1_s, 1, false, 2},
          {"SlowLampWoundFast", lamps(1, 30), 0.8_s, 8},
          {"DoorBeforeALamp", door, 0.1_s},
          {"Magnet", R"({"id": "x0", "kind": "magnet", "at": [10, 0], "size": [25, 8]})", 0.1_s},
          {"AlarmsWoundFast", grid("alarm"), Tick{1}, 4},
          {"SocketsWoundFast", grid("socket"), Tick{2}, 3},
          {"SpinningGuards", spinning, 0.1_s},
          {"LampsInWiringView", lamps(3, 30), Tick{2}, 1, true}};
}

/// Draws a wiring, with time passing or as a row of stills, which nothing limits.
class Film {
 public:
  enum class Style { stills, moving, calm };

  static FlashMeter of(const Wiring& wiring, Style style, int frames = 3 * frames_a_second) {
    constexpr Vec2 screen{320, 180};
    const auto stage =
        stage_with(R"({"kind": "self", "at": [1, 12]}, {"kind": "wall", "at": [0, 8], "size": [41, 0.4]},
        {"kind": "room", "at": [0, 0], "size": [41, 8]},)" +
                   wiring.things);
    std::vector<Entity> pulsed;
    while (stage->find(fmt::format("x{}", pulsed.size())) != Entity::none)
      pulsed.push_back(stage->find(fmt::format("x{}", pulsed.size())));

    Offscreen offscreen{{320, 180}};
    Painter& painter = offscreen.painter;
    painter.is_calm = style == Style::calm;
    Run run = Run::start(stage, Difficulty::standard);
    FlashMeter meter{frames_a_second};
    for (int frame = 0; frame < frames; ++frame) {
      Shot shot{run.site(), Camera::on(*stage, screen, {20, 4})};
      if (wiring.is_wiring_view) shot.wiring.emplace();
      painter.pass_time(1.0F / frames_a_second);
      style == Style::stills ? painter.paint_still(stage, shot) : painter.paint(stage, shot);
      meter.add(offscreen.canvas);
      for (int tick = 0; tick < wiring.speed * ticks_per_second / frames_a_second; ++tick) {
        const Entity next =
            pulsed[run.world.tick.count / wiring.pulse_every.count / wiring.pulses_each % pulsed.size()];
        if (run.world.tick.is_multiple_of(wiring.pulse_every)) send_pulse(run.world, next);
        run.play({});
      }
    }
    return meter;
  }
};

class Flashes : public testing::TestWithParam<Wiring> {};

TEST_P(Flashes, StayWithinTheGuideline) {
  EXPECT_GT(Film::of(GetParam(), Film::Style::stills).worst_share(), FlashMeter::allowed_share)
      << "the control";
  EXPECT_LT(Film::of(GetParam(), Film::Style::moving).worst_share(), FlashMeter::allowed_share / 2);
}

INSTANTIATE_TEST_SUITE_P(Wirings, Flashes, testing::ValuesIn(wirings()),
                         [](const auto& wiring) { return wiring.param.name; });

TEST(Lighting, OneChangeShowsAtOnceOrWithReducedFlashesFades) {
  const Wiring once{"", lamps(1, 30), 9.0_s};
  const FlashMeter exact = Film::of(once, Film::Style::stills, 20);
  EXPECT_FLOAT_EQ(Film::of(once, Film::Style::moving, 20).steepest_step(), exact.steepest_step());
  const FlashMeter calm = Film::of(once, Film::Style::calm, 20);
  EXPECT_LT(calm.steepest_step(), exact.steepest_step() / 4);
  EXPECT_NEAR(calm.luminance(), exact.luminance(), 0.001);
}

TEST(Lighting, ALoopedLampInTheRealGameDoesNotFlash) {
  const TempFolder home;
  home.write("settings.json", R"({"window_width": 640, "window_height": 360})");
  Puppet::work_unseen();
  Puppet game{home.path(), Opening::level, source_file("tests/faults/flash.json")};
  game.wait(1);
  FlashMeter meter{30};
  int switchings = 0;
  bool was_on = true;
  game.on_frame = [&] {
    meter.add(game.window.canvas());
    const bool is_on = game.run().world.devices[game.run().stage->find("lamp")].on;
    if (std::exchange(was_on, is_on) != is_on) ++switchings;
  };
  game.tap({SDL_SCANCODE_E});
  game.wait(0.23F);
  game.tap({SDL_SCANCODE_E});
  game.wait(2);
  EXPECT_GT(switchings, 16);
  EXPECT_LT(meter.worst_share(), FlashMeter::allowed_share / 2);
}

}  // namespace
}  // namespace story
