#include "story/solver/solver_task.hpp"

#include <nlohmann/json.hpp>

#include "story/history/archive.hpp"

namespace story {
namespace {

constexpr double seconds_for_each_shortcut = 20;

Json message_of(const SearchProgress& progress) {
  return {{"seconds", progress.seconds},
          {"tries", progress.tries},
          {"states", progress.states},
          {"places", progress.places},
          {"reached", progress.reached}};
}

SearchProgress progress_in(const Json& message) {
  return {message["seconds"], message["tries"], message["states"], message["places"], message["reached"]};
}

Json message_of(const Finding& finding) {
  Json message{{"words", finding.words}};
  if (!finding.solution) return message;
  message["plan"] = plan_text(finding.solution->plan.steps);
  message["run"] = to_json_without_level(finding.solution->run);
  message["tight"] = finding.solution->tight_steps;
  return message;
}

Finding finding_in(const Json& message, const std::shared_ptr<const Stage>& stage) {
  Finding finding{message["words"]};
  if (message.contains("plan"))
    finding.solution = {parse_plan(as_text(message["plan"]), "solver"), run_on(stage, message["run"]),
                        message["tight"]};
  return finding;
}

void answer(const Json& request, const Cancelled& cancelled, const MessageTask::Post& post) {
  const Listener listener{[&](std::string_view question) {
                            post({{"question", question}});
                          },
                          [&](const SearchProgress& progress) { post(message_of(progress)); },
                          [&](const Finding& finding) { post(message_of(finding)); }};
  const Run start = run_from_json(request["start"]);
  as_bool(request["shortcuts"])
      ? find_shortcuts(start, {.seconds = seconds_for_each_shortcut}, cancelled, listener)
      : find_a_win(start, {}, cancelled, listener);
}

}  // namespace

SolverTask::SolverTask(const Run& start, Question question)
    : stage_(start.stage),
      task_(std::in_place, answer,
            Json{{"start", to_json(start)}, {"shortcuts", question == Question::shortcuts}}) {}

const SolverTask::Status& SolverTask::poll() {
  try {
    if (task_ && task_->receive([this](const Json& message) { take(message); })) {
      task_.reset();
      status_.question.clear();
    }
  } catch (const InputError& error) {
    end_with(std::string("The solver failed: ") + error.what());
  }
  return status_;
}

void SolverTask::stop() {
  if (poll().question.empty()) return;
  end_with(status_.progress.tries == 0 ? "Stopped."
                                       : "Stopped: " + describe_failure({.progress = status_.progress}));
}

void SolverTask::take(const Json& message) {
  if (message.contains("question")) {
    status_.question = message["question"];
  } else if (message.contains("words")) {
    status_.findings.push_back(std::make_shared<const Finding>(finding_in(message, stage_)));
  } else {
    status_.progress = progress_in(message);
  }
}

void SolverTask::end_with(std::string words) {
  task_.reset();
  status_.question.clear();
  status_.findings.push_back(std::make_shared<const Finding>(Finding{std::move(words)}));
}

}  // namespace story
