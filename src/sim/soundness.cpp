#include <fmt/format.h>

#include "story/base/error.hpp"
#include "story/level/problems.hpp"
#include "story/sim/tuning.hpp"
#include "story/sim/world.hpp"

namespace story {
namespace {

class Audit {
 public:
  Audit(const Stage& stage, const World& world) : stage_(stage), world_(world) {}

  void check() {
    if (world_.tick < Tick{}) throw InputError("the tick is negative");
    for (const auto& [entity, body] : world_.bodies) check(entity, body);
    for (const auto& [entity, self] : world_.selves) check(entity, self);
    for (const auto& [entity, guard] : world_.guards) check(entity, guard);
    for (const auto& [entity, device] : world_.devices) {
      require(device.link.to == Entity::none || world_.devices.contains(device.link.to), entity,
              "is linked to no device");
    }
    for (const auto& [entity, prize] : world_.prizes)
      require(is_pack_or_none(prize.pack), entity, "is in no pack");
    for (const Pulse& pulse : world_.pulses) {
      if (!world_.devices.contains(pulse.from) || !world_.devices.contains(pulse.to) ||
          pulse.sent > world_.tick) {
        throw InputError("a pulse is not on its way between two devices");
      }
    }
  }

 private:
  void require(bool holds, Entity entity, std::string_view fault) const {
    if (!holds) throw InputError(fmt::format("{} {}", label(stage_.thing(entity), index_of(entity)), fault));
  }

  bool is_pack_or_none(Entity entity) const {
    return entity == Entity::none || stage_.is(entity, Kind::pack);
  }

  void check(Entity entity, const Body& body) const {
    const Box limits = stage_.extent().grown(2);
    require(limits.contains(body.at) && limits.contains(body.was), entity, "is outside the level");
    require(length(body.velocity) <= 2 * tuning::top_speed, entity, "is too fast");
    require(body.carrier == Entity::none || (body.carrier != entity && world_.bodies.contains(body.carrier)),
            entity, "stands on nothing");
  }

  void check(Entity entity, const Self& self) const {
    require(is_pack_or_none(self.pack), entity, "wears something that is not a pack");
    require(!self.has_pack() || Site{stage_, world_}.wearer_of(self.pack) == entity, entity,
            "shares its pack");
    require(self.stance != Stance::pinning || stage_.is(self.target, Kind::guard), entity, "pins no guard");
    require(self.stance != Stance::hacking || stage_.is(self.target, Kind::terminal), entity,
            "hacks no terminal");
    require(self.stance != Stance::hanging || self.has_pack(), entity, "hangs by no pack");
    require(self.stance != Stance::dead || stage_.has(self.target), entity, "was killed by nothing");
    require(self.charge >= Tick{} && self.since <= world_.tick, entity, "has an impossible timer");
  }

  void check(Entity entity, const Guard& guard) const {
    const bool needs_switch = guard.duty == Duty::going_to_switch || guard.duty == Duty::pressing_switch;
    require(!needs_switch || stage_.is(guard.light_switch, Kind::switch_), entity, "is going to no switch");
    require(guard.since <= world_.tick && guard.heard <= world_.tick, entity, "has an impossible timer");
  }

  const Stage& stage_;
  const World& world_;
};

}  // namespace

void require_sound(const Stage& stage, const World& world) { Audit(stage, world).check(); }

}  // namespace story
