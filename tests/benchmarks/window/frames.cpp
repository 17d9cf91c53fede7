// Whole frames in the largest mission. Each figure has a target in docs/figures.md.

#include <nlohmann/json.hpp>

#include "benchmarks/largest_win.hpp"
#include "story/campaign/campaign_file.hpp"
#include "story/drafting/draft.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "timed_game.hpp"

namespace story {
namespace {

Path the_mission(const TempFolder& /*home*/) { return largest_mission(); }

Path its_win(const TempFolder& home) {
  History history{won_largest_mission()};
  return home.write("win.replay", encode_replay(history));
}

/// A switch at the start puts out each lamp in turn, and then lights each again.
Path with_lamps_in_a_loop(const TempFolder& home) {
  Level level = stage_in(largest_mission())->level();
  const Vec2 start = to_vec(std::ranges::find(level.things, Kind::self, &Thing::kind)->at);
  std::vector<Thing> loop{make_thing(Kind::switch_, start + Vec2{0, 1.2F})};
  loop.front().id = "relight";
  for (Thing& lamp : level.things) {
    if (lamp.kind != Kind::lamp) continue;
    Thing delay = make_thing(Kind::delay, to_vec(lamp.at) - Vec2{1, 1});
    lamp.id = lamp.id.empty() ? "lamp-in-loop-" + std::to_string(loop.size()) : lamp.id;
    delay.id = lamp.id + "-delay";
    delay.seconds = 0.5;
    loop.back().links = {lamp.id};
    lamp.links = {delay.id};
    loop.push_back(delay);
  }
  loop.back().links = loop.front().links;
  level.things.insert(level.things.end(), loop.begin(), loop.end());
  for (Thing& thing : level.things) thing.fixed = info(thing.kind).device;
  return home.write("lamps.json", level_text(level));
}

Path with_every_mission_won(const TempFolder& home) {
  Json progress{{"format", 1}};
  for (const Contract& contract : CampaignFile::load(source_file("levels/campaign.json")).contracts)
    progress["wins"][contract.mission] = {
        {"best_ticks", 1500}, {"after_save", 0}, {"badges", {"unseen", "request"}}};
  home.write("progress.json", progress.dump());
  return {};
}

void hold(TimedGame& game, SDL_Scancode key, float seconds) {
  Puppet::key(key, true);
  game->wait(seconds);
  Puppet::key(key, false);
}

void measure(benchmark::State& state, TimedGame& game, const std::function<void()>& play) {
  while (state.KeepRunning()) game.time(play);
  game.report(state);
}

void watching_the_win(benchmark::State& state) {
  TimedGame game{Opening::replay, its_win, static_cast<int>(state.range())};
  measure(state, game, [&] {
    while (!game->is_in("paused")) game->frame();
  });
}
BENCHMARK(watching_the_win)->Arg(720)->Arg(1080)->Arg(2160)->Iterations(1)->Unit(benchmark::kSecond);

void relighting(benchmark::State& state) {
  TimedGame game{Opening::level, with_lamps_in_a_loop};
  measure(state, game, [&] {
    game->tap({SDL_SCANCODE_E});
    game->wait(10);
  });
}
BENCHMARK(relighting)->Iterations(1)->Unit(benchmark::kSecond);

/// It points at each device in turn, while the clock runs for half of the time.
void wiring_with_foresight(benchmark::State& state) {
  TimedGame game{Opening::level, the_mission};
  game->tap({SDL_SCANCODE_D, SDL_SCANCODE_TAB});
  game->wait(0.5F);
  measure(state, game, [&] {
    const World world = game->run().world;
    for (const auto& [device, ignored] : world.devices) {
      game->point_at(game->run().site().box(device).centre());
      game->wait(0.15F);
      hold(game, SDL_SCANCODE_X, 0.15F);
    }
  });
}
BENCHMARK(wiring_with_foresight)->Iterations(1)->Unit(benchmark::kSecond);

/// In, out to the whole level, and to and from wiring view: one change a second.
void zooming(benchmark::State& state) {
  TimedGame game{Opening::level, the_mission};
  game->tap({SDL_SCANCODE_D});
  measure(state, game, [&] {
    for (const SDL_Scancode key :
         {SDL_SCANCODE_EQUALS, SDL_SCANCODE_EQUALS, SDL_SCANCODE_MINUS, SDL_SCANCODE_MINUS, SDL_SCANCODE_M,
          SDL_SCANCODE_M, SDL_SCANCODE_TAB, SDL_SCANCODE_EQUALS, SDL_SCANCODE_MINUS, SDL_SCANCODE_TAB}) {
      game->tap({key});
      game->wait(1);
    }
  });
}
BENCHMARK(zooming)->Iterations(1)->Unit(benchmark::kSecond);

void rewinding(benchmark::State& state) {
  TimedGame game{Opening::level, the_mission};
  game->tap({SDL_SCANCODE_D});
  hold(game, SDL_SCANCODE_X, 6);
  measure(state, game, [&] {
    for (int press = 0; press < 3; ++press) {
      hold(game, SDL_SCANCODE_Z, 1.5F);
      game->wait(0.3F);
    }
  });
}
BENCHMARK(rewinding)->Iterations(1)->Unit(benchmark::kSecond);

/// It sweeps the pointer over the level, pans, and drags a guard about.
void editing(benchmark::State& state) {
  TimedGame game{Opening::editor, the_mission};
  const auto sweep = [&](SDL_Point from, SDL_Point by) {
    for (int frame = 0; frame < 120; ++frame) {
      game->point_at_pixel({from.x + by.x * frame / 120, from.y + by.y * frame / 120});
      game->frame();
    }
  };
  measure(state, game, [&] {
    sweep({300, 200}, {600, 300});
    for (const int button : {SDL_BUTTON_MIDDLE, SDL_BUTTON_LEFT}) {
      game->point_at_pixel({600, 420});
      game->button(true, static_cast<Uint8>(button));
      sweep({600, 420}, {120, 0});
      sweep({720, 420}, {-120, 0});
      game->button(false, static_cast<Uint8>(button));
    }
  });
}
BENCHMARK(editing)->Iterations(1)->Unit(benchmark::kSecond);

void choosing_on_the_map(benchmark::State& state) {
  TimedGame game{Opening::title, with_every_mission_won};
  game->tap({SDL_SCANCODE_RETURN});
  game->until("Missions");
  game->wait(2);
  measure(state, game, [&] {
    for (int stop = 0; stop < 20; ++stop) {
      game->tap({SDL_SCANCODE_LEFT});
      game->wait(0.3F);
    }
  });
}
BENCHMARK(choosing_on_the_map)->Iterations(1)->Unit(benchmark::kSecond);

/// A guard is added near the start, for the self to walk in front of.
void dying_and_loading(benchmark::State& state) {
  TimedGame game{Opening::level, [](const TempFolder& home) {
                   Level level = stage_in(largest_mission())->level();
                   const Vec2 start = to_vec(std::ranges::find(level.things, Kind::self, &Thing::kind)->at);
                   level.things.push_back(make_thing(Kind::guard, start - Vec2{3, 0}));
                   level.things.back().facing = Facing::left;
                   return home.write("ambush.json", level_text(level));
                 }};
  game->tap({SDL_SCANCODE_D});
  game->wait(11);
  measure(state, game, [&] {
    for (int death = 0; death < 3; ++death) {
      Puppet::key(SDL_SCANCODE_A, true);
      game->until("dead");
      Puppet::key(SDL_SCANCODE_A, false);
      game->wait(1.5F);
      game->tap({SDL_SCANCODE_RETURN});
      game->until("waiting");
      game->wait(0.5F);
    }
  });
}
BENCHMARK(dying_and_loading)->Iterations(1)->Unit(benchmark::kSecond);

void changing_self(benchmark::State& state) {
  TimedGame game{Opening::level, the_mission};
  measure(state, game, [&] {
    for (int change = 0; change < 2; ++change) {
      game->tap({SDL_SCANCODE_SPACE});
      game->wait(1);
      game->tap({SDL_SCANCODE_Q});
      game->until("choosing");
      game->wait(0.5F);
      game->tap({SDL_SCANCODE_RETURN});
      game->wait(0.5F);
    }
  });
}
BENCHMARK(changing_self)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace story
