#include "story/platform/allocator.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace story {

void tune_allocator() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 256 << 10);
  mallopt(M_TRIM_THRESHOLD,
          16 << 20);  // Any less, and each frame's scratch memory is handed back and asked for anew.
#endif
}

}  // namespace story
