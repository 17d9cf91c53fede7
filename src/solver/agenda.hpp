// The moves that a search has yet to try.
#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <vector>

namespace story {

/// Moves of the later lanes are many or slow, and would crowd out the rest if rank alone decided.
enum class Lane { ordinary, rewiring, waiting };

/// A priority queue in lanes. An `Item` has a `rank`, lowest first, a `lane()`, and is less than a better
/// one.
template <class Item>
class Agenda {
 public:
  bool empty() const { return std::ranges::all_of(heaps_, &std::vector<Item>::empty); }

  void push(Item item) {
    std::vector<Item>& heap = heaps_[static_cast<std::size_t>(item.lane())];
    heap.push_back(std::move(item));
    std::push_heap(heap.begin(), heap.end());
  }

  /// The best few. Each that a lane gives sets its next further back. `is_due(item)` may instead rank the
  /// item worse and return false, which puts it back.
  template <class IsDue>
  std::vector<Item> take(std::size_t count, IsDue is_due) {
    constexpr std::array<float, 3> crowding{0, 0.8F, 5};
    std::array<float, 3> setbacks{};
    std::vector<Item> batch;
    while (batch.size() < count && !empty()) {
      std::size_t lane = heaps_.size();
      for (std::size_t other = 0; other < heaps_.size(); ++other) {
        const auto rank = [&](std::size_t of) { return heaps_[of].front().rank + setbacks[of]; };
        if (!heaps_[other].empty() && (lane == heaps_.size() || rank(other) < rank(lane))) lane = other;
      }
      std::vector<Item>& heap = heaps_[lane];
      std::pop_heap(heap.begin(), heap.end());
      if (!is_due(heap.back())) {
        std::push_heap(heap.begin(), heap.end());
        continue;
      }
      batch.push_back(std::move(heap.back()));
      heap.pop_back();
      setbacks[lane] += crowding[lane];
    }
    return batch;
  }

  /// Keeps items, best first, for as long as `has_room(item)`.
  template <class HasRoom>
  void keep_best(HasRoom has_room) {
    std::vector<Item> all;
    for (std::vector<Item>& heap : heaps_)
      std::ranges::move(std::exchange(heap, {}), std::back_inserter(all));
    std::sort(all.rbegin(), all.rend());
    for (Item& item : all) {
      if (!has_room(item)) return;
      push(std::move(item));
    }
  }

 private:
  std::array<std::vector<Item>, 3> heaps_;
};

}  // namespace story
