#include "solving.hpp"

#include <fmt/format.h>

#include "story/base/error.hpp"
#include "widgets.hpp"

namespace story {
namespace {

void show_on_timeline(Desk& desk, const std::shared_ptr<const Finding>& finding) {
  Solving& solving = *desk.work->solving;
  solving.shown = finding;
  desk.work->trial.begin(solving.inquiry.playtest_of(*finding->solution));
  desk.overlays.trail = true;
}

bool is_outdated(const Desk& desk) {
  return desk.work->solving->things != desk.work->document.committed().level.things;
}

}  // namespace

void ask_the_solver(Desk& desk, Inquiry::Question question) {
  if (has_errors(desk.work->mockup.problems))
    throw InputError("The solver needs a level with no errors: see its problems.");
  desk.work->solving.reset();
  desk.work->solving.emplace(desk.sheet(), desk.catalogue, question);
  desk.viewport.has_side_panels = true;
}

void follow_the_solver(Desk& desk) {
  if (!desk.work->solving) return;
  Solving& solving = *desk.work->solving;
  solving.status = solving.inquiry.status();
  for (const std::shared_ptr<const Finding>& finding : solving.status.findings) {
    if (!solving.shown && finding->solution) show_on_timeline(desk, finding);
  }
}

void draw_solver_panel(Desk& desk) {
  Solving& solving = *desk.work->solving;
  const Inquiry::Status& status = solving.status;
  widgets::heading(desk.host.ui, "Solver");
  ImGui::SameLine(ImGui::GetWindowWidth() - widgets::px(64));
  if (widgets::button(solving.is_busy() ? "Stop" : "Close")) {
    if (!solving.is_busy()) return desk.work->solving.reset();
    solving.inquiry.stop();
  }
  ImGui::BeginChild("findings");
  if (is_outdated(desk)) widgets::paragraph("The level has changed since.", palette::caution);
  for (const std::shared_ptr<const Finding>& finding : status.findings) {
    const Colour ink = finding == solving.shown ? palette::selected : palette::text;
    if (widgets::choosable_paragraph(finding->words, finding->solution ? ink : palette::muted) &&
        finding->solution)
      show_on_timeline(desk, finding);
  }
  if (solving.is_busy())
    widgets::paragraph(
        fmt::format("{}: {:.0f} s, {} moves", status.question, status.headway.seconds, status.headway.tries),
        palette::caution);
  ImGui::EndChild();
}

void draw_solver_footprints(const Desk& desk) {
  if (!desk.work->solving) return;
  const Solving& solving = *desk.work->solving;
  const Box view = desk.viewport.view();
  const float radius = std::clamp(0.16F / desk.viewport.metres(1), 1.0F, 4.0F);
  for (const auto& [x, y] : solving.status.headway.places) {
    const Vec2 waist{static_cast<float>(x), static_cast<float>(y) + 0.85F};
    if (view.contains(waist))
      desk.host.ui.disc(desk.viewport.to_ui(waist), radius,
                        palette::caution.faded(solving.is_busy() ? 0.8F : 0.4F));
  }
}

}  // namespace story
