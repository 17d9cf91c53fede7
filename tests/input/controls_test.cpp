#include "story/input/controls.hpp"

#include "story/app/tick_clock.hpp"
#include "story/app/winding.hpp"
#include "story/level/level_file.hpp"
#include "story/sim/abilities.hpp"
#include "story/ui/wiring_layout.hpp"
#include "support/arena.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

class ControlsTest : public testing::Test {
 protected:
  Arena arena{R"({"kind": "self", "at": [5, 0]}, {"id": "switch", "kind": "switch", "at": [5, 1.2]},
                 {"id": "lamp", "kind": "lamp", "at": [12, 4]}, {"id": "blue", "kind": "lamp", "at": [18, 4], "circuit": 2},
                 {"kind": "stairs", "at": [4.5, 0]}, {"id": "upstairs", "kind": "stairs", "at": [4.5, 4]})",
              R"("kit": ["pistol", "clacker"])"};
  Camera camera = Camera::on(*arena.run().stage, design_screen, {});
  Input input;
  Controls controls;

  void key(SDL_Scancode code, bool down) {
    SDL_Event event{.type = down ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym = {.scancode = code};
    event.key.repeat = 0;
    input.take(event);
  }
  void tap(SDL_Scancode code) {
    key(code, true);
    key(code, false);
  }
  void button(Vec2 place, bool down, Uint8 which = SDL_BUTTON_LEFT) {
    const Vec2 pixel = camera.to_screen(place);
    input.take({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                           .button = which,
                           .x = static_cast<int>(pixel.x),
                           .y = static_cast<int>(pixel.y)}});
  }
  void click(Vec2 place, Uint8 which = SDL_BUTTON_LEFT) {
    button(place, true, which);
    button(place, false, which);
  }
  void end_frame() {
    controls.take(input, arena.run(), camera);
    input.begin_frame();
  }
  Command tick() {
    end_frame();
    Command command = controls.next(arena.run());
    for (const std::optional<Rewire> link : controls.take_rewires()) {
      if (link) command.rewires.push_back(*link);
    }
    arena.hold(command);
    return command;
  }
};

TEST_F(ControlsTest, ATapShorterThanATickWaitsForOneAndCountsOnce) {
  for (const SDL_Scancode code : {SDL_SCANCODE_D, SDL_SCANCODE_SPACE, SDL_SCANCODE_E}) tap(code);
  for (int frame = 0; frame < 3; ++frame) end_frame();
  EXPECT_TRUE(tick() == (Command{.x = 1, .hop = true, .use = arena["switch"]}));
  EXPECT_TRUE(tick() == Command{});
}

TEST_F(ControlsTest, AClickShorterThanATickStillPounces) {
  click({8, 2});
  tick();
  EXPECT_EQ(arena.self().stance, Stance::pouncing);
}

TEST_F(ControlsTest, AFullPounceLandsWhereThePointerIs) {
  button({20, 0}, true);
  for (int held = 0; held < 30; ++held) tick();
  button({20, 0}, false);
  for (int flown = 0; flown < 90; ++flown) tick();
  EXPECT_NEAR(arena.body().at.x, 20, 0.1);
}

TEST_F(ControlsTest, AKeyHeldFromBeforeALoadDoesNotEndThePause) {
  key(SDL_SCANCODE_D, true);
  end_frame();
  controls.reset();
  end_frame();
  EXPECT_FALSE(controls.has_fresh_input());
  tap(SDL_SCANCODE_A);
  end_frame();
  EXPECT_TRUE(controls.has_fresh_input());
}

TEST_F(ControlsTest, ADragOrTwoClicksNearTheNodesLinkAndARightClickCuts) {
  const Rewire link{arena["switch"], arena["lamp"]};
  tap(SDL_SCANCODE_TAB);
  button({5.8F, 2}, true);
  button({12.9F, 4.4F}, false);
  EXPECT_EQ(tick().rewires, std::vector{link});
  click({5, 1.4F}, SDL_BUTTON_RIGHT);
  EXPECT_EQ(tick().rewires, std::vector{Rewire{arena["switch"]}});
  click({5, 1.4F});
  EXPECT_TRUE(tick().rewires.empty());
  click({12, 4});
  EXPECT_EQ(tick().rewires, std::vector{link});
}

