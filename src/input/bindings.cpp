#include "story/input/bindings.hpp"

#include <algorithm>
#include <iterator>

namespace story {
namespace {

/// Two actions can share a control only if no screen listens for both.
enum Listeners : unsigned {
  in_play = 1U,
  in_wiring = 2U,
  in_time_menus = 4U,
  on_the_map = 8U,
  in_the_shop = 16U,
  in_lists = 32U,
  in_replays = 64U,
  in_missions = in_play | in_wiring,
  in_menus = in_time_menus | on_the_map | in_the_shop | in_lists | in_replays,
  everywhere = in_missions | in_menus
};

struct Declaration {
  std::string_view label;
  unsigned listeners;
  std::vector<std::string_view> controls;  // Prompts show the first of each medium.
  bool yields = false;  // It goes without a default control that the player has given to something else.
};
constexpr bool gives_way = true;

/// In the order of Action.
const Declaration& declaration_of(Action action) {
  static const std::vector<Declaration> declarations{
      {"Left", everywhere, {"A", "Left", "Pad -leftx", "Pad dpleft"}},
      {"Right", everywhere, {"D", "Right", "Pad +leftx", "Pad dpright"}},
      {"Up", everywhere, {"W", "Up", "Pad -lefty", "Pad dpup"}},
      {"Down", everywhere, {"S", "Down", "Pad +lefty", "Pad dpdown"}},
      {"Hop", in_play, {"Space", "Pad a"}},
      {"Pounce, punch, fire", in_play, {"Mouse 1", "F", "Pad +righttrigger"}},
      {"Aim or look left", in_missions, {"J", "Pad -rightx"}},
      {"Aim or look right", in_missions, {"L", "Pad +rightx"}},
      {"Aim harder, look up", in_missions, {"I", "Pad -righty"}},
      {"Aim softer, look down", in_missions, {"K", "Pad +righty"}},
      {"Use", in_missions, {"E", "Pad x"}},
      {"Draw the pistol", in_play, {"Mouse 3", "V", "Pad +lefttrigger"}},
      {"Throw a clacker", in_play, {"C", "Pad leftstick"}},
      {"Wiring view", in_missions, {"Tab", "Pad y"}},
      {"Link", in_wiring, {"Mouse 1", "Return", "F", "Pad a", "Pad +righttrigger"}},
      {"Cut", in_wiring, {"Mouse 3", "V", "Delete", "Pad +lefttrigger"}},
      {"Undo a link", in_wiring, {"U", "Backspace", "Pad leftstick"}, gives_way},
      {"Rewind", in_missions | in_time_menus | in_replays, {"Z", "Pad leftshoulder"}},
      {"Fast-forward", in_missions | in_replays, {"X", "Pad rightshoulder"}},
      {"Skip to the next moment", in_missions, {"N", "Pad b"}, gives_way},
      {"Zoom in", in_missions, {"=", "Keypad +"}, gives_way},
      {"Zoom out", in_missions, {"-", "Keypad -"}, gives_way},
      {"See the whole level", in_missions, {"M", "Pad rightstick"}, gives_way},
      {"Drag the view", in_missions, {"Mouse 2", "Left Shift"}, gives_way},
      {"Change self", in_missions | in_time_menus, {"Q", "Pad back"}},
      {"Hint", in_missions, {"H"}},
      {"Race your best", in_missions, {"G"}},
      {"Quicksave", in_missions | in_time_menus, {"F5"}},
      {"Quickload", in_missions | in_time_menus, {"F9"}},
      {"Pause", in_missions | in_time_menus, {"Escape", "Pad start"}},
      {"Level editor", everywhere, {"F1"}},
      {"Fullscreen", everywhere, {"F11"}},
      {"Choose, in a menu", in_menus, {"Return", "Keypad Enter", "Space", "Pad a"}},
      {"Go back, or cancel", everywhere, {"Escape", "Pad b"}},
      {"Restart", in_time_menus, {"R", "Pad y"}},
      {"All saves", in_time_menus, {"L", "Pad x"}},
      {"Take over", in_replays, {"T", "Pad x"}},
      {"Read messages again", on_the_map, {"M", "Pad x"}},
      {"Skip a mission", on_the_map, {"K", "Pad y"}},
      {"Visit the shop", on_the_map, {"B", "Pad rightshoulder"}},
      {"Hand gear back", in_the_shop, {"U", "Backspace", "Pad x"}},
      {"New level", in_lists, {"N"}},
      {"Show a level's file", in_lists, {"F"}},
      {"More to do with a level", in_lists, {"M", "Pad y"}, gives_way},
      {"Copy as a link", in_lists | in_replays, {"C", "Pad leftstick"}, gives_way},
      {"Pick 1", in_menus, {"1", "Keypad 1"}},
      {"Pick 2", in_menus, {"2", "Keypad 2"}},
      {"Pick 3", in_menus, {"3", "Keypad 3"}},
      {"Pick 4", in_menus, {"4"}},
      {"Pick 5", in_menus, {"5"}},
      {"Pick 6", in_menus, {"6"}},
      {"Click", in_menus, {"Mouse 1"}},
      {"Paste", in_lists, {}},
  };
  return declarations.at(static_cast<std::size_t>(action));
}

/// Go back shares its controls: it cancels what can be cancelled, and otherwise Esc pauses and B skips.
bool clash(Action a, Action b) {
  const auto is_fallback = [](Action action) {
    return action == Action::pause || action == Action::next_moment;
  };
  const bool are_partners = (a == Action::back && is_fallback(b)) || (b == Action::back && is_fallback(a));
  return a != b && !are_partners && (declaration_of(a).listeners & declaration_of(b).listeners) != 0;
}

std::vector<Control> controls_called(const auto& names) {
  std::vector<Control> controls(names.size());
  std::ranges::transform(names, controls.begin(), Control::called);
  return controls;
}

const std::vector<std::vector<Control>>& default_controls() {
  static const auto defaults = [] {
    std::vector<std::vector<Control>> controls;
    for (const Action action : every<Action>())
      controls.push_back(controls_called(declaration_of(action).controls));
    return controls;
  }();
  return defaults;
}

}  // namespace

std::string_view describe_action(Action action) { return declaration_of(action).label; }

void drop_unknown_controls(ControlNames& controls, std::vector<std::string>& faults) {
  ControlNames known;
  for (const auto& [action, names] : controls) {
    if (!named<Action>(keyword(action))) {
      faults.push_back("controls: no action is called " + in_quotes(action));
      continue;
    }
    if (names.empty()) known[action] = {};
    for (const std::string& name : names) {
      try {
        const Control control = Control::called(name);
        known[action].push_back(control.name());
      } catch (const InputError& error) {
        faults.push_back("controls: " + action + ": " + error.what());
      }
    }
  }
  controls = Bindings(known).changes();
}

Bindings::Bindings(const ControlNames& changed) : controls_(default_controls()) {
  for (const auto& change : changed) {
    const std::optional<Action> action = named<Action>(keyword(change.first));
    if (!action) throw InputError("controls: no action is called " + in_quotes(change.first));
    controls_[static_cast<std::size_t>(*action)] =
        within("controls: " + change.first, [&] { return controls_called(change.second); });
  }
  for (const Action action : every<Action>()) {
    const auto index = static_cast<std::size_t>(action);
    if (controls_[index] == default_controls()[index]) controls_[index] = defaults_left_for(action);
  }
}

std::vector<Control> Bindings::defaults_left_for(Action action) const {
  std::vector<Control> controls = default_controls()[static_cast<std::size_t>(action)];
  std::erase_if(controls, [&](Control control) {
    return declaration_of(action).yields &&
           std::ranges::any_of(actions_of(control), [&](Action other) { return clash(action, other); });
  });
  return controls;
}

ControlNames Bindings::changes() const {
  ControlNames names;
  for (std::size_t action = 0; action < controls_.size(); ++action) {
    if (controls_[action] == defaults_left_for(static_cast<Action>(action))) continue;
    std::ranges::transform(controls_[action], std::back_inserter(names[names_of(Action{})[action]]),
                           &Control::name);
  }
  return names;
}

std::vector<Action> Bindings::actions_of(Control control) const {
  std::vector<Action> actions = every<Action>();
  std::erase_if(actions, [&](Action action) { return std::ranges::count(of(action), control) == 0; });
  return actions;
}

std::optional<Control> Bindings::first(Action action, Medium medium) const {
  const auto found = std::ranges::find(of(action), medium, &Control::medium);
  return found == of(action).end() ? std::nullopt : std::optional(*found);
}

std::optional<Action> Bindings::rebind(Action action, Control control) {
  const std::optional<Control> old = first(action, control.medium);
  std::vector<Action> rivals = actions_of(control);
  std::erase_if(rivals, [&](Action other) { return !clash(other, action); });
  for (const Action rival : rivals) {
    // The rival is given the old control, which a third action may hold too.
    const auto is_in_its_way = [&](Action third) { return third != action && clash(third, rival); };
    // A second press of the key that opened the question is a slip, and would cost the menus their key.
    const bool works_menus =
        rival == Action::click || (rival == Action::confirm && first(rival, control.medium) == control);
    if (!old || works_menus || std::ranges::any_of(actions_of(*old), is_in_its_way)) return rival;
  }
  for (const Action rival : rivals)
    std::ranges::replace(controls_[static_cast<std::size_t>(rival)], control, old.value_or(control));
  std::vector<Control>& own = controls_[static_cast<std::size_t>(action)];
  std::erase_if(own, [&](Control other) { return other == control || other == old; });
  own.insert(own.begin(), control);
  return std::nullopt;
}

}  // namespace story
