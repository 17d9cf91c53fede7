// A whole tick, against the physics alone of a game that kept one Box2D world and let its bodies sleep.

#include <numeric>

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include "benchmarks/largest_win.hpp"
#include "story/drafting/draft.hpp"
#include "story/sim/solids.hpp"
#include "story/sim/tuning.hpp"
#include "support/files.hpp"
#include "support/stopwatch.hpp"

namespace story {
namespace {

/// It is made to follow a run, as a game's controllers would move it.
class Box2dGame {
 public:
  explicit Box2dGame(const Site& site) {
    site.stage.for_each_solid(site.stage.extent().grown(1), [&](const Solid& solid) {
      b2Body* body = add(solid.box, b2_staticBody, false);
      if (solid.material == Material::door || solid.material == Material::glass)
        openings_.emplace_back(solid, body);
    });
    for (const auto& [entity, body] : site.world.bodies)
      bodies_.emplace_back(entity,
                           add(site.box(entity), b2_dynamicBody, !site.stage.is(entity, Physics::block)));
  }

  /// A body that moved in that tick is given the speed to do the same. The others are left to fall asleep.
  void steer_to(const Site& site) {
    for (const auto& [solid, body] : openings_) body->SetEnabled(is_standing(site, solid));
    for (const auto& [entity, body] : bodies_) {
      body->SetEnabled(site.is_present(entity));
      const Vec2 goal = site.box(entity).centre();
      const Vec2 way = goal - Vec2{body->GetPosition().x, body->GetPosition().y};
      if (length(way) > 1) {
        body->SetTransform({goal.x, goal.y}, 0);
      } else if (site.world.bodies[entity].at != site.world.bodies[entity].was) {
        body->SetLinearVelocity({way.x / tick_seconds, way.y / tick_seconds});
      }
    }
  }

  void step() { world_.Step(tick_seconds, 8, 3); }  // As Box2D's manual advises.

 private:
  b2Body* add(const Box& box, b2BodyType type, bool passes_others) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = {box.centre().x, box.centre().y};
    definition.fixedRotation = true;
    b2PolygonShape shape;
    shape.SetAsBox(box.width() / 2 - b2_linearSlop, box.height() / 2 - b2_linearSlop);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 1;
    fixture.filter.groupIndex = passes_others ? -1 : 0;
    b2Body* body = world_.CreateBody(&definition);
    body->CreateFixture(&fixture);
    return body;
  }

  b2World world_{{0, -tuning::gravity}};
  std::vector<std::pair<Solid, b2Body*>> openings_;
  std::vector<std::pair<Entity, b2Body*>> bodies_;
};

/// Each is timed in a pass of its own, and of Box2D only the step is.
void compare(benchmark::State& state, const Stage& stage, const World& opening,
             const std::vector<Commands>& commands) {
  std::vector<double> ticks;
  std::vector<double> steps;
  double moving = 0;
  while (state.KeepRunning()) {
    World world = opening;
    for (const Commands& each : commands)
      ticks.push_back(seconds_taken_by([&] { step(stage, world, each); }));
    world = opening;
    Box2dGame game{{stage, world}};
    for (const Commands& each : commands) {
      step(stage, world, each);
      game.steer_to({stage, world});
      steps.push_back(seconds_taken_by([&] { game.step(); }));
      for (const auto& [entity, body] : world.bodies) moving += body.at != body.was ? 1 : 0;
    }
  }
  for (const auto& [name, times] : {std::pair{std::string("tick"), &ticks}, {"box2d", &steps}}) {
    state.counters[name + "_mean_us"] =
        std::reduce(times->begin(), times->end()) / static_cast<double>(times->size()) * 1e6;
    state.counters[name + "_p99_us"] = percentile(*times, 99) * 1e6;
  }
  state.counters["moving_bodies"] = moving / static_cast<double>(steps.size());
}

void tick_in_the_largest_mission(benchmark::State& state) {
  const Run run = won_largest_mission();
  std::vector<Commands> commands;
  for (Tick tick; tick < run.world.tick; ++tick) commands.push_back(run.commands_at(tick));
  compare(state, *run.stage, run.opening(), commands);
}
BENCHMARK(tick_in_the_largest_mission)->Iterations(20)->Unit(benchmark::kMillisecond);

/// Six selves each push a crate and hop, while a hundred more crates rain down into stacks.
void tick_among_moving_crates(benchmark::State& state) {
  Level level{.name = "Crates", .size = {400, 300}};
  for (int self = 0; self < static_cast<int>(most_selves); ++self) {
    const auto x = static_cast<float>(4 + 50 * self);
    level.things.insert(level.things.end(),
                        {make_thing(Kind::self, Vec2{x, 0}), make_thing(Kind::crate, Vec2{x + 1.5F, 0})});
  }
  for (int crate = 0; crate < 100; ++crate) {
    const int height = 2 + crate * 29 / 10;
    level.things.push_back(
        make_thing(Kind::crate, Vec2{static_cast<float>(330 + crate % 20 * 3), static_cast<float>(height)}));
  }
  const Stage stage{level};
  std::vector<Commands> commands(static_cast<std::size_t>(6 * ticks_per_second));
  for (std::size_t tick = 0; tick < commands.size(); ++tick)
    commands[tick].fill({.x = 1, .hop = tick % 200 == 199});
  compare(state, stage, opening_world(stage, Cast().set()), commands);
}
BENCHMARK(tick_among_moving_crates)->Iterations(20)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace story
