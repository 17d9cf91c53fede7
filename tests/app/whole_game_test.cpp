#include <set>

#include "story/history/score.hpp"
#include "support/colours.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/puppet/game_test.hpp"

namespace story {
namespace {

class WholeGame : public GameTest {
 protected:
  Puppet& launch(const std::string& settings = "", const std::string& mission = "") {
    quit();
    if (!settings.empty()) write_settings(home, settings);
    return launch_in(home, mission.empty() ? Opening::title : Opening::level,
                     source_file("levels/missions/" + mission + ".json"));
  }
};

TEST_F(WholeGame, IsWonFromTheTitleScreenWithAGamepadAlone) {
  constexpr auto a = SDL_CONTROLLER_BUTTON_A;
  constexpr auto b = SDL_CONTROLLER_BUTTON_B;
  constexpr auto y = SDL_CONTROLLER_BUTTON_Y;
  Puppet& game = launch();
  VirtualPad pad{game};
  pad.tap({SDL_CONTROLLER_BUTTON_DPAD_DOWN, a, y, a});
  game.until("Late Edition: messages");
  pad.tap({b});
  game.until("waiting");

  const auto is_open = [&] { return game.run().world.devices[game.run().stage->find("fire-door")].on; };
  WiringTool shadow;
  pad.tap({y});
  for (const char* device : {"canteen-sensor", "fire-door"}) {
    pad.hop_to(device, shadow);
    pad.tap({a});
    shadow.take({Action::link, true}, game.run().site());
  }
  pad.hop_to("canteen-sensor", shadow);
  pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
  game.until(is_open, "the watchman to trip his sensor");
  pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, false);
  pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  pad.tap({y});
  pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);

  pad.walk_to(6);
  pad.pounce_to({7.7F, 5.8F});
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
  game.until([&] { return game.self().stance == Stance::standing; }, "the top of the wall");
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
  pad.walk_to(16);
  pad.pounce_to({22, 12});
  pad.walk_to(37.9F);
  game.until_landed();
  pad.walk_to(33.3F);
  pad.tap({SDL_CONTROLLER_BUTTON_X});
  game.wait(1);
  pad.walk_to(39.4F);
  game.until("won");
  pad.tap({a, b});
  game.until("Missions");
  EXPECT_TRUE(says(contents_of(home.path() / "progress.json"), "best_ticks"));
  EXPECT_EQ(game.messages.str(), "");
}

TEST_F(WholeGame, PausesWhenTheGamepadIsPulledOutOrTheFocusIsLost) {
  Puppet& game = launch("", "01-bad-debts");
  {
    VirtualPad pad{game};
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    game.wait(0.2F);
  }
  game.until("paused");
  VirtualPad another{game};
  another.tap({SDL_CONTROLLER_BUTTON_START});
  game.wait(0.3F);
  EXPECT_EQ(game.self().steering, Vec2{}) << "the first one's stick has been let go";

  SDL_Event lost{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
  SDL_PushEvent(&lost);
  game.wait(0.1F);
  EXPECT_TRUE(game.is_in("paused"));
}

TEST_F(WholeGame, ANumberSelectsARecordedSelfBeforeItRecordsOverIt) {
  Puppet& game = launch("", "04-leg-up");
  const auto hop_and_change = [&](SDL_Scancode skip) {
    game.tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_Q});
    game.until("rewinding");
    game.tap({skip});
    game.until("choosing a self");
  };
  hop_and_change(SDL_SCANCODE_X);
  game.tap({SDL_SCANCODE_2});
  EXPECT_EQ(game.run().played, 1U);
  hop_and_change(SDL_SCANCODE_X);
  game.tap({SDL_SCANCODE_1});
  EXPECT_TRUE(game.is_in("choosing a self"));
  game.tap({SDL_SCANCODE_1});
  EXPECT_EQ(game.run().played, 0U);
  hop_and_change(SDL_SCANCODE_2);
  game.tap({SDL_SCANCODE_RETURN});
  EXPECT_EQ(game.run().played, 1U);
}

TEST_F(WholeGame, TheMapOffersToContinueAMissionThatWasLeft) {
  Puppet& game = launch("", "01-bad-debts");
  game.tap({SDL_SCANCODE_D});
  game.wait(6);
  game.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  game.until("Missions");
  game.tap({SDL_SCANCODE_RETURN});
  game.until("Carry on?");
  game.tap({SDL_SCANCODE_RETURN});
  game.until("waiting");
  EXPECT_GE(game.run().world.tick, 6.0_s);
}

