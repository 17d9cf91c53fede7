// story_ticks MISSIONS plays every mission's wins again and again, and prints the microseconds that a tick
// takes.

#include <chrono>
#include <iostream>

#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"

namespace story {
namespace {

std::vector<Run> wins_in(const Path& missions) {
  std::vector<Run> wins;
  for (const Path& file : json_files_in(missions)) {
    const auto stage = std::make_shared<const Stage>(playable(load_level(file), to_text(file)));
    for (const Path& plan : plans_beside(file)) wins.push_back(run_plan(load_plan(plan), stage));
  }
  return wins;
}

/// Returns how many ticks that was.
double follow_all(const std::vector<Run>& wins) {
  double ticks = 0;
  for (const Run& win : wins) {
    Run run = win;
    for (run.world = run.opening(); run.world.tick < win.world.tick; ++ticks) run.follow();
    if (hash_of(run.world) != hash_of(win.world)) throw std::runtime_error("a win did not play again");
  }
  return ticks;
}

double microseconds_a_tick(const std::vector<Run>& wins) {
  constexpr int rounds = 10;
  follow_all(wins);  // A JavaScript engine optimises only what has run.
  const auto start = std::chrono::steady_clock::now();
  double ticks = 0;
  for (int round = 0; round < rounds; ++round) ticks += follow_all(wins);
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() / ticks;
}

}  // namespace
}  // namespace story

int main(int argc, char* argv[]) try {
  if (argc != 2) throw std::runtime_error("usage: story_ticks MISSIONS");
  std::cout << story::microseconds_a_tick(story::wins_in(story::to_path(argv[1]))) << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
