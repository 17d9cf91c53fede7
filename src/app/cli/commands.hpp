// The commands of the command line. Each throws an InputError if a file or an argument cannot be used.
#pragma once

#include "story/app/window.hpp"
#include "story/generator/recipe.hpp"
#include "story/solver/solver.hpp"

namespace story {

struct RunOptions {
  std::string level;
  std::string plan;
  std::string replay;
  std::string record;
  std::string screenshot;
  std::string from;
  Difficulty difficulty = Difficulty::standard;
  std::vector<Gear> gear;
  bool json = false;
  bool autosave = false;
  bool resume = false;
};

struct SolveOptions {
  std::string level;
  Difficulty difficulty = Difficulty::standard;
  std::vector<Gear> gear;
  std::vector<std::string> without;
  bool json = false;
  SolverOptions solver;
};

/// One line that is written over and over, on a terminal only.
class ProgressLine {
 public:
  explicit ProgressLine(const Console& console) : console_(console) {}
  /// An empty line wipes it.
  void show(const std::string& line);

 private:
  const Console& console_;
  std::size_t length_ = 0;
};

/// Its warnings go to the console.
std::shared_ptr<const Stage> load_with_warnings(const std::string& level, const Console& console);

ExitStatus run_level(const RunOptions& options, const Console& console);
ExitStatus solve_level(const SolveOptions& options, const Console& console);
ExitStatus generate_level(const Recipe& recipe, const Console& console);
ExitStatus check_levels(const std::vector<std::string>& levels, const Console& console);

/// Runs the game until its window is closed.
ExitStatus open_window(Opening opening, const Path& file, const Console& console);

}  // namespace story
