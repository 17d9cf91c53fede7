#pragma once

namespace story {

bool is_stderr_a_terminal();

}  // namespace story
