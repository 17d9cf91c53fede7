#include "support/building_faults.hpp"

#include <fmt/format.h>

#include "story/level/problems.hpp"

namespace story {
namespace {

/// Just outside each side. A room that the editor made runs up behind its ceiling.
std::vector<Box> probes_around(const Box& room) {
  constexpr float spacing = 0.2F;
  std::vector<Box> probes;
  for (int step = 0; spacing * static_cast<float>(step + 1) < room.height() + 0.01F; ++step) {
    const float y = room.low.y + spacing * (static_cast<float>(step) + 0.5F);
    for (const float x : {room.low.x - 0.1F, room.high.x + 0.1F})
      probes.push_back(Box::around({x, y}, {0.09F, 0.01F}));
  }
  for (int step = 0; spacing * static_cast<float>(step + 1) < room.width() + 0.01F; ++step) {
    const float x = room.low.x + spacing * (static_cast<float>(step) + 0.5F);
    probes.push_back(Box::around({x, room.high.y - 0.05F}, {0.01F, 0.01F}));
    if (room.low.y > 0) probes.push_back(Box::around({x, room.low.y - 0.05F}, {0.01F, 0.01F}));
  }
  return probes;
}

}  // namespace

std::vector<std::string> faults_of_buildings(const Draft& draft) {
  std::vector<std::string> faults;
  for (const Problem& problem : find_problems(draft.level)) faults.push_back(problem.message);
  std::vector<Box> solids;
  for (const Thing& thing : draft.level.things) {
    if (!is_solid(thing.kind)) continue;
    const Box box = bounds(thing);
    if (std::ranges::any_of(solids, [&](const Box& other) { return other.overlaps(box.grown(-0.02F)); }))
      faults.push_back(
          fmt::format("two solids meet in the {} at {} {}", name_of(thing.kind), box.low.x, box.low.y));
    solids.push_back(box);
  }
  for (const Thing& room : draft.level.things) {
    if (room.kind != Kind::room) continue;
    for (const Box& probe : probes_around(bounds(room))) {
      if (std::ranges::any_of(solids, [&](const Box& solid) { return solid.overlaps(probe); })) continue;
      faults.push_back(fmt::format("a hole at {:.1f} {:.1f}", probe.centre().x, probe.centre().y));
      break;
    }
  }
  return faults;
}

}  // namespace story
