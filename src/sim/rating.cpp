#include "story/sim/rating.hpp"

namespace story {

Rating rating_of(const Site& site) {
  const World& world = site.world;
  Rating rating{.loud_noises = world.loud_noises, .time = world.tick};
  for (const auto& [entity, guard] : world.guards) {
    if (guard.condition == Condition::out) ++rating.knocked_out;
    if (guard.condition == Condition::dead) ++rating.killed;
    if (guard.condition != Condition::dead && guard.witness) ++rating.witnesses;
  }
  for (const Entity laptop : site.stage.all(Kind::laptop)) {
    ++rating.laptops;
    if (world.usages[laptop].used) ++rating.laptops_read;
  }
  for (const auto& [entity, self] : world.selves) {
    if (self.stance == Stance::dead) ++rating.selves_lost;
  }
  return rating;
}

}  // namespace story
