// A level, and all that can be worked out from it once. Every copy of a world shares one.
// Entity N is the level's thing N; the selves' packs and then their clackers come after those.
#pragma once

#include <map>
#include <span>

#include "story/base/box_grid.hpp"
#include "story/ecs/entity.hpp"
#include "story/level/kinds.hpp"

namespace story {

enum class Material : unsigned char { wall, slick, glass, door };

/// Something that bodies cannot pass, for as long as it is neither broken nor open.
struct Solid {
  Box box;
  Material material = Material::wall;
  Entity entity = Entity::none;  // None for the street and the level's edges.
};

/// A line from a lamp that no wall crosses.
struct LightRay {
  Entity lamp = Entity::none;
  std::vector<Entity> doors;  // Those that cut it while they are shut.
};

/// Nothing if they are too many to keep.
using LightRays = std::optional<std::vector<LightRay>>;

class Stage {
 public:
  /// The level must have no errors.
  explicit Stage(Level level);

  const Level& level() const { return level_; }
  Box extent() const { return {{}, to_vec(level_.size)}; }

  std::size_t entity_count() const { return places_.size(); }
  bool has(Entity entity) const { return index_of(entity) < places_.size(); }
  bool is(Entity entity, Trait trait) const { return has(entity) && info(entity).is(trait); }
  bool is_self(Entity entity) const { return has(entity) && kind(entity) == Kind::self; }
  bool is_guard(Entity entity) const { return has(entity) && kind(entity) == Kind::guard; }
  Physics physics(Entity entity) const { return places_[index_of(entity)].physics; }
  const KindInfo& info(Entity entity) const { return *places_[index_of(entity)].info; }
  Kind kind(Entity entity) const { return places_[index_of(entity)].kind; }
  const Thing& thing(Entity entity) const;
  /// Where the level puts it.
  const Box& box(Entity entity) const { return places_[index_of(entity)].box; }
  Vec2 size(Entity entity) const { return places_[index_of(entity)].size; }
  /// Where it has effect: a lamp's light, a motion sensor's beam, a magnet's field.
  const Box& zone(Entity entity) const { return places_[index_of(entity)].zone; }

  /// A kind at a time, each in id order. The first value of a trait's enum, such as `none`, has no list.
  std::span<const Entity> all(Trait trait) const { return by_trait_[trait.index]; }
  /// The devices that go off by themselves.
  std::span<const Entity> timed() const { return timed_; }
  std::span<const Entity> guards() const { return all(Kind::guard); }
  std::span<const Entity> selves() const { return all(Kind::self); }
  /// Its place among `selves()`.
  std::size_t index_of_self(Entity self) const;
  Entity find(std::string_view id) const;
  Entity first_pack_of(Entity self) const;
  std::span<const Entity> clackers_of(Entity self) const;
  /// The stairs or the lifts that are joined to this one, itself included, from the lowest up.
  std::span<const Entity> shaft_of(Entity landing) const {
    return shafts_.at({kind(landing), thing(landing).shaft});
  }
  /// The landing that holds the shaft's car.
  Entity car_of(Entity landing) const { return std::ranges::min(shaft_of(landing)); }

  /// All that could light a thing with `Trigger::light`.
  const LightRays& rays_to(Entity cell) const { return light_rays_.at(cell); }

  /// Of rooms that overlap, the last in the level, which is drawn in front. None out of doors.
  Entity room_at(Vec2 place) const;

  /// Whether `test(solid)` holds for one that overlaps `area`. Open doors and broken glass are included.
  template <class Test>
  bool any_solid(const Box& area, Test test) const {
    return solid_grid_.any_in(area, [&](std::size_t index) { return test(solids_[index]); });
  }

  template <class Visit>
  void for_each_solid(const Box& area, Visit visit) const {
    any_solid(area, [&](const Solid& solid) {
      visit(solid);
      return false;
    });
  }

  /// Whether `test(entity)` holds for a thing with the trait whose zone overlaps `area`.
  template <class Test>
  bool any_zone(Trait trait, const Box& area, Test test) const {
    return !all(trait).empty() && std::ranges::any_of(kinds_with(trait), [&](Kind kind) {
      return zone_grids_[static_cast<std::size_t>(kind)].any_in(
          area, [&](std::size_t index) { return test(all(kind)[index]); });
    });
  }

  template <class Visit>
  void for_each_zone(Trait trait, const Box& area, Visit visit) const {
    any_zone(trait, area, [&](Entity entity) {
      visit(entity);
      return false;
    });
  }

 private:
  struct Place {
    const KindInfo* info;
    Kind kind;
    Physics physics;  // A copy, since every tick asks it of every body.
    Box box;
    Vec2 size;
    Box zone;
  };

  void add(const Thing& thing);
  void index_traits();
  void index_solids();
  void index_zones();
  Box beam_from(Vec2 sensor) const;

  Level level_;
  std::vector<Thing> belongings_;
  std::map<std::pair<Kind, std::string>, std::vector<Entity>> shafts_;
  std::map<Entity, Entity> first_packs_;
  std::vector<Place> places_;
  std::array<std::vector<Entity>, Trait::count> by_trait_;
  std::vector<Entity> timed_;
  std::map<std::string, Entity, std::less<>> by_id_;
  std::vector<Solid> solids_;
  BoxGrid solid_grid_;
  std::vector<BoxGrid> zone_grids_;
  std::map<Entity, LightRays> light_rays_;
};

}  // namespace story
