// Reads back the triangles that the HUD has given ImGui, so it does not rely on the layout's own account of
// itself.

#include <deque>

#include <fmt/format.h>
#include <imgui.h>

#include "story/app/paths.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/par.hpp"
#include "story/ui/play_hud.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"
#include "support/offscreen.hpp"

namespace story {
namespace {

/// A letter, or a triangle of something that hides what is under it.
struct Patch {
  std::array<Vec2, 3> corners;
  Box box;
  bool is_letter = false;

  bool covers(Vec2 point) const {
    if (is_letter) return box.grown(-1).overlaps({point, point});
    const auto side = [&](std::size_t edge) {
      return sign(dot(perpendicular(corners[(edge + 1) % 3] - corners[edge]), point - corners[edge]));
    };
    return std::abs(side(0) + side(1) + side(2)) >= 2;
  }
};

/// In the order that they are drawn. Lines and smoothed edges are too thin to hide anything.
std::vector<Patch> drawn_patches() {
  const ImDrawList& list = *ImGui::GetBackgroundDrawList();
  std::vector<Patch> patches;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
      const auto vertex = [&](unsigned corner) {
        return list.VtxBuffer[static_cast<int>(
            command.VtxOffset + list.IdxBuffer[static_cast<int>(command.IdxOffset + first + corner)])];
      };
      Patch patch;
      for (unsigned corner = 0; corner < 3; ++corner)
        patch.corners[corner] = {vertex(corner).pos.x, vertex(corner).pos.y};
      const auto& [a, b, c] = patch.corners;
      patch.box = Box::between(a, b).joined({c, c});
      patch.is_letter = command.TextureId == ImGui::GetIO().Fonts->TexID &&
                        vertex(0).uv.x != vertex(2).uv.x && vertex(0).uv.y != vertex(2).uv.y;
      const float thickness = std::abs(dot(perpendicular(b - a), c - a)) /
                              std::max({length(b - a), length(c - b), length(a - c)});
      if (patch.is_letter || (thickness > 3.5F && vertex(0).col >> IM_COL32_A_SHIFT > 80))
        patches.push_back(patch);
    }
  }
  return patches;
}

std::vector<std::string> layout_faults(Vec2 screen, const Shot& shot, const NodeLayout& nodes) {
  const std::vector<Patch> patches = drawn_patches();
  const BoxTree tree{patches.size(), [&](std::size_t index) { return patches[index].box; }};
  std::vector<std::string> faults;
  const auto report = [&](std::string_view what, Vec2 at) {
    faults.push_back(fmt::format("{} at {:.0f}, {:.0f}", what, at.x, at.y));
  };
  const auto is_covered = [&](Vec2 point, std::size_t from) {
    return tree.any_in(Box::around(point, {0.1F, 0.1F}),
                       [&](std::size_t index) { return index >= from && patches[index].covers(point); });
  };
  const Box whole{{}, screen};
  for (std::size_t index = 0; index < patches.size(); ++index) {
    const Box& box = patches[index].box;
    if (box.clipped(whole) != box) report("something is off the screen", box.centre());
    // The next letter of a word may lean over this one.
    if (patches[index].is_letter && is_covered(box.centre(), index + 2))
      report("a letter is covered", box.centre());
  }
  const float radius = node_radius(shot.camera);
  for (const auto& [thing, place] : nodes.places()) {
    if (shot.site.stage.is(thing, Usable::stairs)) continue;
    const Vec2 centre = shot.camera.to_screen(place);
    const std::string name = shot.site.stage.thing(thing).id;
    if (!whole.grown(-radius).contains(centre)) report(name + " is off the screen", centre);
    bool is_hidden = is_covered(centre, 0);
    for (int way = 0; way < 8; ++way)
      is_hidden |= is_covered(centre + bearing(radians(45 * static_cast<float>(way))) * 0.75F * radius, 0);
    if (is_hidden) report(name + " is covered", centre);
    for (const auto& [other, other_place] : nodes.places()) {
      if (other > thing && length(other_place - place) < 2.2F * nodes.radius())
        report(name + " is on another node", centre);
    }
  }
  return faults;
}

/// A moment of a mission, with all that its wiring view could show.
struct WiringScene {
  explicit WiringScene(History past)
      : history(std::move(past)),
        schedule(schedule_of(history.run())),
        influences(influences_in(history.run().site())) {
    const story::Run& run = history.run();
    forecasts.push_back(foresee(run, {}));
    for (const auto& [device, state] : run.world.devices) {
      if (is_wired(run.site(), device) && can_be_triggered(run.stage->kind(device)))
        forecasts.push_back(foresee(run, {.trigger = device}));
    }
  }

  History history;
  Schedule schedule;
  std::vector<Influence> influences;
  std::vector<Forecast> forecasts;
};

class HudLayout : public testing::Test, protected Offscreen {
 protected:
  HudLayout() : Offscreen({1, 1}) {}

