// Plays the real game to take its picture. scripts/screenshots and scripts/film say how it is used.

#include <iostream>
#include <thread>

#include <SDL_image.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/campaign/campaign.hpp"
#include "story/campaign/campaign_file.hpp"
#include "story/generator/generator.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/par.hpp"
#include "support/files.hpp"
#include "support/puppet/picture_difference.hpp"
#include "support/puppet/puppet.hpp"

namespace story {
namespace {

/// The references are SDL2's. Where an unfiltered sample falls between two pixels, sdl2-compat takes the
/// other.
float tolerance_here() {
  SDL_version version{};
  SDL_GetVersion(&version);
  const bool is_compat =
      SDL_VERSIONNUM(version.major, version.minor, version.patch) >= SDL_VERSIONNUM(2, 32, 50);
  return PictureDifference::tolerance * (is_compat ? 2.0F : 1.0F);
}

constexpr auto enter_key = SDL_SCANCODE_RETURN;
constexpr auto escape_key = SDL_SCANCODE_ESCAPE;
constexpr auto up_key = SDL_SCANCODE_UP;
constexpr auto down_key = SDL_SCANCODE_DOWN;

class Tour {
 public:
  Tour(Path folder, const std::string& settings) : folder_(std::move(folder)) {
    create_directories(folder_);
    home_.write("settings.json", R"({"format": 1, "autosave_seconds": 3, )" + settings + "}");
  }

  void every_screen() {
    menus();
    a_mission();
    several_selves();
    working_with_a_self();
    tracing_a_switch();
    a_strangers_level();
  }

  /// Throws if any screen is unlike its picture in tests/pictures.
  void check() {
    every_screen();
    std::string faults;
    for (const Path& reference : real_disk().list(source_file("tests/pictures"))) {
      const Path taken = folder_ / reference.filename();
      const auto load = [](const Path& file) {
        return owned(IMG_Load(to_text(file).c_str()), "read " + to_text(file));
      };
      const auto [amount, corner] = PictureDifference::between(*load(reference), *load(taken));
      if (amount > tolerance_here())
        faults += fmt::format("{} differs by {:.1f} at {},{}\n", to_text(taken), amount, corner.x, corner.y);
    }
    if (!faults.empty())
      throw std::runtime_error(faults + "If that is meant, run scripts/screenshots references");
  }

  void every_mission() {
    const Campaign campaign = Campaign::shipped(source_file("levels"));
    for (const Mission& mission : campaign.missions) keep_both_views(mission.file);
  }

  void generated_jobs() {
    for (int seed = 1; seed <= 20; ++seed) {
      const Recipe recipe{static_cast<std::uint64_t>(seed), 2 + seed % 4, seed % 5 == 0 ? 2 : 1};
      keep_both_views(home_.write(fmt::format("{:02}.json", seed),
                                  level_text(generate(recipe, generator_assets()).value_or(Level{}))));
    }
  }

  /// Every frame of a break-in, a death, a rewind and a trick.
  void film() {
    Puppet& game = open("01-bad-debts");
    climb_to_the_window();
    roll("1-pounce");
    pounce_to({21, 8});
    game.wait(0.5F);
    game.on_frame = {};
    walk_in_front_of_the_watchman();
    roll("2-death");
    game.until("dead");
    Puppet::key(SDL_SCANCODE_A, false);
    game.wait(1.6F);
    roll("3-rewind");
    Puppet::key(SDL_SCANCODE_Z, true);
    game.wait(0.8F);
    Puppet::key(SDL_SCANCODE_Z, false);
    game.frame();

    open("02-late-edition");
    game_->walk_to(5.4F);
    game_->wait(0.4F);
    roll("4-wires");
    game_->tap({SDL_SCANCODE_TAB});
    drag_link("porch-switch", "front-door");
    drag_link("porch-sensor", "lobby-lamp");
    game_->tap({SDL_SCANCODE_TAB, SDL_SCANCODE_E});
    game_->wait(0.4F);
    game_->walk_to(17);
    game_->wait(0.8F);
  }

 private:
  Puppet& open(const std::string& mission) {
    game_.reset();
    return game_.emplace(home_.path(), Opening::level, source_file("levels/missions/" + mission + ".json"));
  }

