// What the run's past costs. Each benchmark reports a figure to hold against its target in docs/figures.md.

#include <benchmark/benchmark.h>

#include "support/arena.hpp"
#include "support/files.hpp"
#include "support/heap.hpp"
#include "support/stopwatch.hpp"

namespace story {
namespace {

constexpr Tick one_hour{3600 * ticks_per_second};

/// A shipped mission played restlessly for that long. A death or a win is rewound, as a player would.
History restless_play(Tick time) {
  History history{
      Run::start(stage_in(source_file("levels/missions/07-room-service.json")), Difficulty::standard)};
  for (Monkey monkey{1}; history.run().world.tick < time;) {
    history.play(monkey.next(history.run()));
    if (history.run().outcome() != Outcome::running)
      history.seek(history.run().world.tick - Tick{60 + monkey.below(600)});
  }
  return history;
}

History& an_hour() {
  static History history = restless_play(one_hour);
  history.seek(one_hour);
  return history;
}

void history_of_an_hour(benchmark::State& state) {
  while (state.KeepRunning()) {
    const std::size_t before = bytes_in_use();
    const History history = restless_play(one_hour);
    state.counters["megabytes"] = static_cast<double>(bytes_in_use() - before) / 1e6;
  }
}
BENCHMARK(history_of_an_hour)->Iterations(1);

/// To the furthest tick from each keyframe.
void seeks_in_an_hour(benchmark::State& state) {
  History& history = an_hour();
  std::vector<double> seeks;
  while (state.KeepRunning()) {
    for (Tick tick = one_hour - Tick{1}; tick > Tick{}; tick = tick - keyframe_interval) {
      history.seek({});
      seeks.push_back(seconds_taken_by([&] { history.seek(tick); }));
    }
  }
  state.counters["of_a_frame"] = median(seeks) * ticks_per_second;
  state.counters["worst"] = std::ranges::max(seeks) * ticks_per_second;
}
BENCHMARK(seeks_in_an_hour)->Iterations(1)->Unit(benchmark::kMillisecond);

/// An hour into a run, the extra time that the game's thread spends in a tick that autosaves.
void autosave_against_a_tick(benchmark::State& state) {
  const TempFolder folder;
  SaveStore store{folder.path()};
  Playthrough game{store, {"job", an_hour().run().stage}, an_hour().run()};
  game.history().wait_for_past();
  Monkey monkey{2};
  std::vector<double> extra_ticks;
  while (state.KeepRunning()) {
    store.drain();
    const Tick due = game.line().back().lived + default_autosave_interval;
    int ticks = 0;
    const double plain = seconds_taken_by([&] {
      for (; game.run().lived() + Tick{1} < due && game.run().outcome() == Outcome::running; ++ticks)
        game.play(monkey.next(game.run()));
    });
    const double saving = seconds_taken_by([&] { game.play({}); });
    if (game.run().outcome() == Outcome::running) extra_ticks.push_back(saving / (plain / ticks) - 1);
    if (game.run().outcome() != Outcome::running) game.seek(game.run().world.tick - 15.0_s);
  }
  state.counters["median_ticks"] = median(extra_ticks);
  state.counters["p99_ticks"] = percentile(extra_ticks, 99);
}
BENCHMARK(autosave_against_a_tick)->Iterations(200)->Unit(benchmark::kMillisecond);

void save_of_five_minutes(benchmark::State& state) {
  Save save{31, {}, restless_play(300.0_s).run()};
  for (int number = 1; number < save.number; ++number)
    save.ancestors.push_back({number, Tick{(number - 1) * 600}});
  std::size_t bytes = 0;
  while (state.KeepRunning()) bytes = encode_save(save).size();
  state.counters["kilobytes"] = static_cast<double>(bytes) / 1e3;
}
BENCHMARK(save_of_five_minutes)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace story
