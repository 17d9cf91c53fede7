#include "story/view/painter.hpp"

#include "city.hpp"
#include "debris.hpp"
#include "figures.hpp"
#include "lens.hpp"
#include "light.hpp"
#include "neon.hpp"
#include "rooms.hpp"
#include "wires.hpp"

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
void draw_vignette(const Easel& easel) {
  const Vec2 screen = easel.camera.screen;
  const Colour shade = Colour::hex(0x03050e);
  const float depth = 100 * easel.camera.scale;
  if (screen.y < 4 * depth) return;
  Mesh mesh;
  mesh.gradient({{}, {screen.x, depth}}, shade.faded(0.5F), shade.faded(0));
  mesh.gradient({{0, screen.y - depth * 0.7F}, screen}, shade.faded(0), shade.faded(0.6F));
  easel.canvas.draw(mesh);
}

}  // namespace

/// What is worked out once for each stage.
struct Painter::StageCache {
  std::shared_ptr<const Stage> stage;
  NodeLayout layout;
  Rooms::Looks looks;
  Debris debris;
};

/// The pictures at one scale.
struct Painter::Studio {
  float metre;
  float scale;
  Art art;
  Figures figures;
  Neon neon;
  City& city;
  Rooms rooms;

  void draw_buildings(const Easel& easel, StageCache& cache) {
    draw_outdoor_decor(easel, false);
    add_lit_rain(easel);
    rooms.draw(easel, cache.looks);
    draw_structure(easel);
    draw_outdoor_decor(easel, true);
    neon.draw(easel);
  }

  void draw_play(const Easel& easel, StageCache& cache) {
    city.draw_road(easel, [&](const Easel& reflected) {
      city.draw_backdrop(reflected);
      draw_buildings(reflected, cache);
    });
    city.draw_backdrop(easel, {}, true);
    draw_sky_weather(easel);
    draw_buildings(easel, cache);
    draw_fixtures(easel);
    draw_sight(easel, 1);
    if (easel.shot.arc != nullptr || easel.shot.pistol) draw_watched_ground(easel);
    draw_flourishes(easel);
    figures.draw(easel);
    draw_glass(easel);
    cache.debris.draw(easel);
    draw_gunfire(easel);
    draw_falling_weather(easel);
    draw_noises(easel);
    draw_marksman(easel);
    draw_passing_pulses(easel, cache.layout);
    draw_aim(easel);
    draw_intentions(easel);
    draw_vignette(easel);
  }

  void draw_wiring(const Easel& easel, const NodeLayout& layout, const WiringCursor& cursor) {
    city.draw_backdrop(easel, Colour::hex(0x2c4870));
    draw_blueprint(easel);
    neon.draw_unlit(easel, Colour::hex(0x1d4070));
    const Forecast* forecast = easel.shot.forecast;
    if (forecast != nullptr && forecast->premise.trigger != Entity::none)
      draw_foreseen_light(easel, *forecast);
    draw_sight(easel, 0.5F);
    if (forecast != nullptr) figures.draw_ghosts(easel, *forecast);
    figures.draw(easel);
    draw_noises(easel);
    draw_gunfire(easel);
    draw_intentions(easel);
    draw_wires(easel, layout, cursor);
  }
};

Painter::Painter(const ArtFolder& folder, const Canvas& canvas)
    : folder_(folder), canvas_(canvas), city_(std::make_unique<City>()) {}
Painter::~Painter() = default;

void Painter::expect(Task<Skyline> skyline) { city_->expect(std::move(skyline)); }

void Painter::paint(const std::shared_ptr<const Stage>& stage, const Shot& shot) {
  if (!shot.tape) return paint_plain(stage, shot);
  draw_as_tape(canvas_, paint_aside(stage, shot), *shot.tape, is_calm);
}

void Painter::begin_zoom(const std::shared_ptr<const Stage>& stage, const Shot& from) {
  // It is seen only moving and fading, so half the size will do.
  zoomed_from_ = canvas_.shrunk(paint_aside(stage, from), from.camera.screen / 2);
  first_camera_ = from.camera;
}