  void keep_both_views(const Path& level) {
    game_.reset();
    game_.emplace(home_.path(), Opening::level, level);
    keep(to_text(level.stem()));
    game_->point_at({0, 0});
    game_->tap({SDL_SCANCODE_TAB});
    keep(to_text(level.stem()) + "-wires");
  }

  void save(const std::string& name) const {
    if (IMG_SavePNG(game_->window.canvas().snapshot().get(), to_text(folder_ / (name + ".png")).c_str()) != 0)
      throw_sdl_error("write " + name);
  }

  void keep(const std::string& name, float settle = 0.5F) {
    game_->wait(settle);
    // What other threads work out takes real time.
    for (int frames = settle >= 1 ? 10 : 0; frames > 0; --frames) {
      std::this_thread::sleep_for(std::chrono::milliseconds(30));
      game_->frame();
    }
    game_->finish_painting();
    game_->on_frame = [&] { save(name); };
    game_->frame();
    game_->on_frame = {};
  }

  /// Keeps every frame from now on.
  void roll(const std::string& take) {
    game_->on_frame = [this, take, number = 0]() mutable { save(fmt::format("{}-{:03}", take, number++)); };
  }

  void wind_up(Vec2 place) {
    game_->button(true);
    for (int frame = 0; frame < 21; ++frame) {
      game_->point_at(mix(game_->feet() + Vec2{2, 4}, place, std::min(static_cast<float>(frame) / 12, 1.0F)));
      game_->frame();
    }
    game_->point_at(place);
  }

  void pounce_to(Vec2 place) {
    wind_up(place);
    game_->button(false);
    game_->until_landed();
  }

  void drag_link(std::string_view from, std::string_view to) {
    game_->wait(0.3F);
    for (int frame = 0; frame < 26; ++frame) {
      game_->point_at(
          mix(game_->place_of(from), game_->place_of(to), std::min(static_cast<float>(frame) / 10, 1.0F)));
      if (frame == 0) game_->button(true);
      game_->frame();
    }
    game_->button(false);
  }

  void climb_to_the_window() {
    game_->walk_to(3);
    pounce_to({7.5F, 3.6F});
    game_->walk_to(10.6F);
    Puppet::key(SDL_SCANCODE_W, true);
    game_->wait(0.3F);
    game_->until([&] { return game_->self().stance == Stance::standing; }, "the roof");
    Puppet::key(SDL_SCANCODE_W, false);
    game_->walk_to(13.5F);
  }

  void walk_in_front_of_the_watchman() {
    game_->walk_to(35.9F);
    game_->wait(4);
    game_->walk_to(27);
    Puppet::key(SDL_SCANCODE_A, true);
  }

  void menus() {
    const CampaignFile campaign_file = CampaignFile::load(source_file("levels/campaign.json"));
    Json progress{{"format", 1}, {"gear", {"soft-soles"}}};
    for (std::size_t won = 1; won < 19; ++won)
      progress["wins"][campaign_file.contracts[won].mission] = {
          {"best_ticks", 1500}, {"after_save", 0}, {"badges", {"unseen", "request"}}};
    // Otherwise the title would name the day of the week.
    progress["wins"]["day-" + date_text(today())] = {{"best_ticks", 1500}, {"after_save", 0}};
    progress["skipped"] = {"bad-debts"};
    home_.write("progress.json", progress.dump());

    Puppet& game = game_.emplace(home_.path());
    // Its replay comes from another thread, and must start on the same frame each time.
    std::this_thread::sleep_for(std::chrono::seconds(1));
    const float usual = std::exchange(game.frame_seconds, 0);
    game.frame();
    game.frame_seconds = usual;
    keep("title", 1);
    game.tap({up_key, up_key, enter_key});
    keep("credits");
    game.tap({escape_key, up_key, up_key, up_key, enter_key, down_key, enter_key});
    keep("settings");
    game.tap({escape_key, up_key, up_key, enter_key});
    keep("settings-controls");
    game.tap({escape_key, escape_key, down_key, enter_key});
    keep("map", 1);
    game.tap({SDL_SCANCODE_B});
    keep("shop");
    game.tap({escape_key, enter_key, enter_key, enter_key, enter_key});
    keep("messages", 2);
    game.tap({escape_key});
    keep("late-mission");
  }

