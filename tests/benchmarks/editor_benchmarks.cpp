#include <benchmark/benchmark.h>

#include "story/drafting/building.hpp"
#include "story/drafting/document.hpp"
#include "story/drafting/draft_stage.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/level_files.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/rearranging.hpp"
#include "story/drafting/storeys.hpp"
#include "support/files.hpp"
#include "support/stopwatch.hpp"

namespace story {
namespace {

/// A street of furnished, lit and guarded buildings.
Level street_of(std::size_t things) {
  Draft block;
  raise_building(block, furniture(), {{2, 0}, {26, 20}});
  for (const float y : {0.0F, 4.0F, 8.0F, 12.0F, 16.0F}) {
    furnish(block, furniture(), {10, y + 2}, 0);
    block.add({make_thing(Kind::guard, Vec2{12, y})});
  }
  Draft street = Draft::of(Workfile::untitled().level);
  street.level.size = {widest_level, 100};
  for (int index = 0; street.keys.size() < things; ++index) {
    const int row = index / 60;
    move(street, street.add(block.level.things),
         {static_cast<float>(10 + index % 60 * 30), static_cast<float>(row * 24)});
  }
  return street.level;
}

using StreetEdit = void (*)(Draft&, Key last_wall);

void move_loose_wall(Draft& draft, Key wall) { move(draft, {wall}, {1, 0}); }

void drag_end_wall(Draft& draft, Key wall) {
  drag(draft, furniture(),
       {nearest_of(draft, Kind::wall, bounds(draft[wall]).low - Vec2{0.2F, 1}, 0.1F).value()}, {-1, 0});
}

void add_storey(Draft& draft, Key wall) {
  insert_storey(draft, furniture(), building_at(draft, bounds(draft[wall]).centre()).value(), 2);
}

/// Each includes all that the editor then makes anew: the problems, the stage and the opening world.
void edit_and_undo_among_10000_things(benchmark::State& state, StreetEdit edit) {
  Document document{street_of(10'000)};
  const Key wall =
      *document.draft().all([](const Thing& thing) { return thing.kind == Kind::wall; }).rbegin();
  DraftStage draft_stage;
  const auto refresh = [&] {
    draft_stage = DraftStage::of(document.draft(), furniture());
    benchmark::DoNotOptimize(opening_world(*draft_stage.stage, Cast().set()));
  };
  std::vector<double> edits;
  std::vector<double> undos;
  while (state.KeepRunning()) {
    edits.push_back(seconds_taken_by([&] {
      document.preview([&](Draft& draft) { edit(draft, wall); });
      document.commit("Edit");
      refresh();
    }));
    if (document.position() == 0) return state.SkipWithError("the edit changed nothing");
    undos.push_back(seconds_taken_by([&] {
      document.undo();
      refresh();
    }));
  }
  state.counters["edit_of_a_frame"] = median(edits) * ticks_per_second;
  state.counters["undo_of_a_frame"] = median(undos) * ticks_per_second;
  state.counters["worst_edit"] = std::ranges::max(edits) * ticks_per_second;
  state.counters["worst_undo"] = std::ranges::max(undos) * ticks_per_second;
}
BENCHMARK_CAPTURE(edit_and_undo_among_10000_things, loose_wall, move_loose_wall)
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edit_and_undo_among_10000_things, end_wall, drag_end_wall)
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edit_and_undo_among_10000_things, storey, add_storey)
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace story
