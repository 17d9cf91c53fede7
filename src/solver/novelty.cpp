#include "novelty.hpp"

#include "story/sim/abilities.hpp"
#include "story/sim/patrol.hpp"

namespace story {
namespace {

enum class Fact : unsigned char {
  place,
  on,
  time_left,
  duty,
  lag,
  broken,
  car,
  foreseen,
  armed,
  marksman,
  bound_for
};

class SignatureBuilder {
 public:
  SignatureBuilder(const Rollout& rollout, const Floors& floors, Resolution resolution)
      : run_(rollout.run),
        site_(run_.site()),
        world_(run_.world),
        floors_(floors),
        fineness_(resolution == Resolution::fine ? 3 : 1) {}

  StateSignature signature(const Events& foreseen) {
    const Self& self = world_.selves[run_.self()];
    const Vec2 feet = world_.bodies[run_.self()].at;
    signature_.tick = world_.tick;
    signature_.milestone = digest_of(run_.played, self.pack, run_.outcome());
    signature_.floor = digest_of(floor_of(run_.self()), self.stance == Stance::clinging,
                                 self.stance == Stance::inside, world_.bodies[run_.self()].carrier);
    add(Fact::place, run_.self(), signature_.floor, cell(feet.x, 2), cell(feet.y, 2));
    add_achievements();
    add_bodies();
    add_guards();
    add_lags();
    add_devices();
    for (const Event& event : foreseen) {
      if (event.what == EventType::switched_on || event.what == EventType::switched_off ||
          event.what == EventType::knock_out || event.what == EventType::pulse)
        add(Fact::foreseen, event.subject, event.what);
    }
    if (const std::optional<Tick> left = time_to_marksman(world_))
      add(Fact::marksman, run_.self(), left->count / (5.0_s).count);
    signature_.situation = digest_of(signature_.situation, signature_.milestone);
    return std::move(signature_);
  }

 private:
  template <class... Values>
  Digest add(Fact fact, Entity subject, Values... values) {
    return signature_.facts.emplace_back(digest_of(index_of(subject), fact, values...));
  }
  long cell(float metres, float size) const { return std::lround(metres * fineness_ / size); }
  FloorId floor_of(Entity body) const {
    return floors_.under(world_.bodies[body].at).value_or(floors_.size());
  }

  void add_achievements() {
    const auto mark = [&](Entity thing, bool is_done) {
      signature_.milestone = is_done ? digest_of(signature_.milestone, thing) : signature_.milestone;
    };
    for (const auto& [entity, terminal] : world_.terminals) mark(entity, terminal.hacked);
    for (const auto& [entity, prize] : world_.prizes) mark(entity, prize.pack != Entity::none);
    for (const auto& [entity, guard] : world_.guards) mark(entity, guard.condition != Condition::awake);
    for (const Entity box : site_.stage.all(Usable::tap)) mark(box, world_.usages[box].used);
  }

  void add_bodies() {
    for (const auto& [entity, body] : world_.bodies) {
      if (entity == run_.self() || site_.stage.is_guard(entity) || !site_.is_present(entity)) continue;
      const bool is_clacker = site_.stage.is(entity, Physics::sticky);
      const Digest fact = add(Fact::place, is_clacker ? Entity::none : entity, floor_of(entity),
                              cell(body.at.x, is_clacker ? 6 : 1.5F), body.carrier);
      signature_.situation += fact;
    }
    for (std::size_t other = 0; other < run_.tracks.size(); ++other) {
      const Track& track = run_.tracks[other];
      if (track.length <= world_.tick || track.trail.size() == 0) continue;
      const Track::Footprint last = track.trail[track.trail.size() - 1];
      signature_.situation += add(Fact::bound_for, site_.stage.selves()[other], last.x / 15, last.y / 15);
    }
  }

  void add_guards() {
    const Vec2 self = world_.bodies[run_.self()].at;
    for (const auto& [entity, guard] : world_.guards) {
      const Vec2 feet = world_.bodies[entity].at;
      if (guard.condition != Condition::awake) continue;
      add(Fact::duty, entity, guard.duty, floor_of(entity), guard.facing,
          guard.duty == Duty::pressing_switch ? guard.presses : 0);
      // Exactly where he is matters only on about the same storey.
      if (std::abs(feet.y - self.y) < 5 && std::abs(feet.x - self.x) < 25)
        add(Fact::place, entity, cell(feet.x, 3), guard.facing);
    }
  }

  /// Two patrols of one length keep their lag for ever, and a gate can tell one lag from another.
  void add_lags() {
    if (site_.stage.all(Response::coincide).empty()) return;
    std::map<Tick, Tick> first_phase_by_round;
    for (const auto& [entity, guard] : world_.guards) {
      const std::optional<Tick> phase = phase_of_patrol(site_, entity);
      if (!phase) continue;
      const Tick round = round_of_patrol(site_.stage.thing(entity));
      const auto [first, is_first] = first_phase_by_round.try_emplace(round, *phase);
      const auto lag = (first->second - *phase + round + round + 0.5_s).count % round.count;
      if (!is_first) signature_.situation += add(Fact::lag, entity, lag / ticks_per_second);
    }
  }

  void add_devices() {
    for (const auto& [entity, device] : world_.devices) {
      const Thing& thing = site_.stage.thing(entity);
      const KindInfo& kind = info(thing.kind);
      const bool is_lasting = kind.is(Response::toggle) || kind.is(Response::turn_on) ||
                              kind.is(Trigger::weight) || depends_on_light(kind.rules.trigger);
      if (is_lasting && device.on != thing.on) add(Fact::on, entity);
      if (device.on && kind.is(Response::turn_on) && kind.rules.on_time != Tick{})
        add(Fact::time_left, entity, (world_.tick - device.pulsed).count / ticks_per_second);
      if (device.links.first.live) add(Fact::armed, entity, device.links.first.to);
    }
    for (const Pulse& pulse : world_.pulses) {
      if (pulse.from == pulse.to)
        add(Fact::time_left, pulse.to, (world_.tick - pulse.sent).count / (2.0_s).count);
    }
    for (const auto& [entity, pane] : world_.panes) {
      if (pane.broken) add(Fact::broken, entity);
    }
    for (const auto& [entity, car] : world_.cars) add(Fact::car, entity, car.landing);
  }

  const Run& run_;
  Site site_;
  const World& world_;
  const Floors& floors_;
  float fineness_;
  StateSignature signature_;
};

}  // namespace

StateSignature signature_of(const Rollout& rollout, const Floors& floors, const Events& foreseen,
                            Resolution resolution) {
  return SignatureBuilder(rollout, floors, resolution).signature(foreseen);
}

NoveltyRank Novelty::record(const StateSignature& signature) {
  NoveltyRank novelty_rank = NoveltyRank::nothing;
  const auto note = [&](NoveltyRank kind, Digest digest) {
    novelty_rank = is_new(digest, signature.tick) ? std::min(novelty_rank, kind) : novelty_rank;
  };
  Digest whole = signature.milestone;
  for (const Digest fact : signature.facts) {
    note(NoveltyRank::a_fact, digest_of(signature.milestone, fact));
    note(NoveltyRank::a_fact_on_this_floor, digest_of(signature.milestone, fact, signature.floor));
    whole += fact;
  }
  note(NoveltyRank::a_combination, whole);
  return novelty_rank;
}

bool Novelty::is_new(Digest digest, Tick tick) {
  const auto [entry, is_new] = first_seen_.try_emplace(digest, tick);
  if (is_new || !is_timed_ || tick + 5.0_s > entry->second) return is_new;
  entry->second = tick;
  return true;
}

}  // namespace story
