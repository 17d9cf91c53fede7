#include "story/history/influences.hpp"

#include <gtest/gtest.h>

#include "story/history/foresight.hpp"
#include "story/sim/wiring_roles.hpp"
#include "support/arena.hpp"

namespace story {
namespace {

const std::string lookout =
    R"({"kind": "self", "at": [1, 0]}, {"kind": "wall", "at": [2, 0], "size": [1, 9]}, )";

TEST(Influences, CrossCircuitsByLightByNoiseAndByAGuard) {
  const std::vector<std::pair<std::string, std::optional<Carrier>>> cases{
      {R"({"id": "a", "kind": "lamp", "at": [14, 3]}, {"id": "b", "kind": "camera", "at": [8, 1.7], "circuit": 2})",
       Carrier::light},
      {R"({"id": "a", "kind": "lamp", "at": [44, 3]}, {"id": "b", "kind": "camera", "at": [8, 1.7], "circuit": 2})",
       std::nullopt},
      {R"({"id": "a", "kind": "lamp", "at": [14, 3]}, {"id": "b", "kind": "photocell", "at": [12, 1.9], "circuit": 2})",
       Carrier::light},
      {R"({"id": "a", "kind": "alarm", "at": [14, 2]}, {"id": "b", "kind": "microphone", "at": [30, 1.6], "circuit": 2})",
       Carrier::noise},
      {R"({"id": "a", "kind": "alarm", "at": [14, 2]}, {"id": "b", "kind": "microphone", "at": [40, 1.6], "circuit": 2})",
       std::nullopt},
      {R"({"id": "a", "kind": "lamp", "at": [14, 3]}, {"kind": "guard", "at": [14, 0]}, {"id": "b", "kind": "switch", "at": [24, 1.2], "circuit": 2})",
       Carrier::person},
      {R"({"id": "a", "kind": "lamp", "at": [14, 3]}, {"id": "b", "kind": "switch", "at": [24, 1.2], "links": ["a"]})",
       std::nullopt}};
  for (const auto& [things, carrier] : cases) {
    const Arena arena{lookout + things};
    std::vector<Influence> expected;
    if (carrier) expected.push_back({arena["a"], arena["b"], *carrier});
    EXPECT_EQ(influences_in(arena.run().site()), expected) << things;
  }
}

TEST(Influences, ReachAPlateThatAGuardStartsOn) {
  const Arena arena{lookout +
                    R"({"id": "lamp", "kind": "lamp", "at": [14, 3]}, {"kind": "guard", "at": [14, 0]},
      {"id": "plate", "kind": "plate", "at": [14, 0]}, {"kind": "switch", "at": [24, 1.2]})"};
  const Influence off_the_plate{arena["lamp"], arena["plate"], Carrier::person};
  EXPECT_EQ(std::ranges::count(influences_in(arena.run().site()), off_the_plate), 1);
}

TEST(Influences, AreNotShownFromALampThatNothingCanPutOut) {
  for (const bool is_fixed : {false, true}) {
    const Arena arena{lookout + R"({"kind": "guard", "at": [14, 0]}, {"kind": "switch", "at": [24, 1.2]},
        {"kind": "lamp", "at": [14, 3], "fixed": )" +
                      (is_fixed ? "true}" : "false}")};
    EXPECT_EQ(live_influences_in(arena.run().site()).size(), is_fixed ? 0U : 1U);
  }
}

TEST(Influences, ATraceFollowsLinksAndInfluencesBothWays) {
  const Arena arena{
      lookout +
      R"({"id": "switch", "kind": "switch", "at": [1, 1.2], "links": ["alarm"]}, {"id": "alarm", "kind": "alarm", "at": [14, 2]},
      {"id": "microphone", "kind": "microphone", "at": [30, 1.6], "circuit": 2, "links": ["door"]}, {"id": "door", "kind": "door", "at": [40, 0], "circuit": 2},
      {"id": "lamp", "kind": "lamp", "at": [50, 3]})"};
  const Trace trace = trace_of(arena.run().world, influences_in(arena.run().site()), arena["alarm"]);
  EXPECT_EQ(trace.upstream, std::set{arena["switch"]});
  EXPECT_EQ(trace.downstream, (std::set{arena["microphone"], arena["door"]}));
  EXPECT_EQ(trace.influences.size(), 1);
}

TEST(Influences, AForecastTellsWhatAPulseCausesFromWhatIsComingAnyway) {
  const Arena arena{
      lookout +
      R"({"id": "switch", "kind": "switch", "at": [1, 1.2], "links": ["door"]}, {"id": "door", "kind": "door", "at": [50, 0]},
      {"kind": "guard", "at": [14, 0], "patrol": [10, 14]}, {"id": "beam", "kind": "motion", "at": [12, 3]})"};
  std::map<Entity, bool> pulses;
  for (const Forecast::Consequence& next : foresee(arena.run(), {.trigger = arena["switch"]}).consequences) {
    if (next.event.what == EventType::pulse) pulses[next.event.subject] = next.is_coming_anyway;
  }
  EXPECT_EQ(pulses, (std::map<Entity, bool>{
                        {arena["switch"], false}, {arena["door"], false}, {arena["beam"], true}}));
}

TEST(WiringRoles, TellWhatCanBeLinkedFromWhatIsLockedFixedOrIdle) {
  Arena arena{R"({"kind": "self", "at": [1, 0]}, {"id": "box", "kind": "box", "at": [1, 0.8], "circuit": 2},
      {"id": "switch", "kind": "switch", "at": [4, 1.2]}, {"id": "lamp", "kind": "lamp", "at": [6, 3]},
      {"id": "locked", "kind": "switch", "at": [8, 1.2], "circuit": 2}, {"kind": "lamp", "at": [10, 3], "circuit": 2},
      {"id": "chained", "kind": "switch", "at": [12, 1.2], "fixed": true, "links": ["fed"]},
      {"id": "fed", "kind": "lamp", "at": [14, 3], "circuit": 3}, {"id": "beyond", "kind": "lamp", "at": [16, 3], "circuit": 3},
      {"id": "scenery", "kind": "lamp", "at": [18, 3], "fixed": true},
      {"id": "sourceless", "kind": "lamp", "at": [20, 3], "circuit": 4}, {"kind": "lamp", "at": [22, 3], "circuit": 4},
      {"id": "guard", "kind": "guard", "at": [50, 0]})"};
  const WiringRoles roles{arena.run().site()};
  using enum WiringRole;
  for (const auto& [id, role] : {std::pair{"switch", linkable},
                                 {"lamp", linkable},
                                 {"locked", locked},
                                 {"chained", fixed},
                                 {"beyond", linkable},
                                 {"scenery", idle},
                                 {"sourceless", idle},
                                 {"guard", absent},
                                 {"box", absent}})
    EXPECT_EQ(roles[arena[id]], role) << id;
  ASSERT_EQ(arena.fly("use box"), "");
  EXPECT_EQ(WiringRoles(arena.run().site())[arena["locked"]], linkable);
}

}  // namespace
}  // namespace story
