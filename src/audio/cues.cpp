#include "story/audio/cues.hpp"

#include "story/level/weather.hpp"

namespace story {
namespace {

constexpr float metres_a_step = 0.625F;
constexpr float earshot = 25;  // Beyond the edge of the screen.

std::optional<Sound> sound_of_switching(Kind kind, bool on) {
  switch (kind) {
    case Kind::lamp: return on ? Sound::lamp_on : Sound::lamp_off;
    case Kind::door: return on ? Sound::door_open : Sound::door_shut;
    case Kind::vault: return on ? Sound::vault_open : Sound::vault_shut;
    case Kind::magnet: return on ? Sound::magnet_on : Sound::magnet_off;
    case Kind::trapdoor: return Sound::trapdoor;
    case Kind::alarm: return on ? Sound::alarm : Sound::press;
    default: return std::nullopt;
  }
}

std::optional<Sound> sound_of(const Event& event, const Site& site, const Events& events) {
  const Kind kind = site.stage.kind(event.subject);
  switch (event.what) {
    case Happening::hop: return Sound::hop;
    case Happening::pounce: return Sound::pounce;
    case Happening::landing: return Sound::landing;
    case Happening::cling: return Sound::cling;
    case Happening::glass_broken:
      return std::ranges::count(events, Happening::loud_noise, &Event::what) > 0 ? Sound::glass
                                                                                 : Sound::glass_cut;
    case Happening::pin: return Sound::pin;
    case Happening::shove: return Sound::shove;
    case Happening::punch: return Sound::punch;
    case Happening::knock_out: return Sound::knock_out;
    case Happening::guard_killed: return Sound::guard_killed;
    case Happening::hack: return Sound::hacked;
    case Happening::tap: return Sound::tap;
    case Happening::read: return Sound::read;
    case Happening::link: return Sound::link;
    case Happening::cut: return Sound::cut;
    case Happening::pulse: return Sound::pulse;
    case Happening::press: return Sound::press;
    case Happening::switched_on: return sound_of_switching(kind, true);
    case Happening::switched_off: return sound_of_switching(kind, false);
    case Happening::kick: return Sound::kick;
    case Happening::bell: return Sound::bell;
    case Happening::shock: return Sound::shock;
    case Happening::seen: return Sound::seen;
    case Happening::shot: return Sound::shot;
    case Happening::toss: return Sound::toss;
    case Happening::death: return Sound::death;
    case Happening::hooked: return Sound::hooked;
    case Happening::pack_dropped: return Sound::pack_dropped;
    case Happening::pack_taken: return Sound::pack_taken;
    case Happening::prize_taken: return Sound::prize;
    case Happening::quiet_noise:
      if (kind == Kind::clacker) return Sound::clack;
      return is_body(kind) ? std::optional(Sound::thud) : std::nullopt;
    case Happening::loud_noise: break;  // Whatever made it has its own sound.
  }
  return std::nullopt;
}

/// What goes on, and so is no event. Selves walk silently.
void add_lasting_sounds(std::vector<Cue>& cues, const Site& site) {
  const World& world = site.world;
  for (const auto& [entity, guard] : world.guards) {
    const Body& body = world.bodies[entity];
    const bool treads = std::floor(body.at.x / metres_a_step) != std::floor(body.was.x / metres_a_step);
    if (treads && body.grounded && guard.is_up()) cues.push_back({Sound::step, body.at});
  }
  for (const auto& [entity, self] : world.selves) {
    if (self.charge == Tick{1}) cues.push_back({Sound::wind_up, world.bodies[entity].at});
  }
  for (const Entity alarm : site.stage.all(Kind::alarm)) {
    const int ringing = (world.tick - world.devices[alarm].pulsed).count;
    if (world.devices[alarm].on && ringing > 0 && ringing % ticks_per_second == 0)
      cues.push_back({Sound::alarm, site.box(alarm).centre()});
  }
  if (since_lightning(world.tick) == 0.7_s && weather_of(site.stage.level()) == Weather::storm)
    cues.push_back({Sound::thunder});
}

}  // namespace

std::vector<Cue> cues_for(const Site& site, const Events& events) {
  std::vector<Cue> cues;
  for (const Event& event : events) {
    if (const std::optional<Sound> sound = sound_of(event, site, events)) cues.push_back({*sound, event.at});
  }
  add_lasting_sounds(cues, site);
  return cues;
}

Placement placement_of(const Cue& cue, const Box& view) {
  const Vec2 at = cue.at.value_or(view.centre());
  const float nearness = std::max(1 - distance(at, view) / earshot, 0.0F);
  return {std::clamp((at.x - view.centre().x) / view.width() * 1.4F, -0.9F, 0.9F), nearness * nearness};
}

}  // namespace story
