#include <iostream>

#include <SDL_main.h>

#include "story/app/command_line.hpp"
#include "story/platform/process.hpp"

int main(int argc, char* argv[]) {
  try {
    return static_cast<int>(story::run_command_line(
        {argv + 1, argv + argc},
        {story::Places::find(), std::cout, std::cerr, story::is_stderr_a_terminal()}));
  } catch (const std::exception& error) {
    std::cerr << "second-story: " << error.what() << '\n';
    return static_cast<int>(story::ExitStatus::unusable);
  }
}
