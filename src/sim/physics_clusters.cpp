#include <numeric>

#include "physics.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "systems.hpp"

namespace story {
namespace {

/// Room for the shove that a body may get during the tick.
constexpr float shove_margin = 0.2F;

void stop_at_touching_solids(const Site& site, const Mover& mover) {
  Vec2& velocity = mover.body->velocity;
  if (velocity.x != 0 && touches(site, mover.box, velocity.x < 0 ? Side::left : Side::right)) velocity.x = 0;
  if (velocity.y != 0 && touches(site, mover.box, velocity.y < 0 ? Side::down : Side::up)) velocity.y = 0;
}

/// A body at rest, in clear flight or on unbroken floor needs no scene.
void move_alone(const Site& site, const Mover& mover) {
  if (mover.body->velocity == Vec2{}) return;
  if (is_clear(site, mover.box.swept(mover.move()).grown(hair))) {
    mover.body->at += mover.move();
    return;
  }
  stop_at_touching_solids(site, mover);
  if (is_clear(site, mover.box.swept(mover.move()).grown(hair))) {
    mover.body->at += mover.move();
  } else {
    simulate_scene(site, {&mover, 1});
  }
}

bool any_meet(std::span<const Mover> cluster) {
  for (std::size_t a = 0; a < cluster.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const Box path = cluster[a].box.swept(cluster[a].move()).grown(-2 * hair);
      const bool moving = cluster[a].move() != Vec2{} || cluster[b].move() != Vec2{};
      if (moving && path.overlaps(cluster[b].box.swept(cluster[b].move())) && collide(cluster[a], cluster[b]))
        return true;
    }
  }
  return false;
}

void move_together(const Site& site, std::span<const Mover> cluster) {
  if (any_meet(cluster)) {
    for (const Mover& mover : cluster) stop_at_touching_solids(site, mover);
    return simulate_scene(site, cluster);
  }
  for (const Mover& mover : cluster) move_alone(site, mover);
}

/// For each mover, the lowest index among those that it could touch this tick, directly or through others.
std::vector<std::size_t> find_clusters(std::span<const Mover> movers) {
  std::vector<std::size_t> leaders(movers.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](std::size_t index) {
    while (leaders[index] != index) index = leaders[index] = leaders[leaders[index]];
    return index;
  };
  const auto reach_of = [&](std::size_t index) {
    return movers[index].box.swept(movers[index].move()).grown(shove_margin);
  };

  std::vector<std::size_t> from_left = leaders;
  std::ranges::sort(from_left, {}, [&](std::size_t index) { return reach_of(index).low.x; });
  for (auto a = from_left.begin(); a != from_left.end(); ++a) {
    const Box reach = reach_of(*a);
    for (auto b = a + 1; b != from_left.end() && reach_of(*b).low.x < reach.high.x; ++b) {
      if (!reach.overlaps(reach_of(*b)) || !collide(movers[*a], movers[*b])) continue;
      const std::size_t first = leader_of(*a);
      const std::size_t second = leader_of(*b);
      leaders[std::max(first, second)] = std::min(first, second);
    }
  }
  for (std::size_t index = 0; index < movers.size(); ++index) leaders[index] = leader_of(index);
  return leaders;
}

}  // namespace

bool collide(const Mover& a, const Mover& b) {
  // A rider stays out of its carrier's solver, where it would weigh the carrier down.
  if (a.body->carrier == b.entity || b.body->carrier == a.entity) return false;
  if (a.kind == Kind::crate || b.kind == Kind::crate) return true;
  if (!a.blocks || !b.blocks || std::abs(a.box.low.y - b.box.low.y) >= tuning::blocking_height) return false;
  // Two that are already in one place, after slipping past or a drop, walk apart without a jolt.
  return a.box.clipped(b.box).width() < 0.1F;
}

void move_bodies(Moment& now) {
  const Site site = now.site();
  const bool has_crates = !now.stage.all(Kind::crate).empty();
  const bool has_company = has_crates || now.stage.selves().size() > 1;

  std::vector<Mover> movers;
  for (auto& [entity, body] : now.world.bodies) {
    Mover mover{entity, now.stage.kind(entity), &body, Box::standing(body.at, now.stage.size(entity))};
    if (!site.is_present(entity)) continue;
    if (mover.kind == Kind::self) {
      const Self& self = now.world.selves[entity];
      if (self.stance == Stance::pinning) continue;
      mover.anchored = !is_loose(site, entity);
      mover.blocks = self.is_active() && (self.steering.y >= 0 || mover.anchored);
    }
    const bool may_meet = mover.kind == Kind::self
                              ? has_company
                              : has_crates && (mover.kind == Kind::crate || mover.kind == Kind::guard);
    if (may_meet) {
      movers.push_back(mover);
    } else {
      move_alone(site, mover);
    }
  }

  const std::vector<std::size_t> leaders = find_clusters(movers);
  std::vector<std::size_t> order(movers.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair{leaders[index], index}; });

  std::vector<Mover> cluster;
  for (std::size_t at = 0; at < order.size(); ++at) {
    cluster.push_back(movers[order[at]]);
    if (at + 1 < order.size() && leaders[order[at + 1]] == leaders[order[at]]) continue;
    move_together(site, cluster);
    cluster.clear();
  }
}

}  // namespace story
