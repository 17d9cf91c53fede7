#pragma once

#include <map>
#include <span>

#include "story/base/box_grid.hpp"
#include "story/ecs/entity.hpp"
#include "story/level/level.hpp"

namespace story {

enum class Material : unsigned char { wall, slick, glass, door };

/// Something that bodies cannot pass, for as long as it is neither broken nor open.
struct Solid {
  Box box;
  Material material = Material::wall;
  Entity entity = Entity::none;  // None for the street and the level's edges.
};

/// A level, and all that can be worked out from it once. Every copy of a world shares one.
/// Entity N is the level's thing N; the selves' packs and then their clackers come after those.
class Stage {
 public:
  /// The level must have no errors.
  explicit Stage(Level level);

  const Level& level() const { return level_; }
  Box extent() const { return {{}, to_vec(level_.size)}; }

  std::size_t entity_count() const { return places_.size(); }
  bool has(Entity entity) const { return index_of(entity) < entity_count(); }
  bool is(Entity entity, Kind kind) const { return has(entity) && this->kind(entity) == kind; }
  Kind kind(Entity entity) const { return places_[index_of(entity)].kind; }
  const Thing& thing(Entity entity) const;
  /// Where the level puts it.
  const Box& box(Entity entity) const { return places_[index_of(entity)].box; }
  Vec2 size(Entity entity) const { return places_[index_of(entity)].size; }
  /// Where it has effect: a lamp's light, a motion sensor's beam, a magnet's field.
  const Box& zone(Entity entity) const { return places_[index_of(entity)].zone; }

  /// In id order.
  std::span<const Entity> all(Kind kind) const { return by_kind_[static_cast<std::size_t>(kind)]; }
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

  /// Whether `test(entity)` holds for a thing of the kind whose zone overlaps `area`.
  template <class Test>
  bool any_zone(Kind kind, const Box& area, Test test) const {
    return zone_grids_[static_cast<std::size_t>(kind)].any_in(
        area, [&](std::size_t index) { return test(all(kind)[index]); });
  }

  template <class Visit>
  void for_each_zone(Kind kind, const Box& area, Visit visit) const {
    any_zone(kind, area, [&](Entity entity) {
      visit(entity);
      return false;
    });
  }

 private:
  struct Place {
    Kind kind;
    Box box;
    Vec2 size;
    Box zone;
  };

  void add(const Thing& thing);
  void index_solids();
  void index_zones();
  Box beam_from(Vec2 sensor) const;

  Level level_;
  std::vector<Thing> belongings_;
  std::map<std::pair<Kind, std::string>, std::vector<Entity>> shafts_;
  std::map<Entity, Entity> first_packs_;
  std::vector<Place> places_;
  std::vector<std::vector<Entity>> by_kind_;
  std::map<std::string, Entity, std::less<>> by_id_;
  std::vector<Solid> solids_;
  BoxGrid solid_grid_;
  std::vector<BoxGrid> zone_grids_;
};

}  // namespace story