void Painter::paint_zooming(const std::shared_ptr<const Stage>& stage, const Shot& shot, float part) {
  // These are large, so they are kept only while they show.
  veil_.reset();
  if (part >= 1) zoomed_from_ = {};
  if (!zoomed_from_.texture && !shot.tape) aside_ = {};

  if (!zoomed_from_.texture) return paint(stage, shot);
  draw_zoom(canvas_, zoomed_from_, first_camera_, paint_aside(stage, shot), shot.camera, part);
}

const Image& Painter::paint_aside(const std::shared_ptr<const Stage>& stage, const Shot& shot) {
  veil_.reset();
  if (aside_.size != shot.camera.screen) aside_ = canvas_.make_target(shot.camera.screen);
  canvas_.draw_on(aside_, [&] { paint_plain(stage, shot); });
  return aside_;
}

Painter::Studio& Painter::studio_for(const Camera& camera, Studios& studios) {
  return recent(
      studios, [&](const Studio& kept) { return kept.metre == camera.metre && kept.scale == camera.scale; },
      [&] {
        return Studio{camera.metre,     camera.scale,  Art(folder_, canvas_, camera.art_scale()),
                      Figures(folder_), Neon(folder_), *city_};
      });
}

void Painter::paint_plain(const std::shared_ptr<const Stage>& stage, const Shot& shot) {
  paint_in(studio_for(shot.camera, studios_), stage, shot);
}

void Painter::paint_in(Studio& studio, const std::shared_ptr<const Stage>& stage, const Shot& shot) {
  StageCache& cache = recent(
      stage_caches_, [&](const StageCache& kept) { return kept.stage == stage; },
      [&] {
        return StageCache{stage, NodeLayout(*stage)};
      });
  const Easel easel{canvas_, studio.art, shot, shot.camera, is_calm};
  if (shot.wiring) return studio.draw_wiring(easel, cache.layout, *shot.wiring);
  studio.draw_play(easel, cache);
}

void Painter::paint_veiled(const std::shared_ptr<const Stage>& stage, const Shot& shot, float amount,
                           std::optional<Box> focus) {
  zoomed_from_ = {};
  const Veil veil{stage, shot.camera, hash_of(shot.site.world), amount};
  if (veil_ != veil) {
    if (focus)
      focus = shot.camera.to_screen(
          focus->grown(Vec2{focus->width() * 0.3F + 4.5F, focus->height() * 0.3F + 2.6F}));
    blur(canvas_, paint_aside(stage, shot), mix(palette::white, Colour::hex(0x3c4468), amount), focus);
    veil_ = veil;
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
  canvas_.draw_on(picture, [&] { paint(run.stage, {run.site(), camera}); });
  return picture;
}

Image Painter::postcard(const std::shared_ptr<const Stage>& stage, const Box& area, Vec2 screen, Vec2 size) {
  // Few sizes of art are used, since each must be rasterised. The picture is then shrunk to fit.
  const float wanted = std::min(size.x / area.width(), size.y / area.height());
  const float metre = std::exp2(std::ceil(std::log2(std::max(wanted, 2.0F))));
  const Image large = canvas_.make_target(size * (metre / std::max(wanted, metre / 2)));
  const World world = opening_world(*stage, Cast().set());
  const Camera camera{large.size, scale_of(screen), metre, area.centre()};
  Studio& studio = studio_for(camera, postcard_studios_);
  canvas_.draw_on(large, [&] { paint_in(studio, stage, {{*stage, world}, camera}); });
  studio.rooms = {};
  return canvas_.shrunk(large, size);
}

const Image& Painter::illustration(const std::string& name, float width) {
  Image& image = illustrations_[{name, std::lround(width)}];
  if (image.texture) return image;
  const std::string svg = folder_.svg(name);
  image = canvas_.image_of(*rasterise(svg, width / static_cast<float>(rasterise(svg, 1).surface->w)).surface);
  return image;
}

void Painter::forget_postcard_art() { postcard_studios_.clear(); }

void Painter::forget_levels() {
  forget_postcard_art();
  studios_.clear();
  veil_.reset();
  aside_ = {};
  zoomed_from_ = {};
}

void Painter::forget_pictures() {
  forget_levels();
  illustrations_.clear();
  ++generation_;
  *city_ = {};
}

}  // namespace story
