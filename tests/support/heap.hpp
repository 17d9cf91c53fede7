#pragma once

#include <cstddef>

#include <malloc.h>

namespace story {

/// Allocated and not yet freed. It needs glibc.
inline std::size_t bytes_in_use() {
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

}  // namespace story
