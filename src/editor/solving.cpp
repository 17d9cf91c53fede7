#include "solving.hpp"

#include <fmt/format.h>

#include "story/base/error.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

void show_on_timeline(EditorState& editor, const std::shared_ptr<const Finding>& finding) {
  Solving& solving = *editor.work->solving;
  solving.shown = finding;
  editor.work->replayer.begin(solving.job.playtest_of(*finding->solution));
  editor.overlays.trail = true;
}

void list_steps(const Solution& solution) {
  ImGui::Separator();
  // The last only expects the win.
  for (std::size_t index = 0; index + 1 < solution.plan.steps.size(); ++index) {
    const bool is_tight = std::ranges::count(solution.tight_steps, index) > 0;
    widgets::paragraph(
        fmt::format("{}. {}{}", index + 1, solution.plan.steps[index].text, is_tight ? " (tight)" : ""),
        is_tight ? palette::caution : palette::muted);
  }
}

bool is_outdated(const EditorState& editor) {
  return editor.work->solving->things != editor.work->document.committed().level.things;
}

}  // namespace

void ask_the_solver(EditorState& editor, SolverTask::Question question) {
  if (has_errors(editor.work->draft_stage.problems))
    throw InputError("The solver needs a level with no errors: see its problems.");
  editor.work->solving.reset();
  editor.work->solving.emplace(editor.draft(), editor.catalogue, question);
  editor.viewport.has_side_panels = true;
}

void follow_the_solver(EditorState& editor) {
  if (!editor.work->solving) return;
  Solving& solving = *editor.work->solving;
  for (const std::shared_ptr<const Finding>& finding : solving.job.task.poll().findings) {
    if (!solving.shown && finding->solution) show_on_timeline(editor, finding);
  }
}

void draw_solver_panel(EditorState& editor) {
  Solving& solving = *editor.work->solving;
  const SolverTask::Status& status = solving.job.task.status();
  widgets::heading(editor.host.ui, "Solver");
  // Close never takes Stop's place, or a click that came just too late would throw the answer away.
  ImGui::SameLine(ImGui::GetWindowWidth() - widgets::px(solving.is_busy() ? 124 : 64));
  if (widgets::button(solving.is_busy() ? "Stop" : "Close")) {
    if (!solving.is_busy()) return editor.work->solving.reset();
    solving.job.task.stop();
  }
  ImGui::BeginChild("findings");
  if (is_outdated(editor)) widgets::paragraph("The level has changed since.", palette::caution);
  for (const std::shared_ptr<const Finding>& finding : status.findings) {
    const Colour ink = finding == solving.shown ? palette::selected : palette::text;
    if (widgets::choosable_paragraph(finding->words, finding->solution ? ink : palette::muted) &&
        finding->solution)
      show_on_timeline(editor, finding);
  }
  if (solving.is_busy())
    widgets::paragraph(fmt::format("{}: {:.0f} s, {} moves", status.question, status.progress.seconds,
                                   status.progress.tries),
                       palette::caution);
  if (!solving.shown && !status.progress.places.empty())
    widgets::paragraph("The dots show where it has been. What stops it is at their edge.", palette::muted);
  if (solving.shown) list_steps(*solving.shown->solution);
  ImGui::EndChild();
}

void draw_solver_footprints(const EditorState& editor) {
  if (!editor.work->solving) return;
  const Solving& solving = *editor.work->solving;
  const Box view = editor.viewport.view();
  const float radius = std::clamp(0.16F / editor.viewport.metres(1), 1.0F, 4.0F);
  for (const auto& [x, y] : solving.job.task.status().progress.places) {
    const Vec2 waist{static_cast<float>(x), static_cast<float>(y) + 0.85F};
    if (view.contains(waist))
      editor.host.ui.disc(editor.viewport.to_ui(waist), radius,
                          palette::caution.faded(solving.is_busy() ? 0.8F : 0.4F));
  }
}

}  // namespace story
