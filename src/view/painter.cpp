#include "story/view/painter.hpp"

#include "figures/figures.hpp"
#include "graphics/post_effects.hpp"
#include "overlays/wires.hpp"
#include "scenery/city.hpp"
#include "scenery/debris.hpp"
#include "scenery/neon.hpp"
#include "scenery/rooms.hpp"

namespace story {
namespace {

/// The item that fits, moved to the end of the list, or else a new one in place of the one longest unused.
template <class T, class Fits, class Make>
T& recent(std::vector<std::unique_ptr<T>>& items, Fits fits, Make make) {
  constexpr std::size_t kept = 5;
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return fits(*item); });
  if (found != items.end()) {
    std::rotate(found, found + 1, items.end());
  } else {
    if (items.size() == kept) items.erase(items.begin());
    items.push_back(std::make_unique<T>(make()));
  }
  return *items.back();
}

/// Darkens the top and the bottom, where the HUD is.
void draw_vignette(const DrawContext& ctx) {
  const Vec2 screen = ctx.camera.screen;
  const Colour shade = Colour::hex(0x03050e);
  const float depth = 100 * ctx.camera.scale;
  if (screen.y < 4 * depth) return;
  Mesh mesh;
  mesh.gradient({{}, {screen.x, depth}}, shade.faded(0.5F), shade.faded(0));
  mesh.gradient({{0, screen.y - depth * 0.7F}, screen}, shade.faded(0), shade.faded(0.6F));
  ctx.canvas.draw(mesh);
}

}  // namespace

/// What is worked out once for each stage.
struct Painter::StageCache {
  std::shared_ptr<const Stage> stage;
  std::uint64_t serial = 0;
  NodeLayout layout;
  LampShapes lamp_shapes;
  Rooms::Looks looks;
  Debris debris;
  FlashLimiter flashes;
};

/// The pictures at one scale.
struct Painter::ArtSet {
  float metre;
  float scale;
  Art art;
  Art symbols;
  Figures figures;
  Neon neon;
  City& city;
  Rooms rooms;

  void draw_buildings(const DrawContext& ctx, StageCache& cache) {
    draw_outdoor_decor(ctx, false);
    add_lit_rain(ctx);
    rooms.draw(ctx, cache.looks);
    draw_structure(ctx);
    draw_outdoor_decor(ctx, true);
    neon.draw(ctx);
  }

  void draw_play(const DrawContext& ctx, StageCache& cache) {
    rooms.prepare(ctx, cache.looks);
    city.prepare_reflection(ctx, cache.serial, [&](const DrawContext& reflected) {
      city.draw_backdrop(reflected);
      draw_buildings(reflected, cache);
    });
    city.draw_road(ctx);
    city.draw_backdrop(ctx, {}, true);
    draw_sky_weather(ctx);
    draw_buildings(ctx, cache);
    ctx.canvas.start_rasterising();
    draw_device_sprites(ctx);
    draw_sight(ctx, 1);
    if (ctx.shot.arc != nullptr || ctx.shot.pistol) draw_watched_ground(ctx);
    draw_motion_effects(ctx);
    figures.draw(ctx);
    draw_glass(ctx);
    cache.debris.draw(ctx);
    draw_gunfire(ctx);
    draw_falling_weather(ctx);
    draw_noises(ctx);
    draw_marksman(ctx);
    draw_passing_pulses(ctx);
    draw_aim(ctx);
    draw_intentions(ctx);
    draw_vignette(ctx);
  }

  void draw_wiring(const DrawContext& ctx, NodeLayout& layout, const WiringCursor& cursor) {
    draw_blueprint(ctx);
    const Forecast* forecast = ctx.shot.forecast;
    if (forecast != nullptr && forecast->premise.trigger != Entity::none) draw_foreseen_light(ctx, *forecast);
    if (cursor.hovered != Entity::none) draw_reach(ctx, cursor.hovered);
    draw_sight(ctx, 0.8F);
    if (forecast != nullptr) figures.draw_ghosts(ctx, *forecast);
    figures.draw(ctx);
    draw_noises(ctx);
    draw_gunfire(ctx);
    draw_intentions(ctx);
    layout.update(ctx.site(), ctx.camera);
    const WiringContext wiring{ctx, layout, cursor, symbols};
    draw_links(wiring);
    draw_nodes(wiring);
  }
};

Painter::Painter(const ArtFolder& folder, const Canvas& canvas)
    : thumbnails(folder), folder_(folder), canvas_(canvas), city_(std::make_unique<City>()) {}
Painter::~Painter() = default;

void Painter::expect(Task<Skyline> skyline) { city_->expect(std::move(skyline)); }

void Painter::pass_time(float elapsed) {
  clock_ += elapsed;
  thumbnails.update();
}

void Painter::paint(const std::shared_ptr<const Stage>& stage, const Shot& shot) {
  if (!shot.tape) return paint_in(stage, shot, Motion::moving);
  draw_as_tape(canvas_, paint_aside(stage, shot, Motion::moving), *shot.tape, is_calm);
}

void Painter::paint_still(const std::shared_ptr<const Stage>& stage, const Shot& shot) {
  paint_in(stage, shot, Motion::still);
}

void Painter::begin_zoom(const std::shared_ptr<const Stage>& stage, const Shot& from) {
  paint_aside(stage, from, Motion::moving);
  zoomed_from_ = std::exchange(aside_, {});
  first_camera_ = from.camera;
}

