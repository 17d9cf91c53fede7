#include "timed_doors.hpp"

#include <cmath>

#include "link_chains.hpp"
#include "story/sim/tuning.hpp"

namespace story {

bool is_his_errand(const Site& site, const Guard& guard, Entity device) {
  const bool wants_light = guard.duty == Duty::going_to_switch || guard.duty == Duty::pressing_switch;
  return guard.condition == Condition::awake && device != Entity::none &&
         ((wants_light && guard.target == device) ||
          (guard.has_leg && guard.leg.through == device && site.stage.is(device, Trigger::guards_hand)));
}

float seconds_until_all_shut(const Site& site) {
  const auto since = [&](Tick tick) { return static_cast<float>((site.world.tick - tick).seconds()); };
  float until_opened = -INFINITY;
  for (const Entity door : site.stage.all(Emission::passage)) {
    if (site.world.devices[door].on && site.stage.is(door, Response::turn_on))
      until_opened = std::max(until_opened, -since(site.world.devices[door].pulsed));
  }
  for (const Pulse& pulse : site.world.pulses) {
    float seconds = -since(pulse.sent);
    for (const Entity device : chain_of(site.world, pulse.to))
      seconds += site.stage.is(device, Response::delay) ? static_cast<float>(site.stage.thing(device).seconds)
                                                        : 0.1F;
    until_opened = std::max(until_opened, seconds);
  }
  for (const auto& [entity, guard] : site.world.guards) {
    for (const Entity device : {guard.target, guard.leg.through}) {
      if (is_his_errand(site, guard, device))
        until_opened =
            std::max(until_opened, 2 + distance(site.box(entity), site.box(device)) / tuning::patrol_speed);
    }
  }
  return until_opened + static_cast<float>(info(Kind::vault).rules.on_time.seconds());
}

}  // namespace story
