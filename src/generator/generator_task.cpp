#include "story/generator/generator_task.hpp"

namespace story {

GeneratorTask::GeneratorTask(Recipe recipe, const Path& assets, std::function<void()> on_start)
    : recipe_(std::move(recipe)),
      task_([wanted = recipe_, assets, on_start = std::move(on_start),
             rejected = rejected_](const Cancelled& cancelled) {
        if (on_start) on_start();
        const auto count = [&](const Level& /*level*/, Flaw /*flaw*/) { ++*rejected; };
        return generate(wanted, GeneratorAssets::load(assets), cancelled, count).value_or(Level{});
      }) {}

}  // namespace story
