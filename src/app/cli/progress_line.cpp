#include <ostream>
#include <utility>

#include <fmt/format.h>

#include "cli/commands.hpp"

namespace story {

void ProgressLine::show(const std::string& line) {
  if (console_.is_terminal)
    console_.errors << fmt::format("\r{:{}}\r{}", "", std::exchange(length_, line.size()), line)
                    << std::flush;
}

}  // namespace story
