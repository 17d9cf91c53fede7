#include "story/audio/cues.hpp"

#include "story/level/weather.hpp"

namespace story {
namespace {

constexpr float metres_a_step = 0.625F;
constexpr float earshot = 25;  // Beyond the edge of the screen.

std::optional<Sound> sound_of(const Event& event, const Site& site, const Events& events) {
  const Kind kind = site.stage.kind(event.subject);
  switch (event.what) {
    case EventType::hop: return Sound::hop;
    case EventType::pounce: return Sound::pounce;
    case EventType::landing: return Sound::landing;
    case EventType::cling: return Sound::cling;
    case EventType::glass_broken:
      return std::ranges::count(events, EventType::loud_noise, &Event::what) > 0 ? Sound::glass
                                                                                 : Sound::glass_cut;
    case EventType::pin: return Sound::pin;
    case EventType::shove: return Sound::shove;
    case EventType::punch: return Sound::punch;
    case EventType::knock_out: return Sound::knock_out;
    case EventType::guard_killed: return Sound::guard_killed;
    case EventType::hack: return Sound::hacked;
    case EventType::tap: return Sound::tap;
    case EventType::read: return Sound::read;
    case EventType::link: return Sound::link;
    case EventType::cut: return Sound::cut;
    case EventType::pulse: return Sound::pulse;
    case EventType::press: return Sound::press;
    case EventType::switched_on: return info(kind).look.on.sound;
    case EventType::switched_off: return info(kind).look.off.sound;
    case EventType::kick: return Sound::kick;
    case EventType::bell: return Sound::bell;
    case EventType::shock: return Sound::shock;
    case EventType::seen: return Sound::seen;
    case EventType::shot: return Sound::shot;
    case EventType::toss: return Sound::toss;
    case EventType::death: return Sound::death;
    case EventType::hooked: return Sound::hooked;
    case EventType::pack_dropped: return Sound::pack_dropped;
    case EventType::pack_taken: return Sound::pack_taken;
    case EventType::prize_taken: return Sound::prize;
    case EventType::quiet_noise:
      if (has_trait(kind, Emission::quiet_noise)) return info(kind).look.on.sound;
      return is_body(kind) ? std::optional(Sound::thud) : std::nullopt;
    case EventType::loud_noise:  // Whatever made it has its own sound.
    case EventType::listen: break;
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
  for (const Entity alarm : site.stage.all(Emission::siren)) {
    const int ringing = (world.tick - world.devices[alarm].pulsed).count;
    const std::optional<Sound> sound = site.stage.info(alarm).look.on.sound;
    if (sound && world.devices[alarm].on && ringing > 0 && ringing % ticks_per_second == 0)
      cues.push_back({*sound, site.box(alarm).centre()});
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
