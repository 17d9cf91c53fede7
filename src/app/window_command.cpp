#include "commands.hpp"
namespace story {
ExitStatus open_window(Opening, const Path&, const Console&) { return ExitStatus::done; }
}  // namespace story
