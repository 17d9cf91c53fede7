#include "story/sim/patrol.hpp"

#include <gtest/gtest.h>

#include "support/arena.hpp"

namespace story {
namespace {

/// Two patrols in step, of which only the lower is in earshot of the lift.
constexpr std::string_view two_patrols = R"({"kind": "self", "at": [2, 0]},
    {"id": "lift", "kind": "lift", "at": [40, 0]}, {"kind": "wall", "at": [38, 3.6], "size": [12, 0.4]},
    {"id": "near", "kind": "guard", "at": [46.5, 0], "patrol": [42, 46.5]},
    {"id": "far", "kind": "guard", "at": [46.5, 4], "patrol": [46.5, 42]})";

/// How far the near one is behind, in seconds, after a bell that is called at that time.
double lag_after_bell_at(Tick called, Tick measured) {
  story::Run run = story::Run::start(stage_with(two_patrols), Difficulty::standard);
  const auto phase = [&](const char* id) { return phase_of_patrol(run.site(), run.stage->find(id)).value(); };
  while (run.world.tick < measured) {
    if (run.world.tick == called) send_pulse(run.world, run.stage->find("lift"));
    run.play({});
  }
  const Tick round = round_of_patrol(run.stage->thing(run.stage->find("near")));
  return Tick{(phase("far") - phase("near") + round + round).count % round.count}.seconds();
}

TEST(Patrol, ABellCostsAWalkingGuardTwoSecondsWheneverItIsMeasured) {
  for (Tick measured = 2.0_s; measured < 20.0_s; measured = measured + 0.7_s)
    EXPECT_NEAR(lag_after_bell_at(1.0_s, measured), 2, 0.1) << measured.seconds();
}

TEST(Patrol, ABellCostsARestingGuardOnlyWhatOutlastsHisRest) {
  for (Tick measured = 3.5_s; measured < 20.0_s; measured = measured + 0.7_s)
    EXPECT_NEAR(lag_after_bell_at(2.7_s, measured), 1.2, 0.1) << measured.seconds();
}

}  // namespace
}  // namespace story
