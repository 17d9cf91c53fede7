#include <fmt/format.h>
#include <fmt/ranges.h>

#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "shell.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

/// In the order of Topic, and then the controls.
constexpr std::array<std::string_view, 5> page_names{"Game", "Display", "Sound", "Hold or toggle",
                                                     "Controls"};
constexpr float seconds_to_rebind = 5;

class SettingsScreen : public Screen {
 public:
  SettingsScreen(Game& game, SessionPtr session) : Screen(game), session_(std::move(session)) {
    if (!session_) backdrop_ = default_backdrop(game);
  }

  void frame(float elapsed) override {
    draw_background();
    const Box page = Box::around(ui_.size() / 2, {500, 320});
    ui_.text(page.low + Vec2{16, 24}, "Settings", {Face::headline});
    const Box list{page.low + Vec2{300, 84}, page.high - Vec2{0, 96}};
    ui_.panel(list.grown({14, 20}), palette::card.faded(0.9F), palette::border);

    // The press that is being bound must do nothing else.
    const bool was_rebinding = rebinding_.has_value();
    const Input idle;
    const Input& input = was_rebinding ? idle : game_.input;
    if (input.has_pointer_moved()) is_in_list_ = ui_.from_screen(input.pointer()).x > list.low.x - 14;
    const bool was_in_list = is_in_list_;
    const std::size_t last_page = pages_.selected();
    pages_.run(ui_, was_in_list ? idle : input, Box::at(page.low + Vec2{0, 84}, {260, 5 * Menu::row_height}),
               page_items());
    if (!was_in_list && input.was_typed(Action::right)) is_in_list_ = true;
    if (pages_.selected() != last_page) list_ = {};

    const std::vector<MenuItem> items = list_items();
    list_.run(ui_, was_in_list ? input : idle, list, items, was_in_list);
    if (was_in_list)
      ui_.paragraph({list.low.x + 16, list.high.y + 46}, items[list_.selected()].help, list.width() - 32,
                    {Face::body, palette::muted});
    if (was_rebinding) return listen(elapsed);
    if (!draw_prompts(ui_, {page.low.x + 16, ui_.prompt_line()}, {{Action::back, "Back"}})) return;
    if (std::exchange(is_in_list_, false) && input.medium() != Medium::mouse) return;
    game_.go(session_ ? pause_screen(session_) : title_screen(game_));
  }

  std::string title() const override { return rebinding_ ? "Settings: press a key" : "Settings"; }
  Session* session() const override { return session_.get(); }
  /// Not muffled, so that volumes can be judged.
  Mood mood() const override { return session_ ? session_->mood() : Mood{}; }

 private:
  void draw_background() const {
    if (backdrop_) return backdrop_->draw_still(game_);
    session_->paint_behind_menu();
  }

  std::vector<MenuItem> page_items() {
    std::vector<MenuItem> items;
    items.reserve(page_names.size());
    for (const std::string_view name : page_names)
      items.push_back({std::string(name), {}, [this] { is_in_list_ = true; }});
    return items;
  }

  std::vector<MenuItem> list_items() {
    if (pages_.selected() + 1 == page_names.size()) return control_items();
    const auto topic = static_cast<Topic>(pages_.selected());
    std::vector<MenuItem> items;
    if (topic == Topic::game) items.push_back(difficulty_item(game_));
    if (topic == Topic::display && shell::has_setting("window")) items.push_back(window_item());
    for (const Option& option : every_option()) {
      if (option.topic != topic || !shell::has_setting(option.key)) continue;
      const auto adjust = [this, &option](int way) {
        game_.change_settings([&](Settings& settings) { option.adjust(settings, way); });
      };
      items.push_back({option.label, option.shown(game_.settings), {}, adjust, option.help});
    }
    if (topic == Topic::game) std::ranges::copy(backup_items(game_), std::back_inserter(items));
    return items;
  }

  MenuItem window_item() {
    const auto adjust = [this](int way) {
      game_.change_settings([&](Settings& settings) {
        settings.window_height =
            step_from(std::array{720, 900, 1080, 1440, 2160}, settings.window_height, way);
        settings.window_width = settings.window_height * 16 / 9;
      });
    };
    return {"Window",
            fmt::format("{} \u00d7 {}", game_.settings.window_width, game_.settings.window_height),
            {},
            adjust,
            "It can also be dragged to any size and shape."};
  }

  std::vector<MenuItem> control_items() {
    std::vector<MenuItem> items;
    for (std::size_t index = 0; index < rebindable_actions; ++index) {
      const auto action = static_cast<Action>(index);
      std::vector<std::string> legends;
      for (const Medium medium : {Medium::mouse, Medium::keyboard, Medium::gamepad}) {
        if (const auto control = game_.input.bindings().first(action, medium))
          legends.push_back(game_.input.legend_of(*control));
      }
      const std::string detail =
          rebinding_ == action
              ? fmt::format("Press a key or a button, or wait {:.0f} s", std::ceil(seconds_left_))
              : fmt::format("{}", fmt::join(legends, "  \u00b7  "));
      const auto choose = [this, action] {
        rebinding_ = action;
        seconds_left_ = seconds_to_rebind;
      };
      items.push_back({std::string(describe_action(action)),
                       detail,
                       choose,
                       {},
                       "Choose it, then press its new key, mouse button or gamepad control."});
    }
    items.push_back({"Restore the defaults", {}, [this] {
                       game_.change_settings([](Settings& settings) { settings.controls = {}; });
                     }});
    return items;
  }

  void listen(float elapsed) {
    const std::optional<Control> control = game_.input.control_pressed();
    seconds_left_ -= elapsed;
    if (!control && seconds_left_ > 0) return;
    const Action action = std::exchange(rebinding_, std::nullopt).value_or(Action{});
    const bool backs_out =
        control == Control::key(SDL_SCANCODE_ESCAPE) && action != Action::back && action != Action::pause;
    if (!control || backs_out || control->name().empty()) return;
    Bindings bindings = game_.input.bindings();
    if (const std::optional<Action> rival = bindings.rebind(action, *control))
      return game_.tell(
          fmt::format("{} is needed for \"{}\"", game_.input.legend_of(*control), describe_action(*rival)));
    for (const Action other : game_.input.bindings().actions_of(*control)) {
      if (std::ranges::count(bindings.of(other), *control) == 0)
        game_.tell(fmt::format("{} is no longer \"{}\": the two have changed places",
                               game_.input.legend_of(*control), describe_action(other)));
    }
    game_.change_settings([&](Settings& settings) { settings.controls = bindings.changes(); });
  }

  SessionPtr session_;
  std::optional<MenuBackdrop> backdrop_;
  Menu pages_;
  Menu list_;
  bool is_in_list_ = false;
  std::optional<Action> rebinding_;
  float seconds_left_ = 0;
};

}  // namespace

MenuItem difficulty_item(Game& game) {
  constexpr std::array<std::string_view, 3> notes{"For taking your time.", "For most players.",
                                                  "For those who play such games fast."};
  const auto now = static_cast<int>(game.settings.difficulty);
  const auto adjust = [&game, now](int way) {
    game.change_settings([&](Settings& settings) {
      settings.difficulty = static_cast<Difficulty>(step_from(std::array{0, 1, 2}, now, way));
    });
  };
  return {"Difficulty",
          capitalised(name_of(game.settings.difficulty)),
          {},
          adjust,
          fmt::format("{} It sets the clock on missions that have one, from their next start.", notes[now])};
}

ScreenPtr settings_screen(Game& game, SessionPtr session) {
  return std::make_unique<SettingsScreen>(game, std::move(session));
}

}  // namespace story
