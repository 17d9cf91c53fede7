// Generates a level in the background.
#pragma once

#include "story/generator/generator.hpp"
#include "story/platform/message_task.hpp"

namespace story {

/// Destroying it cancels the work.
class GeneratorTask {
 public:
  /// `on_start` is called on its thread, if it has one.
  GeneratorTask(Recipe recipe, const Path& assets, std::function<void()> on_start = {});

  const Recipe& recipe() const { return recipe_; }
  /// For the player: "Trying building 3".
  std::string progress() const { return "Trying building " + std::to_string(rejected_ + 1); }
  /// Never waits. Returns whether it has ended.
  bool poll();
  /// Once it has ended. It throws what the generator threw.
  const Level& level() const;

 private:
  Recipe recipe_;
  int rejected_ = 0;
  Level level_;
  std::string failure_;
  MessageTask task_;
};

}  // namespace story
