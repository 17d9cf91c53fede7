// A level's known wins, and the par that they set.
#pragma once

#include "story/history/score.hpp"
#include "story/platform/disk.hpp"
#include "story/platform/task.hpp"

namespace story {

/// The wins of the plans beside the level's file, its own plan first, and then of its proof. The file may be
/// empty.
std::vector<Run> known_wins(const std::shared_ptr<const Stage>& stage, const Path& level_file,
                            const Cancelled& cancelled, std::size_t most = SIZE_MAX);

/// The best of each figure, which may come from different wins. Nothing if there are none.
std::optional<Score> par_of(std::span<const Run> wins);

}  // namespace story