  std::vector<std::string> faults_in(const WiringScene& scene, const Forecast& forecast, Vec2 screen,
                                     float text_size,
                                     const std::function<void(const Shot&)>& draw_more = {}) {
    const story::Run& run = scene.history.run();
    const Entity hovered = forecast.premise.trigger;
    const Trace trace = trace_of(run.world, scene.influences, hovered);
    const Shot shot{.site = run.site(),
                    .camera = WiringLayout::of(*run.stage, screen, text_size).framing(*run.stage, screen),
                    .wiring = WiringCursor{run.self(), hovered},
                    .forecast = &forecast,
                    .trace = hovered == Entity::none ? nullptr : &trace,
                    .strays = scene.history.strays()};
    NodeLayout nodes;
    nodes.update(shot.site, shot.camera);
    ui.begin_frame(screen, 1, text_size);
    PlayHud().draw(ui, painter,
                   {.run = run,
                    .history = scene.history,
                    .shot = shot,
                    .nodes = &nodes,
                    .schedule = &scene.schedule,
                    .notice = notice ? &*notice : nullptr,
                    .status = {"Time is stopped", "Thinking is free"},
                    .prompts = std::vector<Prompt>(20, {Action::forward, "Run the clock"}),
                    .elapsed = 1});
    if (draw_more) draw_more(shot);
    std::vector<std::string> faults = layout_faults(screen, shot, nodes);
    ImGui::EndFrame();
    return faults;
  }

  std::optional<Notice> notice;
  Input input;
  Ui ui{canvas, input, Paths::find().fonts()};
};

TEST_F(HudLayout, NothingInAnyMissionsWiringViewOrForecastsIsCoveredOrOffTheScreen) {
  std::deque<WiringScene> scenes;
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    const auto stage = stage_in(file);
    scenes.emplace_back(History(story::Run::start(stage, Difficulty::standard)));
    History win{known_wins(stage, file, {}).front()};
    win.wait_for_past();
    win.seek({win.run().world.tick.count / 2});
    scenes.emplace_back(std::move(win));
  }
  for (const Vec2 screen : {Vec2{1280, 720}, Vec2{1280, 800}}) {
    for (const float text_size : {1.0F, 1.25F}) {
      for (const WiringScene& scene : scenes) {
        for (const Forecast& forecast : scene.forecasts) {
          const story::Run& run = scene.history.run();
          const std::vector<std::string> faults = faults_in(scene, forecast, screen, text_size);
          EXPECT_TRUE(faults.empty())
              << run.stage->level().name << " at tick " << run.world.tick.count << ", " << screen.y
              << " high, text " << text_size << ": " << faults.front();
          if (!faults.empty()) break;
        }
      }
    }
  }
}

TEST_F(HudLayout, ANoticeIsDockedInWiringViewWhereABannerWouldCoverDevices) {
  const Notice trouble{
      std::string(12, 'W') + ": the disk is full, so the save was not kept. " + std::string(300, 'm'), true,
      9};
  int covered_by_a_banner = 0;
  for (const Path& file : json_files_in(source_file("levels/missions"))) {
    const WiringScene scene{History(story::Run::start(stage_in(file), Difficulty::standard))};
    notice = trouble;
    for (const float text_size : {1.0F, 1.25F})
      EXPECT_EQ(faults_in(scene, scene.forecasts.front(), design_screen, text_size),
                std::vector<std::string>())
          << file;
    notice.reset();
    const auto banner = [&](const Shot& /*shot*/) { draw_notice(ui, trouble); };
    if (!faults_in(scene, scene.forecasts.front(), design_screen, 1, banner).empty()) ++covered_by_a_banner;
  }
  EXPECT_GT(covered_by_a_banner, 0);
}

TEST_F(HudLayout, APanelOverADeviceOrALabelOrPastTheEdgeIsNoticed) {
  const WiringScene scene{History(story::Run::start(
      stage_in(source_file("levels/missions/07-room-service.json")), Difficulty::standard))};
  const auto first_fault = [&](const std::function<void(const Shot&)>& draw_more) {
    return faults_in(scene, scene.forecasts.front(), design_screen, 1, draw_more).at(0);
  };
  EXPECT_TRUE(says(
      first_fault([&](const Shot& shot) {
        ui.fill(Box::around(ui.over(shot.camera, shot.site.box(shot.site.stage.find("lobby-lamp")).centre()),
                            {6, 6}),
                palette::card);
      }),
      "lobby-lamp is covered"));
  EXPECT_TRUE(says(first_fault([&](const Shot& /*shot*/) {
                     ui.text({18, 41}, "MMMMMM");
                   }),
                   "a letter is covered"));
  EXPECT_TRUE(says(first_fault([&](const Shot& /*shot*/) { ui.text({1274, 300}, "MM"); }), "off the screen"));
}

}  // namespace
}  // namespace story
