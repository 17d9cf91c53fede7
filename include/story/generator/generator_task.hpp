// Generates a level on another thread.
#pragma once

#include "story/generator/generator.hpp"

namespace story {

/// Destroying it cancels the work.
class GeneratorTask {
 public:
  /// `on_start` is called on the other thread.
  GeneratorTask(Recipe recipe, const Path& assets, std::function<void()> on_start = {});

  const Recipe& recipe() const { return recipe_; }
  /// For the player: "Trying building 3".
  std::string progress() const { return "Trying building " + std::to_string(*rejected_ + 1); }
  bool is_ready() const { return task_.is_ready(); }
  /// Once only. It throws what the generator threw.
  Level take() { return task_.take(); }

 private:
  Recipe recipe_;
  std::shared_ptr<std::atomic<int>> rejected_ = std::make_shared<std::atomic<int>>();
  Task<Level> task_;
};

}  // namespace story
