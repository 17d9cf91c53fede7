#pragma once

#include "acting.hpp"
#include "easel.hpp"
#include "outlines.hpp"

namespace story {

/// Draws the selves, the guards and loose packs.
class Figures {
 public:
  explicit Figures(const ArtFolder& folder) : rig_(folder) {}

  void draw(const Easel& easel);
  void draw_ghosts(const Easel& easel, const Forecast& forecast);

 private:
  /// All the parts of one figure in one texture, with each one's white mask below it, so that a figure is one
  /// draw.
  struct Atlas {
    struct Cell {
      Box pixels;
      Vec2 pivot;
    };
    Image image;
    std::map<std::string, Cell> cells;
  };

  struct Figure {
    std::string kind;  // "self", or a rank.
    std::size_t coat = 0;
    bool has_pack = false;
    Attitude attitude;
    Vec2 feet;
  };

  const Atlas& atlas_for(const Easel& easel, const Figure& figure);
  Attitude eased(const Shot& shot, Entity entity, Attitude goal);
  void add_parts(Mesh& mesh, const Easel& easel, const Figure& figure, Vec2 feet, Colour tint, bool as_mask);
  void draw_solid(const Easel& easel, const Figure& figure, bool lit);
  void add_outline(const Easel& easel, const Figure& figure, Colour colour);
  void draw_self(const Easel& easel, std::size_t index);
  void draw_best_run(const Easel& easel, const Site& best);
  void draw_loose_packs(const Easel& easel) const;

  struct Memory {
    Attitude attitude;
    Tick tick;
    float swing = 0;  // Of whatever hangs loose, in degrees, as a pendulum on the body would have it.
    float swing_speed = 0;
    Vec2 velocity;
  };

  void add_swing(Pose& pose, Memory& memory, const Body& body, float elapsed) const;

  Rig rig_;
  std::map<std::pair<std::string, std::size_t>, Atlas> atlases_;
  std::map<Entity, Memory> shown_;
  Outlines outlines_;
};

}  // namespace story