TEST_F(ControlsTest, ADragToNothingOrToAnotherCircuitChangesNothing) {
  tap(SDL_SCANCODE_TAB);
  for (const Vec2 end : {Vec2{25, 9}, Vec2{18, 4}}) {
    button({5, 1.4F}, true);
    button(end, false);
    EXPECT_TRUE(tick() == Command{});
    EXPECT_EQ(controls.wiring().cursor().source, Entity::none);
  }
}

TEST_F(ControlsTest, ALinkThatIsRefusedSaysWhyAndLinkingIsNoReasonToStartTheClock) {
  tap(SDL_SCANCODE_TAB);
  for (const auto& [end, why] :
       {std::pair{Vec2{18, 4}, "They are on different circuits"}, {Vec2{12, 4}, ""}}) {
    button({5, 1.4F}, true);
    button(end, false);
    end_frame();
    EXPECT_EQ(controls.take_refusal(), why);
    EXPECT_FALSE(controls.has_fresh_input());
  }
  EXPECT_EQ(controls.take_rewires().size(), 1);
}

TEST_F(ControlsTest, ACutThatIsOnNoDeviceSaysWhereToPoint) {
  tap(SDL_SCANCODE_TAB);
  click({12, 8}, SDL_BUTTON_RIGHT);
  end_frame();
  EXPECT_EQ(controls.take_refusal(), "To cut a link, point at the device that it starts from");
  EXPECT_TRUE(controls.take_rewires().empty());
}

TEST_F(ControlsTest, ThePounceButtonFiresWhileThePistolIsDrawn) {
  button({1, 1.4F}, true, SDL_BUTTON_RIGHT);
  EXPECT_EQ(tick().pistol, -1);
  click({1, 1.4F});
  tick();
  button({1, 1.4F}, false, SDL_BUTTON_RIGHT);
  EXPECT_EQ(tick().pistol, 0);
  EXPECT_EQ(arena.count(EventType::shot), 1);
  EXPECT_EQ(arena.count(EventType::pounce), 0);
}

TEST_F(ControlsTest, AClackerLandsWhereItsArcSaid) {
  click({10, 0}, SDL_BUTTON_MIDDLE);
  key(SDL_SCANCODE_C, true);
  tick();
  const PounceArc arc = controls.arc(arena.run()).value_or(PounceArc{});
  key(SDL_SCANCODE_C, false);
  for (int flown = 0; flown < 90; ++flown) tick();
  EXPECT_EQ(arena.run().world.bodies[arc.flyer].at, arc.path.at(arc.path.size() - 1));
  EXPECT_NEAR(arc.path.back().x, 10, 0.4);
}

TEST_F(ControlsTest, UpTakesTheStairs) {
  tap(SDL_SCANCODE_W);
  tick();
  EXPECT_EQ(arena.body().passage, arena["upstairs"]);
}

TEST_F(ControlsTest, OnePressOfUpTakesTheLiftAndDownDoesNothingAtItsFoot) {
  Arena lobby{
      R"({"kind": "self", "at": [5, 0]}, {"kind": "lift", "at": [5, 0]}, {"id": "top", "kind": "lift", "at": [5, 4]},
      {"kind": "wall", "at": [0, 3.6], "size": [20, 0.4]})"};
  const auto press = [&](SDL_Scancode code) {
    tap(code);
    for (Tick waited; waited < 5.0_s; ++waited) {
      end_frame();
      lobby.hold(controls.next(lobby.run()));
    }
  };
  press(SDL_SCANCODE_S);
  EXPECT_EQ(lobby.self().stance, Stance::standing);
  press(SDL_SCANCODE_W);
  EXPECT_EQ(lobby.self().stance, Stance::inside);
  EXPECT_TRUE(lobby.device("top").on) << "the car is there";
}

TEST_F(ControlsTest, ForesightSupposesTheLinkBeingDragged) {
  tap(SDL_SCANCODE_TAB);
  button({5, 1.4F}, true);
  click({12, 4}, SDL_BUTTON_MIDDLE);
  end_frame();
  EXPECT_EQ(controls.wiring().premise(arena.run().site()),
            (Premise{Rewire{arena["switch"], arena["lamp"]}, arena["switch"]}));
}

