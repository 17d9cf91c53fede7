#include "scenery/city.hpp"

#include <set>

#include "scenery/weather_look.hpp"

namespace story {
namespace {

constexpr float parallax = 0.12F;

bool covers(Vec2 backdrop, Vec2 wanted) { return backdrop.x >= wanted.x && backdrop.y >= wanted.y; }

/// In pixels, a row at a time.
std::vector<Box> gaps_between_rooms(const DrawContext& ctx, const Box& area) {
  std::vector<Box> rooms;
  std::set<float> edges{area.high.y};
  for (const Entity room : ctx.visible(Kind::room, 0)) {
    const Box box = ctx.camera.to_screen(ctx.stage().box(room)).clipped(area);
    if (box.width() <= 0 || box.height() <= 0) continue;
    rooms.push_back(box);
    edges.insert({box.low.y, box.high.y});
  }
  std::ranges::sort(rooms, {}, [](const Box& box) { return box.low.x; });
  std::vector<Box> gaps;
  float top = area.low.y;
  for (const float foot : edges) {
    float left = area.low.x;
    const auto leave_gap_to = [&](float right) {
      if (right > left && foot > top) gaps.push_back({{left, top}, {right, foot}});
    };
    for (const Box& room : rooms) {
      if (room.low.y >= foot || room.high.y <= top) continue;
      leave_gap_to(room.low.x);
      left = std::max(left, room.high.x);
    }
    leave_gap_to(area.high.x);
    top = foot;
  }
  return gaps;
}

}  // namespace

void City::repaint_backdrop(const DrawContext& ctx, Vec2 size) {
  backdrop_ = {};  // So that two are never in memory.
  weather_ = ctx.weather();
  scale_ = ctx.camera.scale;
  Skyline skyline = expected_ ? expected_.take() : Skyline{};
  if (!skyline.picture || skyline.weather != weather_ || skyline.scale != scale_ ||
      !covers(size_of(*skyline.picture), size))
    skyline = paint_skyline(ctx.art.folder(), weather_, size, ctx.camera.scale);
  backdrop_ = ctx.canvas.target_from(*skyline.picture);
}

void City::draw_backdrop(const DrawContext& ctx, Colour tint, bool around_rooms) {
  const Camera& camera = ctx.camera;
  // A thumbnail shows only the middle of its foot, and has a skyline of its own to pay for.
  const Vec2 foot = rounded(design_screen * camera.scale / 2);
  const bool is_thumbnail = covers(foot, {camera.screen.x, ctx.pixel({}).y});
  const Vec2 size = is_thumbnail ? foot + Vec2{2 * std::round(most_skyline_drift * camera.scale), 0}
                                 : skyline_size(camera.screen.x, camera.scale);
  if (weather_ != ctx.weather() || scale_ != camera.scale || !covers(backdrop_.size, size))
    repaint_backdrop(ctx, size);

  const float most_drift = most_skyline_drift * camera.scale;
  const float travelled = (camera.centre.x - ctx.stage().extent().centre().x) * camera.metre;
  const float drift = std::clamp(travelled * parallax, -most_drift, most_drift);
  // The skyline stands on the street. Once that is out of sight, it sinks more slowly than the level does.
  float street = ctx.pixel({}).y;
  if (street > camera.screen.y) street = mix(camera.screen.y, street, 0.4F);

  const Vec2 corner = rounded({(camera.screen.x - backdrop_.size.x) / 2 - drift, street - backdrop_.size.y});
  ctx.canvas.fill({{}, {camera.screen.x, std::min(corner.y, camera.screen.y)}},
                  Colour::hex(look_of_weather(weather_).colours.front()) * tint);
  const Box shown = Box::at(corner, backdrop_.size).clipped(ctx.screen());
  for (const Box& piece : around_rooms ? gaps_between_rooms(ctx, shown) : std::vector{shown})
    ctx.canvas.stretch_part(backdrop_, piece.moved(-corner), piece,
                            {.tint = tint, .blend = Blend::opaque, .is_rough = true});
}

// The lowest storeys are drawn small, and added back upside down in rippling rows.
void City::prepare_reflection(const DrawContext& ctx, std::uint64_t stage_serial,
                              const std::function<void(const DrawContext&)>& draw_scenery) {
  constexpr float shrink = 0.25F;
  const Camera& camera = ctx.camera;
  if (ctx.pixel({}).y >= camera.screen.y) return;
  DrawContext reflected = ctx;
  reflected.camera.screen.y = std::round(200 * camera.scale);
  reflected.camera.centre.y = reflected.camera.screen.y / 2 / camera.metre;
  const Vec2 size = rounded(reflected.camera.screen * shrink);
  const std::tuple wanted{stage_serial, camera.metre, ctx.pixel({}).x,
                          ctx.lighting_of(reflected.camera.view())};
  if (std::exchange(mirrored_, wanted) == wanted && mirror_.size == size) return;
  if (mirror_.size != size) mirror_ = ctx.canvas.make_target(size);
  ctx.canvas.draw_on(
      mirror_, [&] { draw_scenery(reflected); }, shrink);
}

void City::draw_road(const DrawContext& ctx) const {
  const Camera& camera = ctx.camera;
  const float street = ctx.pixel({}).y;
  if (street >= camera.screen.y) return;
  const Sprite& kerb = ctx.art["props/street-kerb"];
  ctx.canvas.fill({{0, street}, camera.screen}, palette::road);

  const float row_height = std::max(std::round(2 * camera.scale), 1.0F);
  const float depth = 110 * camera.scale;
  const float top = street + kerb.size.y;
  for (int row = 0; static_cast<float>(row) * row_height < std::min(depth, camera.screen.y - top); ++row) {
    const float y = top + static_cast<float>(row) * row_height;
    const float deep = (y - top) / depth;
    const float phase = ctx.shot.time() * mix(1.2F, 2.6F, scatter(row, 1)) + scatter(row, 2) * 6;
    const float sway = std::sin(phase) * mix(2.0F, 11.0F, deep) * camera.scale;
    const Colour shine = Colour::hex(0xd8e0ff).faded(mix(0.42F, 0.72F, scatter(row, 3)) * (1 - deep * deep) *
                                                     (1 - deep * 0.6F));

    const float source = std::floor((1 - deep) * (mirror_.size.y - 1));
    const Box strip{{sway - 12, y}, {camera.screen.x + sway + 12, y + row_height}};
    ctx.canvas.stretch_part(mirror_, Box::at({0, source}, {mirror_.size.x, 1}), strip, {shine, Blend::add});
  }

  ctx.canvas.tile(kerb, {{0, street}, {camera.screen.x, top}}, {ctx.pixel({}).x, street});
  if (ctx.weather() == Weather::snow)
    ctx.canvas.fill(Box::at({0, street}, {camera.screen.x, ctx.px(4)}), Colour::hex(0xb8bce0));
}

}  // namespace story
