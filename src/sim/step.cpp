#include "systems.hpp"

namespace story {

Events step(const Stage& stage, World& world, const Commands& commands) {
  Moment now{stage, world};
  ++world.tick;
  for (auto& [entity, body] : world.bodies) body.was = body.at;

  // What everyone means to do.
  for (std::size_t index = 0; index < stage.selves().size(); ++index) {
    const Actor actor{now, stage.selves()[index]};
    if (!actor.self.is_active()) continue;
    rewire(now, actor.entity, commands[index]);
    control_self(now, actor, commands[index]);
  }
  walk_guards(now);

  // Where that takes them.
  apply_forces(now);
  break_glass(now);
  stick_landings(now);
  move_bodies(now);
  carry_riders(now);
  find_footing(now);
  tackle_guards(now);
  catch_on_hooks(now);
  settle_stances(now);

  // What the building makes of it, and then the guards.
  trip_sensors(now);
  deliver_pulses(now);
  carry_packs(now);
  aim_and_fire(now);
  notice_darkness(now);
  hear_noises(now);
  return std::move(now.events);
}

}  // namespace story