TEST_F(WholeGame, KeepsAKeyThatWasReboundInTheSettings) {
  Puppet& first = launch();
  first.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  first.until("Settings");
  first.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_P});

  Puppet& second = launch("", "01-bad-debts");
  const float start = second.feet().x;
  second.tap({SDL_SCANCODE_D});
  EXPECT_EQ(second.feet().x, start);
  second.tap({SDL_SCANCODE_P});
  EXPECT_GT(second.feet().x, start);
}

TEST_F(WholeGame, SlowsByTheSpeedSettingAndToATenthOfThatInWiringView) {
  Puppet& game = launch(R"(, "game_speed": 50, "slow_wiring": true)", "01-bad-debts");
  const auto ticks_in = [&](float seconds) {
    const Tick before = game.run().world.tick;
    game.wait(seconds);
    return (game.run().world.tick - before).count;
  };
  EXPECT_NEAR(ticks_in(1), 30, 1);
  game.tap({SDL_SCANCODE_TAB});
  Puppet::key(SDL_SCANCODE_X, true);
  EXPECT_NEAR(ticks_in(2), 6, 1);
}

TEST_F(WholeGame, HoldsTheClockWhileThePlayerThinksAndRunsItWhileAChainPlaysOut) {
  Puppet& game = launch("", "02-late-edition");
  const auto device = [&](const char* id) { return game.run().world.devices[game.run().stage->find(id)]; };
  game.walk_to(game.place_of("porch-switch").x);
  game.tap({SDL_SCANCODE_TAB});
  const Tick opened = game.run().world.tick;
  game.drag("porch-switch", "lobby-lamp");
  game.drag("porch-switch", "porch-light");
  game.drag("porch-light", "front-door");
  game.drag("front-door", "lobby-lamp");
  game.tap({SDL_SCANCODE_U});
  game.wait(5);
  EXPECT_EQ(game.run().world.tick, opened);
  EXPECT_TRUE(device("porch-light").links.lead_to(game.run().stage->find("front-door")));

  game.tap({SDL_SCANCODE_E});
  game.wait(5);
  EXPECT_TRUE(device("front-door").on);
  EXPECT_TRUE(device("lobby-lamp").on) << "that link was undone";
  EXPECT_LT(game.run().world.tick - opened, 0.5_s);
  EXPECT_EQ(device("porch-switch").pulsed, opened + Tick{1}) << "the links took no tick of their own";
  EXPECT_EQ(score_of(game.run()).links, 1) << "the switch ended up linked as it began";

  const Tick watched = game.run().world.tick;
  game.tap({SDL_SCANCODE_TAB});
  game.wait(1);
  EXPECT_NEAR((game.run().world.tick - watched).seconds(), 1, 0.1);
}

TEST_F(WholeGame, ALinkLeavesAStoppedClockStoppedAndIsKeptWhenTheGameIsClosed) {
  Puppet& game = launch("", "04-leg-up");
  game.tap({SDL_SCANCODE_TAB});
  game.drag("bay-switch", "socket");
  game.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
  game.wait(1);
  EXPECT_TRUE(game.is_in("waiting"));
  EXPECT_EQ(game.run().world.tick, Tick{});

  Puppet& again = launch();
  again.tap({SDL_SCANCODE_RETURN});
  const Stage& stage = *again.run().stage;
  EXPECT_TRUE(again.run().world.devices[stage.find("bay-switch")].links.lead_to(stage.find("socket")));
}

TEST_F(WholeGame, StillTakesInputAfterAMinuteOfFailingToFindASoundDevice) {
  Puppet& game = launch("", "01-bad-debts");
  game.frame_seconds = 0.1F;
  game.wait(60);
  game.tap({SDL_SCANCODE_ESCAPE});
  EXPECT_TRUE(game.is_in("paused"));
}

