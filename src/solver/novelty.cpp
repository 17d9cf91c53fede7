#include "novelty.hpp"

#include "story/sim/abilities.hpp"

namespace story {
namespace {

enum class Fact : unsigned char {
  place,
  on,
  time_left,
  duty,

  broken,
  car,
  foreseen,
  armed,
  marksman,
  bound_for
};

class Sketcher {
 public:
  Sketcher(const Flight& flight, const Floors& floors, Grain grain)
      : run_(flight.run),
        site_(run_.site()),
        world_(run_.world),
        floors_(floors),
        fineness_(grain == Grain::fine ? 3 : 1) {}

  Sketch sketch(const Events& foreseen) {
    const Self& self = world_.selves[run_.self()];
    const Vec2 feet = world_.bodies[run_.self()].at;
    sketch_.tick = world_.tick;
    sketch_.chapter = digest_of(run_.played, self.pack, run_.outcome());
    sketch_.floor = digest_of(floor_of(run_.self()), self.stance == Stance::clinging,
                              self.stance == Stance::inside, world_.bodies[run_.self()].carrier);
    add(Fact::place, run_.self(), sketch_.floor, cell(feet.x, 2), cell(feet.y, 2));
    add_achievements();
    add_bodies();
    add_guards();
    add_devices();
    for (const Event& event : foreseen) {
      if (event.what == Happening::switched_on || event.what == Happening::switched_off ||
          event.what == Happening::knock_out || event.what == Happening::pulse)
        add(Fact::foreseen, event.subject, event.what);
    }
    if (const std::optional<Tick> left = time_to_marksman(world_))
      add(Fact::marksman, run_.self(), left->count / (5.0_s).count);
    sketch_.situation = digest_of(sketch_.situation, sketch_.chapter);
    return std::move(sketch_);
  }

 private:
  template <class... Values>
  Digest add(Fact fact, Entity subject, Values... values) {
    return sketch_.facts.emplace_back(digest_of(index_of(subject), fact, values...));
  }
  long cell(float metres, float size) const { return std::lround(metres * fineness_ / size); }
  FloorId floor_of(Entity body) const {
    return floors_.under(world_.bodies[body].at).value_or(floors_.size());
  }

  void add_achievements() {
    const auto mark = [&](Entity thing, bool is_done) {
      sketch_.chapter = is_done ? digest_of(sketch_.chapter, thing) : sketch_.chapter;
    };
    for (const auto& [entity, terminal] : world_.terminals) mark(entity, terminal.hacked);
    for (const auto& [entity, prize] : world_.prizes) mark(entity, prize.pack != Entity::none);
    for (const auto& [entity, guard] : world_.guards) mark(entity, guard.condition != Condition::awake);
    for (const Entity box : site_.stage.all(Kind::box)) mark(box, world_.usages[box].used);
  }

  void add_bodies() {
    for (const auto& [entity, body] : world_.bodies) {
      const Kind kind = site_.stage.kind(entity);
      if (entity == run_.self() || kind == Kind::guard || !site_.is_present(entity)) continue;
      const bool is_clacker = kind == Kind::clacker;
      const Digest fact = add(Fact::place, is_clacker ? Entity::none : entity, floor_of(entity),
                              cell(body.at.x, is_clacker ? 6 : 1.5F), body.carrier);
      sketch_.situation += fact;
    }
    for (std::size_t other = 0; other < run_.tracks.size(); ++other) {
      const Track& track = run_.tracks[other];
      if (track.length <= world_.tick || track.trail.size() == 0) continue;
      const Track::Footprint last = track.trail[track.trail.size() - 1];
      sketch_.situation += add(Fact::bound_for, site_.stage.selves()[other], last.x / 15, last.y / 15);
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

  void add_devices() {
    for (const auto& [entity, device] : world_.devices) {
      const Thing& thing = site_.stage.thing(entity);
      const bool is_lasting = is_door(thing.kind) || thing.kind == Kind::lamp || thing.kind == Kind::magnet ||
                              thing.kind == Kind::alarm || thing.kind == Kind::plate ||
                              thing.kind == Kind::camera;
      if (is_lasting && device.on != thing.on) add(Fact::on, entity);
      if (device.on && (thing.kind == Kind::vault || thing.kind == Kind::trapdoor))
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
  Sketch sketch_;
};

}  // namespace

Sketch sketch_of(const Flight& flight, const Floors& floors, const Events& foreseen, Grain grain) {
  return Sketcher(flight, floors, grain).sketch(foreseen);
}

News Novelty::record(const Sketch& sketch) {
  News news = News::nothing;
  const auto note = [&](News kind, Digest digest) {
    news = is_news(digest, sketch.tick) ? std::min(news, kind) : news;
  };
  Digest whole = sketch.chapter;
  for (const Digest fact : sketch.facts) {
    note(News::a_fact, digest_of(sketch.chapter, fact));
    note(News::a_fact_on_this_floor, digest_of(sketch.chapter, fact, sketch.floor));
    whole += fact;
  }
  note(News::a_combination, whole);
  return news;
}

bool Novelty::is_news(Digest digest, Tick tick) {
  const auto [entry, is_new] = first_seen_.try_emplace(digest, tick);
  if (is_new || !is_timed_ || tick + 5.0_s > entry->second) return is_new;
  entry->second = tick;
  return true;
}

}  // namespace story
