#include "story/input/bindings.hpp"

#include <nlohmann/json.hpp>

#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

constexpr Control space_bar = Control::key(SDL_SCANCODE_SPACE);
constexpr Control e_key = Control::key(SDL_SCANCODE_E);

TEST(Bindings, EveryActionHasAKeyAndCanBeGivenAnother) {
  for (std::size_t index = 0; index < rebindable_actions; ++index) {
    const auto action = static_cast<Action>(index);
    Bindings bindings;
    EXPECT_TRUE(bindings.first(action, Medium::keyboard)) << name_of(action);
    for (const Control control : {Control::key(SDL_SCANCODE_SEMICOLON), Control::mouse(4),
                                  Control::button(SDL_CONTROLLER_BUTTON_PADDLE1)}) {
      EXPECT_EQ(bindings.rebind(action, control), std::nullopt);
      EXPECT_EQ(Bindings(bindings.changes()).actions_of(control), std::vector{action});
    }
  }
}

TEST(Bindings, AClashIsSettledByAnExchangeOrElseRefused) {
  Bindings bindings;
  bindings.rebind(Action::hop, e_key);
  EXPECT_EQ(bindings.actions_of(e_key), std::vector{Action::hop});
  EXPECT_EQ(bindings.actions_of(space_bar), (std::vector{Action::use, Action::confirm}));
  bindings.rebind(Action::shop, e_key);
  EXPECT_EQ(bindings.actions_of(e_key), (std::vector{Action::hop, Action::shop}))
      << "no screen listens for both";

  const ControlNames before = bindings.changes();
  EXPECT_EQ(bindings.rebind(Action::hint, Control::button(SDL_CONTROLLER_BUTTON_Y)), Action::wires);
  EXPECT_EQ(bindings.changes(), before);
}

TEST(Bindings, NoExchangeMakesAnotherClash) {
  Bindings bindings;
  EXPECT_EQ(bindings.rebind(Action::back, Control::key(SDL_SCANCODE_R)), Action::restart)
      << "Esc also pauses";
  EXPECT_EQ(bindings.rebind(Action::back, Control::key(SDL_SCANCODE_TAB)), Action::wires);
  EXPECT_EQ(bindings.changes(), ControlNames{});

  EXPECT_EQ(bindings.rebind(Action::pause, Control::key(SDL_SCANCODE_P)), std::nullopt);
  EXPECT_EQ(bindings.rebind(Action::pause, Control::key(SDL_SCANCODE_ESCAPE)), std::nullopt);
  EXPECT_EQ(bindings.changes(), ControlNames{});
}

TEST(Bindings, AreReadInAnyCaseAndAnUnknownNameIsNamed) {
  const Bindings bindings{{{"Hop", {"left shift", "PAD +RightTrigger"}}}};
  EXPECT_EQ(bindings.of(Action::hop), (std::vector{Control::key(SDL_SCANCODE_LSHIFT),
                                                   Control::axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)}));
  EXPECT_TRUE(says(error_from([] { Bindings(ControlNames{{"fly", {}}}).changes(); }), "\"fly\""));
}

TEST(Settings, EveryStepOfEveryOptionSurvivesTheFileAndTheStepsGoRound) {
  for (const Option& option : every_option()) {
    Settings settings;
    for (std::size_t step = 0; step < std::max<std::size_t>(option.steps.size(), 2); ++step) {
      const Settings before = settings;
      option.adjust(settings, 1);
      EXPECT_NE(option.shown(settings), option.shown(before)) << option.key;
      EXPECT_EQ(Settings::from_json(settings.to_json()), settings) << option.key;
      Settings back = settings;
      option.adjust(back, -1);
      EXPECT_EQ(back, before) << option.key;
    }
    EXPECT_EQ(settings, Settings{}) << option.key;
  }
}

}  // namespace
}  // namespace story
