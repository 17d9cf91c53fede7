// A node's shape and colour say its circuit, and its fill says what the player can do with it.

#include "overlays/wires.hpp"
#include "story/sim/abilities.hpp"

namespace story {
namespace {

constexpr Colour node_dark = Colour::hex(0x081226);

struct NodeLook {
  std::string shape;  // None for a bare icon.
  Colour fill = node_dark;
  Colour rim = {.a = 0};
  Colour ink;
  float glow = 0;
  bool has_padlock = false;
};

std::string shape_of(int circuit) { return "icons/circuit-" + std::to_string(circuit); }

NodeLook look_of_device(const WiringContext& ctx, Entity device) {
  const WiringRole role = ctx.layout.role(device);
  const Colour colour = style_of_device(ctx.stage(), device, role).colour;
  const std::string shape =
      shape_of(ctx.stage().is(device, Wiring::any_circuit) ? 1 : ctx.stage().thing(device).circuit);
  switch (role) {
    case WiringRole::linkable: return {.shape = shape, .fill = colour, .ink = node_dark, .glow = 0.5F};
    case WiringRole::locked:
      return {.shape = shape, .rim = colour.faded(0.85F), .ink = colour, .has_padlock = true};
    case WiringRole::fixed:
      return {.shape = "icons/circuit-fixed",
              .fill = Colour::hex(0x39465f),
              .rim = colour.faded(0.7F),
              .ink = Colour::hex(0xe4eaf6)};
    case WiringRole::idle:
    case WiringRole::absent: break;
  }
  return {.ink = colour.faded(0.42F)};
}

NodeLook look_of_landmark(const WiringContext& ctx, Entity thing) {
  const Stage& stage = ctx.stage();
  if (stage.is(thing, Usable::tap)) {
    const Colour colour = style_of_circuit(stage.thing(thing).circuit).colour;
    if (!is_locked(ctx.site(), stage.thing(thing).circuit)) return {.ink = colour.faded(0.42F)};
    return {.shape = shape_of(stage.thing(thing).circuit),
            .rim = palette::text,
            .ink = mix(colour, palette::white, 0.25F)};
  }
  if (stage.is(thing, Usable::hack) || stage.is(thing, Usable::take_prize))
    return is_dealt_with(ctx.site(), thing) ? NodeLook{.ink = palette::muted.faded(0.5F)}
                                            : NodeLook{.ink = palette::objective, .glow = 0.6F};
  if (stage.is(thing, Kind::exit)) return {.ink = palette::exit, .glow = 0.4F};
  return {.ink = palette::shaft.faded(0.5F)};
}

/// While a link is drawn, only its possible ends stay bright. While a device is traced, the rest dim a
/// little.
float opacity_of(const WiringContext& ctx, Entity device) {
  const WiringCursor& cursor = ctx.cursor;
  const Trace* trace = ctx.shot.trace;
  if (cursor.source != Entity::none) return device == cursor.source || ctx.can_receive(device) ? 1 : 0.3F;
  if (trace == nullptr || trace->has(device) || (trace->upstream.empty() && trace->downstream.empty()))
    return 1;
  return ctx.layout.role(device) == WiringRole::linkable ? 0.62F : 0.5F;
}

class NodeLayers {
 public:
  explicit NodeLayers(const WiringContext& ctx) : ctx_(ctx) {}

  void add(Entity thing, Vec2 place) {
    const Device* device = ctx_.world().devices.find(thing);
    NodeLook look = device != nullptr ? look_of_device(ctx_, thing) : look_of_landmark(ctx_, thing);
    const float opacity = device != nullptr ? opacity_of(ctx_, thing) : 1;
    const Vec2 centre = rounded(ctx_.pixel(place));
    const Vec2 radii = Vec2{1, 1} * node_radius(ctx_.camera);
    const bool is_chosen = thing == ctx_.cursor.source || thing == ctx_.cursor.hovered;
    if (look.shape.empty() && device != nullptr &&
        (is_chosen || (ctx_.shot.trace != nullptr && ctx_.shot.trace->has(thing))))
      look.ink.a = 1;

    // The door itself is drawn there, or the stairs' own label.
    const bool is_idle_door = look.shape.empty() && ctx_.stage().is(thing, Emission::passage) && !is_chosen;
    if (is_idle_door || ctx_.stage().is(thing, Usable::stairs)) return;

    // A node that has made way for another points back at its thing.
    const Vec2 anchor = ctx_.pixel(node_anchor(ctx_.site(), thing));
    if (length(anchor - centre) > radii.x && !look.shape.empty()) {
      tethers_.line(centre, anchor, 1, palette::ghost.faded(0.6F * opacity));
      tethers_.disc(anchor, ctx_.symbol_px(2.2F), palette::ghost.faded(opacity));
    }
    const Colour halo = look.shape.empty() ? look.ink : look.fill;
    if (look.glow > 0) ctx_.glow(centre, radii * 2.4F, halo.faded(look.glow * opacity));
    const auto add_art = [&](const std::string& name, Vec2 at, Colour tint) {
      const Sprite& sprite = ctx_.symbols[name];
      symbols_.push_back({&sprite, Box::at(rounded(at - sprite.size / 2), sprite.size), tint});
    };
    if (!look.shape.empty()) add_art(look.shape, centre, mix(palette::blueprint, look.fill, opacity));
    if (look.rim.a > 0) add_art(look.shape + "-rim", centre, look.rim.faded(opacity));
    const KindInfo& kind = ctx_.stage().info(thing);
    add_art("icons/" + (kind.device ? std::string(kind.look.icon) : name_of(ctx_.stage().kind(thing))),
            centre, look.ink.faded(opacity));
    if (look.has_padlock)
      add_art("icons/locked", centre + radii * 0.72F, mix(palette::blueprint_wall, palette::white, opacity));

    if (is_chosen) rings_.ring(centre, radii * 1.42F, ctx_.symbol_px(2), palette::text);
    const float flash = device != nullptr ? afterglow_of(ctx_, *device) : 0;
    if (flash > 0)
      rings_.ring(centre, radii * (2.2F - flash), ctx_.symbol_px(2),
                  palette::white.faded(ctx_.lighting.is_busy ? flash / 4 : flash));
  }

  void draw() {
    ctx_.canvas.draw(tethers_);
    for (const auto& [sprite, box, tint] : symbols_) ctx_.canvas.stretch(*sprite, box, {tint});
    ctx_.canvas.draw(rings_);
  }

 private:
  struct Symbol {
    const Sprite* sprite;
    Box box;
    Colour tint;
  };

  const WiringContext& ctx_;
  Mesh tethers_;
  std::vector<Symbol> symbols_;
  Mesh rings_;
};

}  // namespace

void draw_nodes(const WiringContext& ctx) {
  const Box view = ctx.camera.view().grown(3);
  NodeLayers layers{ctx};
  for (const auto& [thing, place] : ctx.layout.places()) {
    if (view.contains(place)) layers.add(thing, place);
  }
  layers.draw();
}

}  // namespace story
