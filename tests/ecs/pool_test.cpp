#include "story/ecs/pool.hpp"

#include <gtest/gtest.h>

namespace story {
namespace {

TEST(Pool, OrderDependsOnTheStateAndNotOnItsHistory) {
  Pool<int> forwards;
  Pool<int> backwards;
  for (int id = 0; id < 5; ++id) {
    forwards.set(entity_at(id), id * 10);
    backwards.set(entity_at(4 - id), (4 - id) * 10);
  }
  EXPECT_TRUE(forwards == backwards);
  EXPECT_EQ(backwards.begin()->entity, entity_at(0));
}

TEST(Pool, AddingToACopyLeavesTheOriginalAlone) {
  Pool<int> original;
  original.set(entity_at(5), 50);
  Pool<int> copy = original;
  copy.set(entity_at(1), 10);
  EXPECT_EQ(original[entity_at(5)], 50);
  EXPECT_FALSE(original.contains(entity_at(1)));
  EXPECT_EQ(copy[entity_at(5)], 50);
  EXPECT_EQ(copy[entity_at(1)], 10);
}

TEST(Pool, HoldsOneComponentForAnEntity) {
  Pool<int> pool;
  pool.set(entity_at(3), 1);
  pool.set(entity_at(3), 2);
  EXPECT_EQ(pool.size(), 1);
  EXPECT_EQ(pool[entity_at(3)], 2);
  EXPECT_EQ(pool.find(entity_at(2)), nullptr);
  EXPECT_THROW(pool[Entity::none], std::out_of_range);
}

}  // namespace
}  // namespace story
