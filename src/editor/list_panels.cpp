#include <fmt/format.h>

#include "actions.hpp"
#include "panels.hpp"
#include "story/base/text.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

/// A problem without the number of its thing, which the editor has no use for.
std::string worded(const EditorState& editor, const Problem& problem) {
  std::string message = problem.message;
  if (!problem.thing) return capitalised(message.starts_with("things: ") ? message.substr(8) : message);
  const Thing& thing = editor.draft().level.things[*problem.thing];
  message.erase(0, label(thing, *problem.thing).size());
  if (message.starts_with(": at:")) message.erase(0, 4);
  return capitalised(thing.id.empty() ? display_name(thing) : thing.id) + message;
}

/// "proof:3: use door: why" is the third step.
std::string worded(const BrokenProof& proof) {
  const std::string rest = proof.failure.substr(proof.failure.find(':') + 1);
  return (rest.starts_with(' ') ? "The proof fails:" : "The proof fails at step ") + rest;
}

}  // namespace

void draw_history(EditorState& editor) {
  Document& document = editor.work->document;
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
  editor.settle();
  document.go_to(*wanted);
  editor.refresh();
}

std::size_t count_problems(const EditorState& editor) {
  const PlaytestReplayer& replayer = editor.work->replayer;
  return editor.work->draft_stage.problems.size() + (replayer.unwinnable() ? 1 : 0) +
         (replayer.broken_proof() ? 1 : 0);
}

void draw_problems(EditorState& editor) {
  constexpr std::size_t most_listed = 100;
  editor.refresh();
  const Problems& problems = editor.work->draft_stage.problems;
  PlaytestReplayer& replayer = editor.work->replayer;
  const std::size_t count = count_problems(editor);
  widgets::heading(editor.host.ui, count == 0 ? "No problems" : fmt::format("Problems: {}", count));
  ImGui::BeginChild("problems");
  if (const std::optional<BrokenProof>& broken = replayer.broken_proof();
      broken && widgets::choosable_paragraph(worded(*broken) + ". Click to watch.", palette::caution))
    perform(editor, action_called(editor, "Show the proof"));
  if (const std::optional<Problem>& unwinnable = replayer.unwinnable())
    widgets::paragraph(worded(editor, *unwinnable), palette::caution);
  for (const Problem& problem : std::span(problems).first(std::min(problems.size(), most_listed))) {
    const std::string words =
        (problem.severity == Severity::error ? "Error. " : "") + worded(editor, problem);
    if (widgets::choosable_paragraph(
            words, problem.severity == Severity::error ? palette::danger : palette::caution)) {
      editor.selection() = problem.thing ? Selection{editor.draft().keys[*problem.thing]} : Selection{};
      editor.choose(Tool::select);
      editor.look_at(editor.selection());
    }
  }
  ImGui::EndChild();
}

}  // namespace story
