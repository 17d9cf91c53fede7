// story_soak TICKS [FIRST_SEED]: soaks one random level after another until that many ticks have been played.

#include <iostream>

#include "support/soak.hpp"

int main(int argc, char* argv[]) {
  if (argc < 2) {
    std::cerr << "usage: story_soak TICKS [FIRST_SEED]\n";
    return 2;
  }
  const long wanted = std::atol(argv[1]);
  const auto first_seed = static_cast<unsigned>(argc > 2 ? std::atol(argv[2]) : 0);
  long ticks = 0;
  int faults = 0;
  unsigned seed = first_seed;
  for (; ticks < wanted; ++seed) {
    const story::SoakResult result = story::soak(seed);
    ticks += result.ticks;
    if (result.fault.empty()) continue;
    std::cerr << result.fault << '\n';
    ++faults;
  }
  std::cout << ticks << " ticks on " << seed - first_seed << " levels, " << faults << " with a fault\n";
  return faults == 0 ? 0 : 1;
}
