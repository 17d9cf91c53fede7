#pragma once

namespace story {

/// Call first in `main`. Left alone, glibc learns from the first large picture that is freed to keep such
/// blocks in its heap, where their memory is seldom given back.
void tune_allocator();

}  // namespace story