  void a_mission() {
    Puppet& game = open("01-bad-debts");
    climb_to_the_window();
    wind_up({21, 8});
    keep("aiming", 0);
    game_->button(false);
    game.until_landed();
    keep("play", 0.2F);
    walk_in_front_of_the_watchman();
    game.until("dead");
    Puppet::key(SDL_SCANCODE_A, false);
    keep("death", 1);
    game.tap({SDL_SCANCODE_L});
    keep("all-saves");
    game.tap({escape_key});
    Puppet::key(SDL_SCANCODE_Z, true);
    keep("rewind", 1.3F);
    Puppet::key(SDL_SCANCODE_Z, false);
    game.tap({escape_key});
    keep("pause");
    game.tap({escape_key});
    game.walk_to(35.5F);
    game.wait(2.5F);
    game.walk_to(30);
    pounce_to(game.place_of("watchman"));
    game.wait(0.2F);
    game_->button(true);
    game_->button(false);
    game.wait(0.4F);
    game.walk_to(21.6F);
    game.tap({SDL_SCANCODE_E});
    game.wait(1);
    game.walk_to(19);
    game.until_landed();
    game.walk_to(39.4F);
    game.until("won");
    keep("result", 2.5F);
    game.tap({down_key, down_key, down_key, enter_key, up_key, enter_key});
    keep("replay", 3);
  }

  void several_selves() {
    Puppet& game = open("24-second-story");
    game.tap({SDL_SCANCODE_D, SDL_SCANCODE_TAB});
    VirtualPad pad{game};
    pad.tap({SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP});
    keep("wiring-gamepad", 1);
    pad.tap({SDL_CONTROLLER_BUTTON_BACK});
    keep("sweep");
    game.until("choosing");
    keep("choice-of-self");
    game.tap({escape_key, SDL_SCANCODE_F1});
    keep("editor");
  }

  /// A self of Two Signatures, about to ring with the other.
  void working_with_a_self() {
    const Path level = source_file("levels/missions/14-two-signatures.json");
    History win{known_wins(stage_in(level), level, {}).front()};
    win.wait_for_past();
    game_.reset();
    Puppet& game =
        game_.emplace(home_.path(), Opening::replay, home_.write("signatures.replay", encode_replay(win)));
    game.wait(2);
    game.tap({SDL_SCANCODE_T});
    keep("selves", 1);
    game.tap({SDL_SCANCODE_TAB});
    keep("wiring-selves", 1);
  }

  void tracing_a_switch() {
    Puppet& game = open("21-crossed-lines");
    game.tap({SDL_SCANCODE_TAB});
    game.drag("kiosk", "supervisor-lamp");
    game.point_at(game.place_of("kiosk"));
    keep("wiring-trace", 2);
    game.wheel(1);
    game.wheel(1);
    keep("wiring-zoomed");
  }

  void a_strangers_level() {
    Json level = parse_json(contents_of(source_file("levels/missions/12-exhibit-a.json")));
    level["name"] = "Zoë's %s ## Ωμέγα";
    level["author"] = "Жанна";
    level["briefing"] = "Ça va? Știu. Καλησπέρα. Добрий вечір, ґазда. Tiếng Việt. 100%n {0} ##hidden";
    home_.write("Levels/stranger.json", level.dump());
    game_.reset();
    Puppet& game = game_.emplace(home_.path());
    game.tap({up_key, up_key, up_key, up_key, up_key, enter_key});
    keep("replays");
    game.tap({escape_key, down_key, down_key, down_key, down_key, enter_key});
    keep("custom-levels");
    game.tap({enter_key, SDL_SCANCODE_H});
    keep("gear-and-hint");
  }

  Path folder_;
  TempFolder home_;
  std::optional<Puppet> game_;
};

}  // namespace
}  // namespace story

int main(int count, char** arguments) try {
  using story::Tour;
  const std::map<std::string, void (Tour::*)()> tours{{"screens", &Tour::every_screen},
                                                      {"check", &Tour::check},
                                                      {"missions", &Tour::every_mission},
                                                      {"generated", &Tour::generated_jobs},
                                                      {"film", &Tour::film}};
  if (count != 4 || !tours.contains(arguments[1]))
    throw std::runtime_error(
        "usage: story_tour screens|check|missions|generated|film FOLDER 'MEMBERS OF SETTINGS.JSON'");
  Tour tour{story::to_path(arguments[2]), arguments[3]};
  (tour.*tours.at(arguments[1]))();
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
