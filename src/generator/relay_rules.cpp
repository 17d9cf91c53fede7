#include "relay_rules.hpp"

#include <algorithm>

namespace story {
namespace {

/// All that the generator knows of causes. Any kinds with these traits will do.
struct RelayRule {
  Trait input;
  RelayType type;
  std::vector<Trigger> sensors;
};

const std::vector<RelayRule>& relay_rules() {
  using enum Trigger;
  static const std::vector<RelayRule> rules{
      {Emission::light, RelayType::shine, {light}},
      {Emission::passage, RelayType::spill, {light}},
      {Emission::light, RelayType::sight, {sight, guards_aim}},
      {Emission::siren, RelayType::noise, {noise}},
      {Emission::quiet_noise, RelayType::noise, {noise}},
      {Emission::ride, RelayType::noise, {noise}},
      {Emission::bullet, RelayType::noise, {noise}},
      {Emission::light, RelayType::errand, {hand, guards_hand, beam, weight}},
      {Emission::siren, RelayType::errand, {guards_hand, beam, weight}},
      {Emission::light, RelayType::step_off, {weight}},
      {Emission::passage, RelayType::release, {beam, weight}},
      {Emission::passage, RelayType::drop, {beam, weight}},
      {Physics::block, RelayType::push, {weight}},
      {Physics::glass, RelayType::crash, {noise, beam}},
  };
  return rules;
}

bool is_underfoot(Kind sensor) {
  return has_trait(sensor, Trigger::beam) || has_trait(sensor, Trigger::weight);
}

bool is_possible(const Recipe& recipe, const Relay& relay) {
  if ((relay.is_errand() || is_underfoot(relay.sensor)) && !recipe.allows(errand_ingredient)) return false;
  if (relay.goes_off_at_once()) return recipe.allows(name_of(Kind::box));
  if (relay.type == RelayType::drop) return is_slab(relay.input);
  // A patrol would be caught in a door that shuts by itself.
  return relay.type != RelayType::release || has_trait(relay.input, Response::toggle);
}

}  // namespace

bool Relay::pulses_twice() const {
  if (type == RelayType::spill) return !has_trait(input, Response::toggle);
  return is_underfoot(sensor) && type != RelayType::drop && type != RelayType::push;
}

bool Relay::can_be_linked_ahead() const {
  // A scanner needs its link for its door.
  return !is_physical() && !goes_off_at_once() && !has_trait(sensor, Trigger::guards_hand) &&
         !has_trait(sensor, Wiring::gun);
}

bool Relay::is_like(const Relay& other) const {
  return (sensor == other.sensor && (type == other.type || (is_errand() && other.is_errand()))) ||
         (is_loud() && other.is_loud());
}

std::vector<Snag> Relay::possible_snags() const {
  if (type == RelayType::spill && has_trait(input, Response::toggle)) return {Snag::blocked};
  // A scanner has a door of its own.
  if (type != RelayType::errand || has_trait(sensor, Trigger::guards_hand)) return {};
  if (!is_blackout()) return {Snag::blocked};
  return {Snag::blocked, Snag::second_light, Snag::nearer_switch};
}

std::vector<Relay> relays_in(const Recipe& recipe) {
  std::vector<Relay> relays;
  for (const RelayRule& rule : relay_rules()) {
    for (const Kind input : allowed_kinds(recipe, rule.input)) {
      for (const Trigger trigger : rule.sensors) {
        for (const Kind sensor : allowed_kinds(recipe, trigger)) relays.push_back({input, rule.type, sensor});
      }
    }
  }
  std::erase_if(relays, [&](const Relay& relay) { return !is_possible(recipe, relay); });
  return relays;
}

std::vector<Relay> relays_for_seed(const Recipe& recipe) {
  using enum RelayType;
  static const std::array<std::set<RelayType>, 3> left_out{
      {{errand, step_off, release, sight}, {shine, spill, drop}, {release, noise, shine, sight}}};
  std::vector<Relay> relays = relays_in(recipe);
  // With fewer ingredients, it may need all that it has.
  if (!recipe.without.empty()) return relays;
  std::set<RelayType> types = left_out[recipe.seed % left_out.size()];
  // A long chain with no such link would be all guards.
  if (recipe.depth > 3) types.erase(shine);
  std::erase_if(relays, [&](const Relay& relay) { return types.contains(relay.type); });
  return relays;
}

std::vector<Kind> allowed_kinds(const Recipe& recipe, Trait trait) {
  std::vector<Kind> kinds;
  std::ranges::copy_if(kinds_with(trait), std::back_inserter(kinds), [&](Kind kind) {
    return recipe.allows(name_of(kind)) &&
           (!has_trait(kind, Wiring::gun) || recipe.allows(name_of(Gear::gun_tap)));
  });
  return kinds;
}

}  // namespace story
