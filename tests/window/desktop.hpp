#pragma once

#include <gtest/gtest.h>

#include "story/history/run.hpp"
#include "support/files.hpp"
#include "support/posix/child.hpp"

namespace story {

/// The real game in its window, worked with xdotool. It is watched through its window's title and its saves.
class Desktop : public testing::Test {
 protected:
  void launch(std::vector<std::string> arguments = {});
  /// Asks the game to quit, as closing the window does, and returns its exit status.
  int quit();
  /// As a power cut would.
  void kill_game();

  static void xdotool(const std::string& commands);
  /// Presses the key, and waits for a title that has `state` in it.
  static void press_until(const std::string& key, std::string_view state);
  static void wait_for(std::string_view state);
  static bool is_in(std::string_view state);
  /// Nothing here depends on how fast the machine is: it waits for what it expects, and gives up only on a
  /// hang.
  static void await(const std::function<bool()>& happened, std::string_view what);
  /// "X Y" on the screen, for a place in a level that fits on it.
  static std::string pixel_of(const Stage& stage, Vec2 place);

  /// Makes a quicksave, and reads it.
  story::Run peek(const std::string& mission);
  /// Peeks until the run is as wanted.
  story::Run peek_until(const std::string& mission, const std::function<bool(const story::Run&)>& wanted);

  const TempFolder home;

 private:
  std::optional<Child> game_;
};

}  // namespace story
