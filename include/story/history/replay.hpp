// Reading and writing replays.
#pragma once

#include "story/history/history.hpp"
#include "story/platform/disk.hpp"

namespace story {

/// The run up to its present tick, ready to be followed from its start.
History replay_of(History& history);

/// A run from tick 0 to its present tick, with its level and its keyframes, as the bytes of a file.
std::string encode_replay(History& history);

/// The replay, ready to be followed from its start.
History decode_replay(std::string_view bytes);
History load_replay(const Path& file);
/// The replay's run as it ends, which is quicker to have than the whole replay.
Run decode_replay_end(std::string_view bytes);
Run load_replay_end(const Path& file);

/// Whether it is as quick as the best win so far, or that was on another version of the level.
bool replaces_best_run(const Run& win, const Run& best);

/// Writes the replay into the folder as "NAME-1.replay", or the first number that is free.
Path keep_replay(const Disk& disk, const Path& folder, const std::string& name, History& history);

}  // namespace story
