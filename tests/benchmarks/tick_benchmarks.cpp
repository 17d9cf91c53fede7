// What a tick costs, and how that grows. Each figure has a target in docs/figures.md.

#include <benchmark/benchmark.h>

#include "benchmarks/largest_win.hpp"
#include "story/drafting/edits.hpp"
#include "story/pilot/pilot.hpp"
#include "support/files.hpp"
#include "support/heap.hpp"
#include "support/stopwatch.hpp"

namespace story {
namespace {

/// Copies of the largest mission, in rows, each with a crate and ten guards on patrol. The one self waits
/// apart, where nobody sees it.
Level district_of(int copies) {
  const Level mission = stage_in(largest_mission())->level();
  std::vector<Thing> block{make_thing(Kind::wall, Box{{}, {to_vec(mission.size).x, 1}}),
                           make_thing(Kind::crate, Vec2{1, 1})};
  std::vector<Thing> guards;
  for (Thing thing : mission.things) {
    shift(thing, {0, 1});
    if (thing.kind != Kind::self) (thing.kind == Kind::guard ? guards : block).push_back(thing);
  }
  for (std::size_t index = 0; index < 10; ++index) {
    Thing& guard = block.emplace_back(guards[index % guards.size()]);
    if (index >= guards.size()) guard.id.clear();
    guard.patrol = {guard.at[0] - 4, guard.at[0] + 4};
  }

  const Vec2 plot = to_vec(mission.size) + Vec2{2, 2};
  constexpr int in_a_row = 16;
  const int rows = 1 + (copies - 1) / in_a_row;
  Draft district = Draft::of({.name = "District",
                              .size = {30 + std::ceil(double{plot.x} * std::min(copies, in_a_row)),
                                       std::ceil(double{plot.y} * rows)}});
  district.add({make_thing(Kind::self, Vec2{1, 0})});
  for (int copy = 0; copy < copies; ++copy) {
    const int row = copy / in_a_row;
    move(district, district.add(block),
         {30 + plot.x * static_cast<float>(copy % in_a_row), plot.y * static_cast<float>(row)});
  }
  return district.level;
}

/// As `second-story run` plays it: with its history and its autosaves.
void ten_patrols_against_real_time(benchmark::State& state) {
  constexpr Tick span = 600.0_s;
  const auto stage = std::make_shared<const Stage>(district_of(1));
  std::vector<double> speeds;
  while (state.KeepRunning()) {
    Tick played;
    const double seconds =
        seconds_taken_by([&] { played = run_plan(parse_plan("wait 600", ""), stage).world.tick; });
    if (played != span) state.SkipWithError("the run ended early");
    speeds.push_back(played.seconds() / seconds);
  }
  state.counters["times_real_time"] = median(speeds);
  state.counters["worst"] = std::ranges::min(speeds);
}
BENCHMARK(ten_patrols_against_real_time)->Iterations(5)->Unit(benchmark::kMillisecond);

struct Cost {
  double seconds = 0;
  double bytes = 0;
};

/// Ten seconds of patrols. Then every lamp is pulsed, and for twenty more the guards look for their switches.
Cost cost_of_a_blackout(const Level& level) {
  const auto before = static_cast<double>(bytes_in_use());
  const Stage stage{level};
  World world = opening_world(stage, Cast().set());
  const double seconds = seconds_taken_by([&] {
    while (world.tick < 10.0_s) step(stage, world, {});
    for (const Entity lamp : stage.all(Kind::lamp))
      world.pulses.push_back({stage.all(Kind::guard).front(), lamp, world.tick, world.tick});
    while (world.tick < 30.0_s) step(stage, world, {});
  });
  return {seconds, static_cast<double>(bytes_in_use()) - before};
}

void ten_times_the_things(benchmark::State& state) {
  const Level small = district_of(static_cast<int>(state.range()));
  const Level large = district_of(static_cast<int>(state.range()) * 10);
  std::vector<double> times;
  std::vector<double> memories;
  while (state.KeepRunning()) {
    const Cost one = cost_of_a_blackout(small);
    const Cost ten = cost_of_a_blackout(large);
    times.push_back(ten.seconds / one.seconds);
    memories.push_back(ten.bytes / one.bytes);
  }
  state.counters["things"] = static_cast<double>(large.things.size());
  state.counters["time_ratio"] = median(times);
  state.counters["worst_time_ratio"] = std::ranges::max(times);
  state.counters["memory_ratio"] = median(memories);
}
BENCHMARK(ten_times_the_things)->Arg(1)->Arg(8)->Iterations(9)->Unit(benchmark::kMillisecond);

/// The save is from the last second of the largest mission's win, and is read from its file each time.
void load_and_restart(benchmark::State& state) {
  History win{won_largest_mission()};
  win.wait_for_past();
  win.seek(win.latest() - 1.0_s);
  const TempFolder folder;
  const RunSetup setup{"job", win.run().stage};
  const Path file = folder.write("late.sav", encode_save({1, {}, win.run()}));
  std::vector<double> loads;
  std::vector<double> restarts;
  while (state.KeepRunning()) {
    SaveStore store;
    Playthrough game{store, setup};
    store.drain();
    loads.push_back(seconds_taken_by([&] { game.load(store.import_file(setup.mission, file)); }));
    if (game.run() != win.run()) state.SkipWithError("the save was not loaded");
    restarts.push_back(seconds_taken_by([&] { game.restart(); }));
  }
  state.counters["load_of_a_frame"] = median(loads) * ticks_per_second;
  state.counters["worst_load"] = std::ranges::max(loads) * ticks_per_second;
  state.counters["restart_of_a_frame"] = median(restarts) * ticks_per_second;
  state.counters["worst_restart"] = std::ranges::max(restarts) * ticks_per_second;
}
BENCHMARK(load_and_restart)->Iterations(50)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace story
