#include "overlays/wires.hpp"

#include "story/sim/abilities.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr float off_trace_opacity = 0.4F;

/// A link's path in the world: a quadratic curve.
struct Curve {
  Vec2 from;
  Vec2 control;
  Vec2 to;

  Vec2 at(float part) const { return mix(mix(from, control, part), mix(control, to, part), part); }
};

/// It bows to one side, so that two links between the same nodes stay apart. Among nodes it bows far enough
/// to show between close ones, and goes round those that it has nothing to do with if it can.
Curve curve_between(Vec2 from, Vec2 to, const NodeLayout* layout) {
  constexpr std::size_t most_avoided = 200;
  const Vec2 across = perpendicular(normalised(to - from));
  const float span = length(to - from);
  const float usual = std::min(span * 0.2F, 2.2F) * (across.y >= 0 ? 1 : -0.55F);
  const auto bowed = [&](float bow) { return Curve{from, (from + to) / 2 + across * bow, to}; };
  if (layout == nullptr || layout->places().size() > most_avoided) return bowed(usual);

  const float radius = layout->radius();
  const float first = span < 3.6F * radius ? 3.4F * radius : usual;
  const auto nodes_met = [&](float bow) {
    const Curve curve = bowed(bow);
    return std::ranges::count_if(layout->places(), [&](const auto& node) {
      const Vec2 place = node.second;
      if (layout->role(node.first) <= WiringRole::idle || length(place - from) < radius ||
          length(place - to) < radius)
        return false;
      const float along = dot(place - from, to - from) / std::max(span * span, hair);
      return length(curve.at(std::clamp(along, 0.15F, 0.85F)) - place) < 1.4F * radius;
    });
  };
  const std::array bows{first, -first, first + 3 * radius, -first - 3 * radius, first - 3 * radius};
  return bowed(*std::ranges::min_element(bows, {}, nodes_met));
}

/// In pixels, less so many metres at each end.
std::vector<Vec2> points_of(const DrawContext& ctx, const Curve& curve, float start_gap = 0,
                            float end_gap = 0) {
  constexpr int pieces = 48;
  std::vector<Vec2> points;
  for (int piece = 0; piece <= pieces; ++piece) {
    const Vec2 place = curve.at(static_cast<float>(piece) / pieces);
    if (length(place - curve.from) >= start_gap && length(place - curve.to) >= end_gap)
      points.push_back(ctx.pixel(place));
  }
  return points;
}

Vec2 place_of(const DrawContext& ctx, const NodeLayout* layout, Entity thing) {
  return layout != nullptr && layout->places().contains(thing) ? layout->place(thing)
                                                               : node_anchor(ctx.site(), thing);
}

/// It goes once round its delay, as a clock's hand does, and this draws the way that it has still to go.
Vec2 circle_delay(const DrawContext& ctx, const NodeLayout* layout, const Pulse& pulse) {
  constexpr int strides = 24;
  const Vec2 centre = ctx.pixel(place_of(ctx, layout, pulse.to));
  const float radius = layout != nullptr ? node_radius(ctx.camera) * 1.6F : ctx.px(17);
  const float part = std::clamp(
      ctx.shot.since(pulse.sent) / static_cast<float>(ctx.stage().thing(pulse.to).seconds), 0.0F, 1.0F);
  std::vector<Vec2> rest;
  for (int stride = 0; stride <= strides; ++stride)
    rest.push_back(
        centre + bearing(radians(360 * mix(part, 1.0F, static_cast<float>(stride) / strides) - 90)) * radius);
  Mesh mesh;
  mesh.path(rest, ctx.px(2), palette::white.faded(0.6F));
  mesh.disc(rest.front(), ctx.px(3), palette::white);
  ctx.canvas.draw(mesh);
  return rest.front();
}

void draw_pulses(const DrawContext& ctx, const NodeLayout* layout) {
  const auto curve_of = [&](Entity from, Entity to) {
    return curve_between(place_of(ctx, layout, from), place_of(ctx, layout, to), layout);
  };
  const auto colour_of = [&](Entity device) {
    return style_of_device(ctx.stage(), device,
                           ctx.stage().thing(device).fixed ? WiringRole::fixed : WiringRole::linkable)
        .colour;
  };
  Mesh traces;
  for (const auto& [entity, device] : ctx.world().devices) {
    const float glow = afterglow_of(ctx, device);
    for (const Link& link : device.links.both()) {
      if (glow > 0 && link.to != Entity::none && link.made <= device.pulsed)
        traces.path(points_of(ctx, curve_of(entity, link.to)), ctx.px(1.8F),
                    mix(colour_of(entity), palette::white, 0.4F).faded(0.8F * glow));
    }
  }
  ctx.canvas.draw(traces, Blend::add);

  for (const Pulse& pulse : ctx.world().pulses) {
    if (!Box::between(ctx.site().box(pulse.from).centre(), ctx.site().box(pulse.to).centre())
             .grown(3)
             .overlaps(ctx.camera.view()))
      continue;
    const float part = std::clamp(
        (ctx.shot.since(pulse.sent) + tick_seconds) / static_cast<float>(tuning::pulse_time.seconds()), 0.0F,
        1.0F);
    const Vec2 at = pulse.from == pulse.to ? circle_delay(ctx, layout, pulse)
                                           : ctx.pixel(curve_of(pulse.from, pulse.to).at(part));
    ctx.flash(at, Vec2{24, 24} * ctx.px(1), colour_of(pulse.from));
    ctx.glow(at, Vec2{10, 10} * ctx.px(1), palette::white);
  }
}

