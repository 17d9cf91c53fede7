#include "story/sim/abilities.hpp"
#include "story/sim/tuning.hpp"
#include "systems.hpp"

namespace story {
namespace {

void pass_on(Moment& now, Entity entity, Tick origin) {
  Device& device = now.world.devices[entity];
  device.pulsed = now.world.tick;
  now.emit(Happening::pulse, entity);
  // A link made since the chain began is not followed, or a loop would be a remote control.
  if (device.link.to != Entity::none && device.link.made <= origin) {
    now.world.pulses.push_back({entity, device.link.to, now.world.tick, origin});
  }
}

}  // namespace

std::optional<LinkRefusal> refusal_of_link(const Site& site, Entity from, Entity to) {
  if (!site.world.devices.contains(from)) return LinkRefusal::not_a_device;
  const Thing& source = site.stage.thing(from);
  if (source.fixed) return LinkRefusal::fixed;
  if (to == Entity::none) return std::nullopt;

  if (!site.world.devices.contains(to)) return LinkRefusal::not_a_device;
  const Thing& target = site.stage.thing(to);
  if (to == from) return LinkRefusal::same_device;
  if (target.fixed) return LinkRefusal::fixed;
  if (target.circuit != source.circuit) return LinkRefusal::other_circuit;
  return std::nullopt;
}

std::string_view explain(LinkRefusal refusal) {
  switch (refusal) {
    case LinkRefusal::not_a_device: return "Only devices can be linked";
    case LinkRefusal::same_device: return "A device cannot be linked to itself";
    case LinkRefusal::fixed: return "A fixed device cannot be rewired";
    case LinkRefusal::other_circuit: return "They are on different circuits";
  }
  return {};
}

void rewire(Moment& now, Entity self, const Command& command) {
  if (!command.rewire) return;
  const auto [from, to] = *command.rewire;
  if (refusal_of_link(now.site(), from, to) || now.world.devices[from].link.to == to) return;
  now.world.devices[from].link = {to, now.world.tick};
  now.emit(to == Entity::none ? Happening::cut : Happening::link, self, from);
}

void start_pulse(Moment& now, Entity device) {
  if (now.world.devices[device].pulsed != now.world.tick) pass_on(now, device, now.world.tick);
}

void deliver_pulses(Moment& now) {
  std::vector<Pulse>& pulses = now.world.pulses;
  const auto is_due = [&](const Pulse& pulse) { return now.since(pulse.sent) >= tuning::pulse_time; };
  std::vector<Pulse> due;
  std::ranges::copy_if(pulses, std::back_inserter(due), is_due);
  std::erase_if(pulses, is_due);

  // A device acts once a tick. Of pulses that arrive together, the youngest may follow the most links.
  std::ranges::stable_sort(due, std::greater{}, &Pulse::origin);
  for (const Pulse& pulse : due) {
    if (now.world.devices[pulse.to].pulsed == now.world.tick) continue;
    react_to_pulse(now, pulse.to);
    pass_on(now, pulse.to, pulse.origin);
  }
}

}  // namespace story
