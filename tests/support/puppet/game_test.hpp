#pragma once

#include <optional>

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/puppet/puppet.hpp"

namespace story {

/// For tests that play the whole game, unseen and in a small window.
class GameTest : public testing::Test {
 protected:
  static constexpr auto down = SDL_SCANCODE_DOWN;
  static constexpr auto up = SDL_SCANCODE_UP;
  static constexpr auto enter = SDL_SCANCODE_RETURN;
  static constexpr auto escape = SDL_SCANCODE_ESCAPE;

  /// Each of `more` begins with a comma.
  static void write_settings(const TempFolder& folder, const std::string& more = {}) {
    folder.write("settings.json", R"({"format": 1, "window_width": 640, "window_height": 360)" + more + "}");
  }

  void quit() { puppet_.reset(); }

  Puppet& launch_in(const TempFolder& folder, Opening opening = Opening::title, const Path& opened = {}) {
    quit();
    if (is_missing(folder.path() / "settings.json")) write_settings(folder);
    Puppet::work_unseen();
    return puppet_.emplace(folder.path(), opening, opened);
  }

  const TempFolder home;
  const TempFolder elsewhere;

 private:
  std::optional<Puppet> puppet_;
};

}  // namespace story
