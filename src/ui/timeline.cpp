#include "story/ui/timeline.hpp"

#include "story/base/text.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

constexpr float timeline_width = 948;

/// Where ticks and lanes are on the screen.
class Scale {
 public:
  Scale(const Box& box, const History& history)
      : box_(box),
        played_(history.run().played),
        end_(history.latest()),
        lane_pitch_(std::min(
            7.0F, 18 / static_cast<float>(std::max<std::size_t>(history.run().tracks.size(), 2) - 1))) {
    for (const Track& track : history.run().tracks) end_ = std::max(end_, track.length);
    end_ = std::max(end_, 1.0_s);
  }

  Tick end() const { return end_; }
  float x(Tick tick) const {
    return mix(box_.low.x, box_.high.x, static_cast<float>(tick.seconds() / end_.seconds()));
  }
  Tick tick(float x) const {
    return Tick::from_seconds(std::clamp((x - box_.low.x) / box_.width(), 0.0F, 1.0F) * end_.seconds());
  }
  float saves() const { return box_.low.y + 8; }
  /// The played self's lane is the first.
  float lane(std::size_t self) const {
    const std::size_t row = self < played_ ? self + 1 : self;
    return box_.low.y + 23 + (self == played_ ? 0 : 3 + lane_pitch_ * static_cast<float>(row));
  }
  float ruler(std::size_t selves) const {
    return box_.low.y + 32 + lane_pitch_ * static_cast<float>(selves - 1);
  }

 private:
  Box box_;
  std::size_t played_;
  Tick end_;
  float lane_pitch_;
};

void draw_ruler(const Ui& ui, const Scale& scale, float y) {
  int labelled = 1;
  for (const int seconds : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200}) {
    labelled = seconds;
    if (scale.end().seconds() / seconds <= 12) break;
  }
  const Tick stride{labelled * ticks_per_second / 5};
  for (int index = 0; Tick{index * stride.count} <= scale.end(); ++index) {
    const Tick tick{index * stride.count};
    const bool major = index % 5 == 0;
    ui.fill(Box::at({scale.x(tick), y}, {1, major ? 6.0F : 3.0F}),
            palette::muted.faded(major ? 0.9F : 0.45F));
    if (major)
      ui.text({scale.x(tick), y + 14}, clock_text(tick), {Face::note, palette::muted, Align::centre});
  }
}

void draw_lanes(const Ui& ui, const Scale& scale, const Run& run, Tick now) {
  for (std::size_t self = 0; self < run.tracks.size(); ++self) {
    const float half = self == run.played ? 3 : 1.5F;
    const auto stretch = [&](Tick to, Colour colour) {
      ui.fill({{scale.x({}), scale.lane(self) - half}, {scale.x(to), scale.lane(self) + half}}, colour, half);
    };
    stretch(scale.end(), palette::border.faded(0.35F));
    stretch(run.tracks[self].length,
            mix(palette::selves[self], palette::card, self == run.played ? 0.7F : 0.4F));
    stretch(std::min(now, run.tracks[self].length), palette::selves[self]);
  }
}

std::pair<std::string_view, Colour> look_of(MarkKind kind) {
  switch (kind) {
    case MarkKind::link: return {"Rewired", palette::caution};
    case MarkKind::hack: return {"Hacked", Colour::hex(0x7fe08a)};
    case MarkKind::prize: return {"Taken", Colour::hex(0x7fe08a)};
    case MarkKind::knock_out: return {"Knock-out", Colour::hex(0x4db0ff)};
    case MarkKind::seen: return {"Seen", palette::danger};
    case MarkKind::strayed: return {"Strayed", palette::caution};
    case MarkKind::death:
    case MarkKind::rejoined: break;
  }
  return {"", palette::danger};
}

void draw_marks(const Ui& ui, const Scale& scale, const History& history,
                const std::vector<float>& save_places) {
  float free_from = 0;
  std::vector<float> last_drawn(most_selves, -10);
  for (const Mark& mark : history.timeline_index().marks) {
    const Vec2 at{scale.x(mark.tick), scale.lane(mark.self)};
    const float size = mark.self == history.run().played ? 4 : 3;
    const auto [label, colour] = look_of(mark.kind);
    if (mark.kind == MarkKind::death) ui.cross(at + Vec2{size * 3.5F, 0}, size * 1.4F, colour, size * 0.6F);
    if (label.empty() || (at.x - last_drawn[mark.self] < 2 && mark.kind != MarkKind::strayed)) continue;
    last_drawn[mark.self] = at.x;
    ui.disc(at, size + 1.6F, palette::night);
    ui.disc(at, size, colour);
    if (mark.kind == MarkKind::strayed) ui.ring(at, size + 4, colour, 1.2F);

    // A label goes only where it has room.
    const float half = ui.width_of(label, Face::key) / 2 + 7;
    if (at.x - half < free_from ||
        std::ranges::any_of(save_places, [&](float x) { return std::abs(x - at.x) < half; }))
      continue;
    ui.text({at.x, scale.saves()}, label, {Face::key, colour, Align::centre});
    free_from = at.x + half;
  }
}

}  // namespace

void Timeline::draw_shade(const Ui& ui) const {
  ui.panel(place(ui).grown({30, 4}), palette::night.faded(0.84F), palette::border.faded(0.6F));
}

Box Timeline::place(const Ui& ui) const {
  return Box::at({(ui.size().x - timeline_width) / 2, ui.size().y - (low_ ? 8.0F : 50.0F) - height},
                 {timeline_width, height});
}

std::optional<Vec2> Timeline::mark_of(const Ui& ui, const History& history, Tick lived) const {
  const Scale scale{place(ui), history};
  const Tick tick = lived - history.run().lived_before;
  return tick < Tick{} || tick > scale.end() ? std::nullopt
                                             : std::optional(Vec2{scale.x(tick), scale.saves()});
}

std::optional<Tick> Timeline::run(const Ui& ui, const Input& input, const History& history, const Line& saves,
                                  Tick now) {
  const Scale scale{place(ui), history};
  const Run& run = history.run();
  draw_ruler(ui, scale, scale.ruler(run.tracks.size()));
  draw_lanes(ui, scale, run, now);

  std::vector<float> save_places;
  for (const Milestone& save : saves) {
    const std::optional<Vec2> at = mark_of(ui, history, save.lived);
    if (!at) continue;
    ui.shape(std::array{*at + Vec2{0, -5.5F}, *at + Vec2{5.5F, 0}, *at + Vec2{0, 5.5F}, *at + Vec2{-5.5F, 0}},
             palette::text);
    save_places.push_back(at->x);
  }
  draw_marks(ui, scale, history, save_places);

  const Vec2 handle{scale.x(now), scale.lane(run.played)};
  ui.disc(handle, 12, palette::selves[run.played].faded(0.3F));
  ui.disc(handle, 7, palette::text);

  const bool grabbed = was_clicked(ui, input, place(ui).grown({16, 0}));
  const bool moving = grabbed || dragging_;
  dragging_ = moving && input.is_held(Action::click);
  return moving ? std::optional(scale.tick(ui.from_screen(input.pointer()).x)) : std::nullopt;
}

}  // namespace story
