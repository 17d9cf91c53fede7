#pragma once

#include <unordered_map>

#include "flight.hpp"
#include "floors.hpp"

namespace story {

using Digest = std::uint64_t;

template <class... Parts>
constexpr Digest digest_of(Digest digest, Parts... parts) {
  const auto add = [&](Digest part) {
    digest = (digest ^ (digest >> 29U) ^ part) * 0x9e3779b97f4a7c15U + 1;
    digest ^= digest >> 32U;
  };
  add(0);
  (add(static_cast<Digest>(parts)), ...);
  return digest;
}

/// A state, coarsely: two with the same sketch are taken to be the same.
struct Sketch {
  Digest chapter = 0;    // Who is played, and what has been done for good.
  Digest situation = 0;  // That, and where the other selves and the loose things have been left.
  Digest floor = 0;
  std::vector<Digest> facts;
  Tick tick;
};

/// `foreseen` is what pulses that are on their way will do.
Sketch sketch_of(const Flight& flight, const Floors& floors, const Events& foreseen, Grain grain);

/// What is new about a state, in its chapter.
enum class News { a_fact, a_fact_on_this_floor, a_combination, nothing };

class Novelty {
 public:
  /// Against the clock, getting somewhere much sooner is news too.
  explicit Novelty(bool is_timed) : is_timed_(is_timed) {}

  News record(const Sketch& sketch);
  std::size_t bytes() const { return first_seen_.size() * 48; }
  void forget() { first_seen_ = {}; }

 private:
  bool is_news(Digest digest, Tick tick);

  bool is_timed_;
  std::unordered_map<Digest, Tick> first_seen_;
};

}  // namespace story