TEST_F(WholeGame, ZoomsPansAndShowsTheWholeLevelByMouseByKeysAndByPad) {
  Puppet& game = launch("", "20-night-shift");
  VirtualPad pad{game};
  struct Way {
    std::function<void()> zoom_in, pan_right, whole_level;
  };
  const auto for_a_while = [&](const std::function<void(bool)>& hold) {
    hold(true);
    game.wait(0.5F);
    hold(false);
  };
  const Way by_mouse{[&] { game.wheel(1); },
                     [&] {
                       game.drag_view({500, 150}, {200, 150});
                     },
                     [&] { game.tap({SDL_SCANCODE_M}); }};
  const Way by_keys{[&] { game.tap({SDL_SCANCODE_EQUALS}); },
                    [&] { for_a_while([](bool is_down) { Puppet::key(SDL_SCANCODE_L, is_down); }); },
                    by_mouse.whole_level};
  const Way by_pad{
      [&] {
        pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSTICK, true);
        pad.tap({SDL_CONTROLLER_BUTTON_DPAD_UP});
        pad.hold(SDL_CONTROLLER_BUTTON_RIGHTSTICK, false);
      },
      [&] { for_a_while([&](bool is_down) { pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, is_down ? 1 : 0); }); },
      [&] { pad.tap({SDL_CONTROLLER_BUTTON_RIGHTSTICK}); }};
  const auto after = [&](const std::function<void()>& action) {
    action();
    game.wait(0.4F);
    return *game.window.camera();
  };
  const Box puzzle = puzzle_bounds(*game.run().stage);
  for (const Way& way : {by_mouse, by_keys, by_pad}) {
    for (const char* view : {"playing", "wiring"}) {
      SCOPED_TRACE(view);
      if (!game.is_in(view)) game.tap({SDL_SCANCODE_TAB});
      const Camera first = after([] {});
      const Camera nearer = after(way.zoom_in);
      EXPECT_GT(nearer.metre, first.metre);
      EXPECT_GT(after(way.pan_right).centre.x, nearer.centre.x + 2);
      EXPECT_EQ(after(way.whole_level).view().clipped(puzzle), puzzle);
      EXPECT_EQ(after(way.whole_level).metre, nearer.metre);
      game.tap({SDL_SCANCODE_MINUS});
    }
  }
}

TEST_F(WholeGame, SkipsToJustBeforeAnEarlierSelfsNextMomentByKeyAndByPad) {
  const Path level = home.write("pair.json", R"({"format": 1, "name": "Pair", "size": [30, 8], "things": [
      {"id": "switch", "kind": "switch", "at": [4, 1.2]}, {"kind": "exit", "at": [28, 0]},
      {"kind": "self", "at": [4, 0]}, {"kind": "self", "at": [10, 0]}]})");
  Puppet::work_unseen();
  Puppet game{home.path(), Opening::level, level};
  game.frame_seconds = 0.1F;
  std::vector<Tick> presses;
  for (int press = 0; press < 2; ++press) {
    for (int skip = 0; skip < 4; ++skip) game.tap({SDL_SCANCODE_N});
    game.tap({SDL_SCANCODE_E});
    presses.push_back(game.run().world.devices[game.run().stage->find("switch")].pulsed);
  }
  EXPECT_GT(presses[1], 40.0_s);
  game.tap({SDL_SCANCODE_Q, SDL_SCANCODE_SPACE, SDL_SCANCODE_2});
  game.until("waiting");

  VirtualPad pad{game};
  game.tap({SDL_SCANCODE_N});
  game.wait(0.3F);
  EXPECT_NEAR((presses[0] - game.run().world.tick).seconds(), 1.3, 0.3);
  pad.tap({SDL_CONTROLLER_BUTTON_B});
  game.wait(0.3F);
  EXPECT_NEAR((presses[1] - game.run().world.tick).seconds(), 1.3, 0.3);
}

TEST_F(WholeGame, StartsWithANoticeIfAnythingInTheSettingsIsWrong) {
  for (const auto& [damage, cause, remedy] :
       {std::tuple{",,", "settings.json", "starts afresh"},
        {R"(, "volume": 900)", "volume", "The other settings are used"},
        {R"(, "controls": {"hop": ["Any key"]})", "Any key", "The other settings are used"}}) {
    const Puppet& game = launch(damage);
    EXPECT_TRUE(says(game.messages.str(), cause));
    EXPECT_TRUE(says(game.messages.str(), remedy));
  }
}

TEST_F(WholeGame, DrawsTheSamePictureAfterTheRendererHasLostItsTextures) {
  Puppet& game = launch("", "04-leg-up");
  std::string picture;
  game.wait(0.5F);
  game.on_frame = [&] { picture = colours_on(game.window.canvas()); };
  game.frame_seconds = 0;
  game.frame();
  const std::string before = picture;
  SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
  SDL_PushEvent(&reset);
  game.frame();
  EXPECT_TRUE(picture == before);
  EXPECT_GT(std::set(picture.begin(), picture.end()).size(), 200);
}

}  // namespace
}  // namespace story
