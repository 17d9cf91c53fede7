#pragma once

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "story/ecs/entity.hpp"

namespace story {

/// The components of one type. They iterate in id order, whatever order they were added in.
template <class T>
class Pool {
 public:
  using Component = T;

  struct Entry {
    Entity entity;
    T component;
    friend bool operator==(const Entry&, const Entry&) = default;
  };

  /// Adds the entity's component, or replaces it. References into the pool do not survive this.
  void set(Entity entity, T component) {
    if (T* existing = find(entity)) {
      *existing = std::move(component);
    } else {
      entries_.insert(place_of(*this, entity), {entity, std::move(component)});
    }
  }

  T* find(Entity entity) { return find_in(*this, entity); }
  const T* find(Entity entity) const { return find_in(*this, entity); }
  bool contains(Entity entity) const { return find(entity) != nullptr; }

  /// Throws std::out_of_range if the entity has none.
  T& operator[](Entity entity) { return required(find(entity)); }
  const T& operator[](Entity entity) const { return required(find(entity)); }

  std::size_t size() const { return entries_.size(); }
  auto begin() { return entries_.begin(); }
  auto end() { return entries_.end(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

  friend bool operator==(const Pool&, const Pool&) = default;

 private:
  static auto place_of(auto& pool, Entity entity) {
    return std::partition_point(pool.begin(), pool.end(),
                                [=](const Entry& entry) { return entry.entity < entity; });
  }
  static auto* find_in(auto& pool, Entity entity) {
    const auto place = place_of(pool, entity);
    return place != pool.end() && place->entity == entity ? &place->component : nullptr;
  }
  static auto& required(auto* component) {
    if (component == nullptr) throw std::out_of_range("the entity has no such component");
    return *component;
  }

  std::vector<Entry> entries_;
};

template <class T>
concept AnyPool = std::same_as<T, Pool<typename T::Component>>;

}  // namespace story