void Painter::paint_zooming(const std::shared_ptr<const Stage>& stage, const Shot& shot, float part) {
  // These are large, so they are kept only while they show.
  blur_.reset();
  if (part >= 1) zoomed_from_ = {};
  if (!zoomed_from_.texture && !shot.tape) aside_ = {};

  if (!zoomed_from_.texture) return paint(stage, shot);
  draw_zoom(canvas_, zoomed_from_, first_camera_, paint_aside(stage, shot, Motion::moving), shot.camera,
            part);
}

const Image& Painter::paint_aside(const std::shared_ptr<const Stage>& stage, const Shot& shot,
                                  Motion motion) {
  blur_.reset();
  if (aside_.size != shot.camera.screen) aside_ = canvas_.make_target(shot.camera.screen);
  canvas_.draw_on(aside_, [&] { paint_in(stage, shot, motion); });
  return aside_;
}

Painter::ArtSet& Painter::art_set_for(const Camera& camera) {
  return recent(
      art_sets_, [&](const ArtSet& kept) { return kept.metre == camera.metre && kept.scale == camera.scale; },
      [&] {
        return ArtSet{camera.metre,
                      camera.scale,
                      Art(folder_, canvas_, camera.art_scale()),
                      Art(folder_, canvas_, node_radius(camera) / node_art_radius),
                      Figures(folder_),
                      Neon(folder_),
                      *city_};
      });
}

void Painter::paint_in(const std::shared_ptr<const Stage>& stage, const Shot& shot, Motion motion) {
  StageCache& cache = recent(
      stage_caches_, [&](const StageCache& kept) { return kept.stage == stage; },
      [&] {
        return StageCache{stage, ++stages_seen_};
      });
  ArtSet& art_set = art_set_for(shot.camera);
  if (!glows_) glows_ = std::make_unique<Glows>(canvas_);
  const Lighting lighting =
      motion == Motion::moving ? cache.flashes.update(shot, clock_, is_calm) : Lighting{&shot.site.world};
  const DrawContext ctx{canvas_, art_set.art, *glows_,  cache.lamp_shapes,
                        shot,    shot.camera, lighting, is_calm || lighting.is_busy};
  if (shot.wiring) return art_set.draw_wiring(ctx, cache.layout, *shot.wiring);
  art_set.draw_play(ctx, cache);
  canvas_.start_rasterising();
}

void Painter::paint_blurred(const std::shared_ptr<const Stage>& stage, const Shot& shot, float amount,
                            std::optional<Box> focus) {
  zoomed_from_ = {};
  const Blur wanted{stage, shot.camera, hash_of(shot.site.world), amount};
  if (blur_ != wanted) {
    if (focus)
      focus = shot.camera.to_screen(
          focus->grown(Vec2{focus->width() * 0.3F + 4.5F, focus->height() * 0.3F + 2.6F}));
    blur(canvas_, paint_aside(stage, shot, Motion::still), mix(palette::white, Colour::hex(0x3c4468), amount),
         focus);
    blur_ = wanted;
  }
  canvas_.stretch(aside_, {{}, aside_.size}, {.blend = Blend::opaque});
}

Image Painter::portrait(const Run& run, Vec2 screen, Vec2 size) {
  Camera camera = Camera::on(*run.stage, screen, {});
  Image picture = canvas_.make_target(size);
  camera.screen = picture.size;
  const Vec2 half = picture.size / (2 * camera.metre);
  const Self& self = run.world.selves[run.self()];
  camera.centre =
      run.world.bodies[run.self()].at + Vec2{half.x * 0.25F * direction_of(self.facing), half.y * 0.62F};
  canvas_.draw_on(picture, [&] { paint_still(run.stage, {run.site(), camera}); });
  return picture;
}

Image Painter::thumbnail(const std::shared_ptr<const Stage>& stage, const Box& area, Vec2 screen, Vec2 size) {
  // Few sizes of art are used, since each must be rasterised. The picture is then shrunk to fit.
  const float wanted = std::min(size.x / area.width(), size.y / area.height());
  const float metre = std::exp2(std::ceil(std::log2(std::max(wanted, 2.0F))));
  const Image large = canvas_.make_target(size * (metre / std::max(wanted, metre / 2)));
  const World world = opening_world(*stage, Cast().set());
  const Camera camera{large.size, scale_of(screen), metre, area.centre()};
  canvas_.draw_on(large, [&] {
    paint_still(stage, {.site = {*stage, world}, .camera = camera, .shows_sight = false});
  });
  art_set_for(camera).rooms = {};
  return canvas_.shrunk(large, size);
}

const Image& Painter::illustration(const std::string& name, float width) {
  Image& image = illustrations_[{name, std::lround(width)}];
  if (image.texture) return image;
  const std::string svg = folder_.svg(name);
  image = canvas_.image_of(*rasterise(svg, width / static_cast<float>(rasterise(svg, 1).surface->w)).surface);
  return image;
}

void Painter::forget_levels() {
  thumbnails.forget_art();
  art_sets_.clear();
  blur_.reset();
  aside_ = {};
  zoomed_from_ = {};
}

void Painter::forget_pictures() {
  forget_levels();
  illustrations_.clear();
  ++generation_;
  *city_ = {};
  glows_.reset();
}

}  // namespace story
