// Chance that is the same on every platform, which the standard distributions and std::shuffle are not.
#pragma once

#include <algorithm>
#include <random>
#include <ranges>
#include <vector>

namespace story {

/// Thrown when there is nothing to choose from, or no room. Whoever catches it begins again, with other
/// draws.
struct DoesNotFit : std::exception {};

/// Returns false if `build` throws that.
bool if_it_fits(const auto& build) try {
  build();
  return true;
} catch (const DoesNotFit&) {
  return false;
}

/// Compilers evaluate a call's arguments in different orders, so only one of them may draw or throw.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t limit) {
    if (limit == 0) throw DoesNotFit{};
    return static_cast<std::size_t>(engine_() % limit);
  }
  /// Both ends are included.
  int between(int least, int most) {
    return least + static_cast<int>(below(static_cast<std::size_t>(std::max(most - least + 1, 0))));
  }
  bool one_in(std::size_t count) { return below(count) == 0; }

  template <std::ranges::random_access_range Choices>
  std::ranges::range_value_t<Choices> pick(const Choices& choices) {
    return choices[below(std::size(choices))];
  }
  template <class Choices, class Test>
  std::ranges::range_value_t<Choices> pick(const Choices& choices, Test is_wanted) {
    std::vector<std::ranges::range_value_t<Choices>> wanted;
    std::ranges::copy_if(choices, std::back_inserter(wanted), is_wanted);
    return pick(wanted);
  }

  template <class Item>
  std::vector<Item> shuffled(std::vector<Item> items) {
    for (std::size_t count = items.size(); count > 1; --count)
      std::swap(items[count - 1], items[below(count)]);
    return items;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace story