TEST_F(ControlsTest, TheKeyboardAloneAimsAPounceThatGoesWhereItsArcSaid) {
  const auto hold_for = [&](SDL_Scancode code, int ticks) {
    key(code, true);
    for (; ticks > 0; --ticks) {
      tick();
      input.begin_frame(tick_seconds);
    }
  };
  hold_for(SDL_SCANCODE_F, 40);
  const float ahead = controls.arc(arena.run())->path.back().x;
  hold_for(SDL_SCANCODE_J, 40);
  key(SDL_SCANCODE_J, false);
  tick();
  const Vec2 end = controls.arc(arena.run())->path.back();
  EXPECT_GT(ahead, 10);
  EXPECT_LT(end.x, 5);
  key(SDL_SCANCODE_F, false);
  tick();
  arena.wait(3.0_s);
  EXPECT_NEAR(arena.body().at.x, end.x, 0.3);
}

TEST_F(ControlsTest, TheKeyboardAloneLinksByHoppingBetweenDevices) {
  for (const SDL_Scancode code : {SDL_SCANCODE_I, SDL_SCANCODE_TAB, SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT,
                                  SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN})
    tap(code);
  EXPECT_TRUE(tick() == (Command{.rewires = {{arena["switch"], arena["lamp"]}}}))
      << "the other circuit is passed over";
}

TEST_F(ControlsTest, AHeldActionCanBeToggledAndAToggledOneHeld) {
  input.configure({.toggle_pounce = true, .toggle_wiring = false, .toggle_winding = true});
  click({12, 0});
  EXPECT_TRUE(tick().charge);
  click({12, 0});
  EXPECT_TRUE(tick().pounce);
  for (const bool down : {true, false}) {
    key(SDL_SCANCODE_TAB, down);
    end_frame();
    EXPECT_EQ(controls.is_wiring(), down);
  }
  for (const SDL_Scancode stop : {SDL_SCANCODE_Z, SDL_SCANCODE_D}) {
    tap(SDL_SCANCODE_Z);
    EXPECT_TRUE(input.is_winding(Action::rewind));
    tap(stop);
    EXPECT_FALSE(input.is_winding(Action::rewind));
  }
}

TEST(WiringTool, HopsReachEveryDeviceOfEveryMission) {
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    const story::Run run = story::Run::start(stage_in(file), Difficulty::standard);
    std::vector<WiringTool> frontier(1);
    frontier[0].lay_out(run.site(),
                        WiringLayout::of(*run.stage, design_screen, 1).framing(*run.stage, design_screen));
    std::set<Entity> reached;
    for (std::size_t next = 0; next < frontier.size(); ++next) {
      for (const Side side : {Side::left, Side::right, Side::up, Side::down}) {
        WiringTool tool = frontier[next];
        tool.hop(run, direction_of(side));
        if (reached.insert(tool.cursor().hovered).second) frontier.push_back(tool);
      }
    }
    for (const auto& [device, state] : run.world.devices)
      EXPECT_EQ(reached.contains(device), is_wired(run.site(), device))
          << file << run.stage->thing(device).id;
  }
}

TEST(TickClock, GivesSixtyTicksASecondAtAnyFrameRateAndCapsACatchUp) {
  for (const int rate : {24, 60, 144, 1000}) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 10 * rate; ++frame) ticks += clock.advance(1.0F / static_cast<float>(rate));
    EXPECT_NEAR(ticks + static_cast<double>(clock.blend()), 600, 0.01) << rate;
  }
  EXPECT_EQ(TickClock().advance(30), 6);
}

TEST(Winding, GoesFasterTheLongerItIsHeldAndStartsSlowAgain) {
  Winding winding;
  const auto second = [&](int way) {
    Tick moved;
    for (int frame = 0; frame < 60; ++frame) moved = moved + winding.advance(tick_seconds, way);
    return moved.count;
  };
  const int first = second(-1);
  EXPECT_LT(first, -60);
  EXPECT_LT(second(-1), 2 * first);
  EXPECT_EQ(second(0), 0);
  EXPECT_NEAR(second(-1), first, 1);
}

}  // namespace
}  // namespace story
