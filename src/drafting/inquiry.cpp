#include "story/drafting/inquiry.hpp"

#include "story/pilot/proof.hpp"

namespace story {
namespace {

constexpr double seconds_for_each_shortcut = 20;

/// With the ids that it will have once a plan is kept as its proof.
Sheet with_names(Sheet sheet) {
  sheet.name_things();
  return sheet;
}

}  // namespace

Inquiry::Inquiry(const Sheet& sheet, const Catalogue& catalogue, Question question)
    : mockup_(Mockup::of(with_names(sheet), catalogue)), status_{.question = "Starting"} {
  task_ = Task<bool>([this, question](const Cancelled& cancelled) {
    const auto locked = [this](const auto& change) {
      const std::scoped_lock lock{mutex_};
      change();
    };
    const Listener listener{
        [&](std::string_view asked) { locked([&] { status_.question = asked; }); },
        [&](const Headway& headway) { locked([&] { status_.headway = headway; }); },
        [&](Finding finding) {
          locked([&] { status_.findings.push_back(std::make_shared<const Finding>(std::move(finding))); });
        }};
    const Run start = Run::start(mockup_.stage, Difficulty::standard);
    question == Question::solution
        ? find_a_win(start, {}, cancelled, listener)
        : find_shortcuts(start, {.seconds = seconds_for_each_shortcut}, cancelled, listener);
    listener.on_question("");
    return true;
  });
}

Inquiry::Status Inquiry::status() const {
  const std::scoped_lock lock{mutex_};
  return status_;
}

Playtest Inquiry::playtest_of(const Solution& solution) const {
  return {.mockup = mockup_, .run = solution.run, .plan = proof_of(solution.plan)};
}

}  // namespace story
