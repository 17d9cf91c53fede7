#include "story/generator/generator_task.hpp"

#include <nlohmann/json.hpp>

#include "story/level/level_file.hpp"

namespace story {
namespace {

/// It posts null for each building that is rejected, and then the level.
void generate_level(const Json& request, const Cancelled& cancelled, const MessageTask::Post& post) {
  const Recipe recipe = Recipe::from_json_text(as_text(request["recipe"]));
  const auto on_rejection = [&](const Level& /*level*/, Flaw /*flaw*/) { post(nullptr); };
  const GeneratorAssets assets = GeneratorAssets::load(to_path(as_text(request["assets"])));
  if (const std::optional<Level> level = generate(recipe, assets, cancelled, on_rejection))
    post(to_json(*level));
}

}  // namespace

GeneratorTask::GeneratorTask(Recipe recipe, const Path& assets, std::function<void()> on_start)
    : recipe_(std::move(recipe)),
      task_(generate_level, {{"recipe", recipe_.to_json_text()}, {"assets", to_text(assets)}},
            std::move(on_start)) {}

bool GeneratorTask::poll() {
  bool has_ended = true;
  failure_ = trouble_with([&] {
    has_ended = task_.receive([&](const Json& message) {
      if (message.is_null()) {
        ++rejected_;
      } else {
        level_ = parse_level(message).level;
      }
    });
  });
  return has_ended;
}

const Level& GeneratorTask::level() const {
  if (!failure_.empty()) throw InputError(failure_);
  return level_;
}

}  // namespace story
