// Whole frames of the real window, watching the largest mission's plan. It needs a display.

#include <chrono>

#include <benchmark/benchmark.h>

#include "story/app/tick_clock.hpp"
#include "story/history/replay.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "support/files.hpp"
#include "support/puppet/puppet.hpp"

namespace story {
namespace {

double milliseconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double quantile_of(std::vector<double> times, double part) {
  std::ranges::sort(times);
  return times.at(static_cast<std::size_t>(part * static_cast<double>(times.size() - 1)));
}

/// The least that any frame could cost here.
double two_copies(Window& window) {
  const Canvas& canvas = window.canvas();
  const Image picture = canvas.image_of(*canvas.snapshot());
  std::vector<double> times(100);
  for (double& time : times) {
    time = milliseconds_for([&] {
      canvas.stretch(picture, {{}, picture.size}, {.blend = Blend::opaque});
      canvas.stretch(picture, {{}, picture.size}, {palette::white.faded(0.5F)});
      window.present();
    });
  }
  return quantile_of(times, 0.5);
}

void frames_of_the_largest_mission(benchmark::State& state) {
  Path level = std::ranges::max(level_files_in(source_file("levels/missions")), {},
                                [](const Path& file) { return stage_in(file)->entity_count(); });
  const auto stage = stage_in(level);
  History history{rehearse_plan(load_plan(level.replace_extension(".plan")), stage)};
  const TempFolder home;
  home.write("settings.json", R"({"format": 1, "vsync": false})");
  Puppet game{home.path(), Opening::replay, home.write("a.replay", encode_replay(history))};

  History shadow = replay_of(history);
  TickClock clock;
  shadow.seek(Tick{clock.advance(game.frame_seconds)});
  game.frame_seconds = tick_seconds;
  const auto lamps_lit = [&] {
    std::vector<bool> lit;
    for (const Entity lamp : stage->all(Kind::lamp)) lit.push_back(shadow.run().world.devices[lamp].on);
    return lit;
  };
  std::vector<double> all;
  std::vector<double> relit;
  while (state.KeepRunning()) {
    while (shadow.run().world.tick < shadow.latest()) {
      const std::vector<bool> before = lamps_lit();
      shadow.seek(shadow.run().world.tick + Tick{clock.advance(game.frame_seconds)});
      all.push_back(milliseconds_for([&] { game.frame(); }));
      if (lamps_lit() != before) relit.push_back(all.back());
    }
  }
  state.SetLabel(stage->level().name);
  state.counters["median_ms"] = quantile_of(all, 0.5);
  state.counters["p99_ms"] = quantile_of(all, 0.99);
  state.counters["lamp_frames"] = static_cast<double>(relit.size());
  state.counters["lamp_median_ms"] = quantile_of(relit, 0.5);
  state.counters["lamp_worst_ms"] = quantile_of(relit, 1);
  state.counters["two_copies_ms"] = two_copies(game.window);
}
BENCHMARK(frames_of_the_largest_mission)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace story