/// Gathers links, so that all of one layer is drawn at once.
class LinkLayers {
 public:
  explicit LinkLayers(const WiringContext& ctx) : ctx_(ctx) {}

  /// Returns the middle of its curve. `end_gap` is in radii.
  std::optional<Vec2> add(Vec2 from, Vec2 to, const CircuitStyle& style, float width, float opacity,
                          float end_gap = 1.3F) {
    if (!Box::between(from, to).grown(3).overlaps(ctx_.camera.view())) return std::nullopt;
    const float radius = ctx_.layout.radius();
    const std::vector<Vec2> curve =
        points_of(ctx_, curve_between(from, to, &ctx_.layout), radius * 0.6F, radius * end_gap);
    if (curve.size() < 2) return std::nullopt;
    const Colour colour = style.colour.faded(opacity);
    const Vec2 tip = curve.back();
    const Vec2 back = normalised(curve[curve.size() - 2] - tip) * ctx_.symbol_px(5 + 1.5F * width);
    lines_.path(curve, ctx_.symbol_px(width + 3), palette::blueprint.faded(0.75F * opacity));
    lines_.dashed_path(curve, ctx_.symbol_px(width), colour, style.dashes, ctx_.symbol_px(1));
    for (const float side : {-0.6F, 0.6F})
      lines_.line(tip, tip + back + perpendicular(back) * side, ctx_.symbol_px(width), colour);
    return curve[curve.size() / 2];
  }

  void add_influence(const Influence& influence) {
    constexpr CircuitStyle style{palette::lamplight, {1.5F, 4, 1.5F, 4}};
    if (const auto middle = add(place_of(influence.from), place_of(influence.to), style, 2, 1)) {
      lines_.disc(*middle, ctx_.symbol_px(10), palette::blueprint);
      carriers_.emplace_back(*middle, influence.carrier);
    }
  }

  Vec2 place_of(Entity thing) const { return story::place_of(ctx_, &ctx_.layout, thing); }

  void draw() const {
    ctx_.canvas.draw(lines_);
    for (const auto& [at, carrier] : carriers_)
      ctx_.canvas.spin(ctx_.symbols["icons/carrier-" + name_of(carrier)], at, 0, 0.85F, {palette::lamplight});
  }

 private:
  const WiringContext& ctx_;
  Mesh lines_;
  std::vector<std::pair<Vec2, Carrier>> carriers_;
};

float opacity_of_link(const WiringContext& ctx, Entity from, bool is_traced) {
  const bool is_being_replaced = from == ctx.cursor.source && most_links(ctx.stage().kind(from)) == 1;
  if (is_being_replaced) return off_trace_opacity;
  if (ctx.shot.trace != nullptr) return is_traced ? 1 : off_trace_opacity;
  return ctx.layout.role(from) == WiringRole::locked ? 0.65F : 1;
}

void add_existing_links(LinkLayers& layers, const WiringContext& ctx) {
  const Trace* trace = ctx.shot.trace;
  for (const auto& [entity, device] : ctx.world().devices) {
    for (const Link& link : device.links.both()) {
      if (link.to == Entity::none) continue;
      const WiringRole role = ctx.layout.role(entity);
      const bool is_traced = trace != nullptr && trace->follows(entity, link.to);
      layers.add(layers.place_of(entity), layers.place_of(link.to),
                 link.live ? live_style : style_of_device(ctx.stage(), entity, role),
                 role == WiringRole::linkable || is_traced ? 2.8F : 2,
                 opacity_of_link(ctx, entity, is_traced));
    }
  }
}

void add_ways_to_unlock(LinkLayers& layers, const WiringContext& ctx, Entity device) {
  const int circuit = ctx.stage().thing(device).circuit;
  for (const Entity box : ctx.stage().all(Usable::tap)) {
    if (ctx.stage().thing(box).circuit == circuit)
      layers.add(layers.place_of(box), layers.place_of(device),
                 {style_of_circuit(circuit).colour, {1, 5, 1, 5}}, 1.6F, 1);
  }
}

}  // namespace

bool WiringContext::can_receive(Entity device) const {
  return cursor.self == Entity::none || !refusal_of_link(site(), cursor.self, {cursor.source, device});
}

const CircuitStyle& style_of_device(const Stage& stage, Entity device, WiringRole role) {
  if (stage.is(device, Wiring::any_circuit)) return any_circuit_style;
  return role == WiringRole::fixed || stage.thing(device).fixed
             ? fixed_style
             : style_of_circuit(stage.thing(device).circuit);
}

void draw_passing_pulses(const DrawContext& ctx) { draw_pulses(ctx, nullptr); }

void draw_links(const WiringContext& ctx) {
  const WiringCursor& cursor = ctx.cursor;
  LinkLayers layers{ctx};
  add_existing_links(layers, ctx);
  if (ctx.shot.trace != nullptr) {
    for (const Influence& influence : ctx.shot.trace->influences) layers.add_influence(influence);
  }
  if (cursor.hovered != Entity::none && ctx.layout.role(cursor.hovered) == WiringRole::locked)
    add_ways_to_unlock(layers, ctx, cursor.hovered);
  if (cursor.source != Entity::none && cursor.hovered != cursor.source) {
    const bool snapped = cursor.hovered != Entity::none && ctx.can_receive(cursor.hovered);
    layers.add(layers.place_of(cursor.source), snapped ? layers.place_of(cursor.hovered) : cursor.pointer,
               style_of_device(ctx.stage(), cursor.source, WiringRole::linkable), 3, snapped ? 1 : 0.7F,
               snapped ? 1.7F : 0);
  }
  layers.draw();
  draw_pulses(ctx, &ctx.layout);
}

}  // namespace story
