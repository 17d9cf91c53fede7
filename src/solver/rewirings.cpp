#include "moves.hpp"
#include "story/sim/abilities.hpp"

namespace story {
namespace {

constexpr long most_links_at_once = 9;

bool is_near(const Site& site, Entity device, Trait trait, Vec2 range) {
  return std::ranges::any_of(site.stage.all(trait), [&](Entity watcher) {
    const Guard* guard = site.world.guards.find(watcher);
    return (guard == nullptr || guard->condition == Condition::awake) &&
           site.box(watcher).grown(range).overlaps(site.box(device));
  });
}

/// The seconds to add for how unlikely a pulse to that device is to help. Nothing if it surely would not.
std::optional<float> odds_of_pulsing(const Site& site, Entity device) {
  const Thing& thing = site.stage.thing(device);
  const Device& state = site.world.devices[device];
  const bool has_guards = std::ranges::any_of(
      site.world.guards, [](const auto& guard) { return guard.component.condition == Condition::awake; });
  const auto odds_if = [](bool may_help, float odds) {
    return may_help ? std::optional(odds) : std::nullopt;
  };
  const KindInfo& kind = info(thing.kind);
  const auto is_sensor_near = [&](Trigger trigger) {
    return depends_on_light(trigger) && is_near(site, device, trigger, {24, 3});
  };
  switch (kind.rules.emits) {
    case Emission::passage:
      if (kind.is(Response::toggle)) return odds_if(!state.broken, state.on ? 8 : 0);
      return kind.sized() ? 1 : 0;
    case Emission::pull: return state.on ? 0 : 8;
    case Emission::quiet_noise:
    case Emission::siren: return 1;
    case Emission::ride: return 3;
    case Emission::shock: return odds_if(has_guards, 1);
    case Emission::bullet: return odds_if(site.world.guards[device].condition == Condition::awake, 3);
    case Emission::light:
      if (is_near(site, device, Trigger::guards_aim, {static_cast<float>(thing.range), 2})) return 1;
      if (is_near(site, device, Trigger::guards_aim, {24, 5}) ||
          std::ranges::any_of(every<Trigger>(), is_sensor_near))
        return 5;
      break;
    case Emission::none: break;
  }
  if (kind.is(Response::delay) || kind.is(Response::coincide)) return 2;
  if (kind.is(Wiring::two_links)) return 8;
  // Anything passes a pulse on, and its own link may go where no new one can.
  const Entity next = state.links.first.to;
  return odds_if(next != Entity::none &&
                     (site.stage.thing(next).fixed || site.stage.thing(next).circuit != thing.circuit),
                 2);
}

std::optional<float> odds_of_linking_to(const Site& site, Entity device, const RelaxedPlan& plan) {
  if (plan.wants_pulse_at(device)) return -1.0F;
  const std::optional<float> odds = odds_of_pulsing(site, device);
  return odds ? std::optional(*odds + plain) : std::nullopt;
}

}  // namespace

Script script_for(const Stage& stage, Rewire link) {
  return link.to == Entity::none ? line("cut", word_for(stage, link.from))
                                 : line("link", word_for(stage, link.from), word_for(stage, link.to));
}

std::vector<std::vector<Rewire>> loops_for(const Site& site, const std::vector<Rewire>& chain) {
  const Stage& stage = site.stage;
  const auto [source, head] = chain.front();
  const auto is_spare = [&, circuit = stage.thing(source).circuit](Entity device) {
    return !stage.thing(device).fixed && stage.thing(device).circuit == circuit &&
           std::ranges::count(chain, device, &Rewire::to) == 0;
  };
  const std::span<const Entity> splitters = stage.all(Wiring::two_links);
  const auto splitter = std::ranges::find_if(splitters, is_spare);
  std::vector<std::vector<Rewire>> loops;
  for (const Entity delay : stage.all(Response::delay)) {
    if (!is_spare(delay)) continue;
    if (stage.is(head, Emission::shock)) {
      // Whoever sets it off may need time to get clear.
      loops.push_back(chain);
      loops.back().front().to = delay;
      loops.back().push_back({delay, head});
    }
    std::vector<Rewire>& loop = loops.emplace_back(chain);
    if (splitter == splitters.end()) {
      loop.insert(loop.end(), {{chain.back().to, delay}, {delay, head}});
    } else {
      loop.front().to = *splitter;
      loop.insert(loop.end(), {{*splitter, head}, {*splitter, delay}, {delay, *splitter}});
    }
  }
  return loops;
}

std::vector<Move> rewirings(const Rollout& rollout, const Move& move, const std::set<Entity>& sources,
                            const std::set<Entity>& touched, const RelaxedPlan& plan) {
  const Site site = rollout.run.site();
  std::vector<Move> moves;
  if (std::ranges::count(move.links, '\n') >= most_links_at_once || move.changes_self()) return moves;
  const auto offer = [&](Rewire link, float odds) {
    if (refusal_of_link(site, rollout.run.self(), link)) return;
    moves.push_back(
        {move.steps, move.links + script_for(site.stage, link), move.watches, move.estimate + odds});
  };
  for (const Entity source : sources) {
    const Links& links = site.world.devices[source].links;
    if (links.first.to != Entity::none) offer({source}, 1);
    for (const auto& [target, device] : site.world.devices) {
      if (links.lead_to(target) || refusal_of_link(site, rollout.run.self(), {source, target})) continue;
      if (const std::optional<float> odds = odds_of_linking_to(site, target, plan))
        offer({source, target}, *odds);
    }
  }
  for (const Entity socket : site.stage.all(Emission::shock)) {
    for (const Entity thing : touched) {
      if (site.world.devices.contains(thing) && cost_of_link(site, rollout.run.self(), {socket, thing}).live)
        offer({socket, thing}, 0);
    }
  }
  return moves;
}

}  // namespace story
