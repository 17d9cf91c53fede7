#include <fmt/format.h>

#include "panels.hpp"
#include "story/base/text.hpp"
#include "story/ui/wording.hpp"
#include "widgets.hpp"

namespace story {
namespace {

/// A problem without the number of its thing, which the editor has no use for.
std::string worded(const Desk& desk, const Problem& problem) {
  std::string message = problem.message;
  if (!problem.thing) return capitalised(message.starts_with("things: ") ? message.substr(8) : message);
  const Thing& thing = desk.sheet().level.things[*problem.thing];
  message.erase(0, label(thing, *problem.thing).size());
  if (message.starts_with(": at:")) message.erase(0, 4);
  return capitalised(thing.id.empty() ? display_name(thing) : thing.id) + message;
}

}  // namespace

void draw_outliner(Desk& desk) {
  ImGui::SetNextItemWidth(-1);
  widgets::text_box("##search", desk.outliner_search, "Search");
  const Sheet& sheet = desk.sheet();
  std::vector<std::size_t> listed;
  for (std::size_t index = 0; index < sheet.keys.size(); ++index) {
    const Thing& thing = sheet.level.things[index];
    if (desk.outliner_search.empty() ||
        widgets::matches(desk.outliner_search,
                         fmt::format("{} {} {}", display_name(thing), thing.id, name_of(thing.kind))))
      listed.push_back(index);
  }
  std::ranges::stable_sort(listed, {}, [&](std::size_t index) {
    const Kind kind = sheet.level.things[index].kind;
    return std::pair{info(kind).shelf, kind};
  });

  ImGui::BeginChild("things");
  widgets::rows(listed.size(), [&](std::size_t row) {
    const Thing& thing = sheet.level.things[listed[row]];
    const Key key = sheet.keys[listed[row]];
    if (!widgets::row(capitalised(display_name(thing)), thing.id, desk.selection().contains(key))) return;
    const ImGuiIO& io = ImGui::GetIO();
    if (!io.KeyShift && !io.KeyCtrl && !io.KeySuper) desk.selection().clear();
    if (desk.selection().erase(key) == 0) desk.selection().insert(key);
    if (!desk.viewport.view().overlaps(bounds(thing))) desk.look_at({key});
    desk.tool = desk.tool == Tool::wires ? desk.tool : Tool::select;
  });
  ImGui::EndChild();
}

void draw_history(Desk& desk) {
  Document& document = desk.work->document;
  const std::size_t steps = document.history().size();
  std::optional<std::size_t> wanted;
  widgets::rows(steps + 1, [&](std::size_t row) {
    const std::size_t position = steps - row;  // The newest is at the top.
    const Patch* patch = position == 0 ? nullptr : &document.history()[position - 1];
    const std::size_t changed = patch != nullptr ? patch->changes.size() : 0;
    if (widgets::row(patch != nullptr ? patch->label : "As opened",
                     changed > 1 ? fmt::format("{} things", changed) : "", position == document.position(),
                     position > document.position() ? palette::border : palette::text))
      wanted = position;
  });
  if (!wanted) return;
  desk.settle();
  document.go_to(*wanted);
  desk.refresh();
}

void draw_problems(Desk& desk) {
  constexpr std::size_t most_listed = 100;
  desk.refresh();
  const Problems& problems = desk.work->mockup.problems;
  widgets::heading(desk.host.ui,
                   problems.empty() ? "No problems" : fmt::format("Problems: {}", problems.size()));
  ImGui::BeginChild("problems");
  for (const Problem& problem : std::span(problems).first(std::min(problems.size(), most_listed))) {
    const std::string words = (problem.severity == Severity::error ? "Error. " : "") + worded(desk, problem);
    if (widgets::choosable_paragraph(
            words, problem.severity == Severity::error ? palette::danger : palette::caution)) {
      desk.selection() = problem.thing ? Selection{desk.sheet().keys[*problem.thing]} : Selection{};
      desk.choose(Tool::select);
      desk.look_at(desk.selection());
    }
  }
  ImGui::EndChild();
}

}  // namespace story
