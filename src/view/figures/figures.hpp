// Draws the selves, the guards and loose packs.
#pragma once

#include "draw_context.hpp"
#include "figures/outlines.hpp"
#include "figures/pose.hpp"

namespace story {

class Figures {
 public:
  explicit Figures(const ArtFolder& folder) : rig_(folder) {}

  void draw(const DrawContext& ctx);
  void draw_ghosts(const DrawContext& ctx, const Forecast& forecast);

 private:
  /// A figure's parts in one texture, each with its white mask below it, so that a figure is one draw.
  struct Sheet {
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
    Posture posture;
    Vec2 feet;
  };

  const Sheet& sheet_for(const DrawContext& ctx, const Figure& figure);
  Figure figure_of(const Shot& shot, Entity person) const;
  /// The same, part of the way there from how it was last shown.
  Figure eased(const Shot& shot, Entity entity);
  void add_parts(Mesh& mesh, const DrawContext& ctx, const Figure& figure, Vec2 feet, Colour tint,
                 bool as_mask);
  void draw_solid(const DrawContext& ctx, const Figure& figure, bool lit);
  void add_outline(const DrawContext& ctx, const Figure& figure, Colour colour);
  void draw_self(const DrawContext& ctx, std::size_t index);
  void draw_best_run(const DrawContext& ctx, const Site& best);
  void draw_loose_packs(const DrawContext& ctx) const;

  struct Memory {
    Posture posture;
    Tick tick;
    float swing = 0;  // Of whatever hangs loose, in degrees, as a pendulum on the body would have it.
    float swing_speed = 0;
    Vec2 velocity;
  };

  void add_swing(Pose& pose, Memory& memory, const Body& body, float elapsed) const;

  Rig rig_;
  std::map<std::pair<std::string, std::size_t>, Sheet> sheets_;
  std::map<Entity, Memory> shown_;
  Outlines outlines_;
};

}  // namespace story
