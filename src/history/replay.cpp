#include "story/history/replay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/history/archive.hpp"
#include "story/level/fingerprint.hpp"
#include "story/platform/safe_write.hpp"
#include "story/sim/rating.hpp"

namespace story {
namespace {

/// Playback steps from the last keyframe, so a file must not leave a long way between two.
void require_next(const std::vector<World>& keyframes, Tick tick) {
  if (keyframes.empty()) return;
  const Tick gap = tick - keyframes.back().tick;
  if (gap <= Tick{} || gap > keyframe_interval) throw InputError("they are out of order, or too far apart");
}

std::vector<World> keyframes_so_far(History& history) {
  history.wait_for_past();
  std::vector<World> keyframes = history.timeline_index().keyframes;
  std::erase_if(keyframes, [&](const World& keyframe) { return keyframe.tick >= history.run().world.tick; });
  return keyframes;
}

}  // namespace

History replay_of(History& history) { return {history.run(), keyframes_so_far(history)}; }

std::string encode_replay(History& history) {
  Json document{{"keyframes", Json::array()}};
  document["run"] = to_json(history.run());
  return within("the run is too long for a replay", [&] {
    const std::vector<World> keyframes = keyframes_so_far(history);
    // Reckoned first, since the document takes many times the memory of its text.
    if (!keyframes.empty()) require_archive_size(keyframes.size() * to_json(keyframes.front()).dump().size());
    for (const World& keyframe : keyframes) document["keyframes"].push_back(to_json(keyframe));
    return pack_archive(std::move(document));
  });
}

History decode_replay(std::string_view bytes) {
  const Json document = unpack_archive(bytes);
  if (!document.contains("keyframes")) throw InputError("it is not a replay");
  Run run = read_member(document, "run", run_from_json);
  std::vector<World> keyframes;
  read_member(document, "keyframes", [&](const Json& list) {
    for (const Json& item : as_list(list)) {
      World keyframe = world_from_json(item, run);
      require_next(keyframes, keyframe.tick);
      keyframes.push_back(std::move(keyframe));
    }
    require_next(keyframes, run.world.tick);
  });
  return {std::move(run), std::move(keyframes)};
}

History load_replay(const Path& file) {
  const std::string bytes = real_disk().read(file, largest_archive);
  return within(to_text(file), [&] { return decode_replay(bytes); });
}

Run decode_replay_end(std::string_view bytes) {
  return read_member(unpack_archive(bytes), "run", run_from_json);
}

Run load_replay_end(const Path& file) {
  const std::string bytes = real_disk().read(file, largest_archive);
  return within(to_text(file), [&] { return decode_replay_end(bytes); });
}

bool replaces_best_run(const Run& win, const Run& best) {
  return play_version(win.stage->level()) != play_version(best.stage->level()) ||
         rating_of(win.site()).time <= rating_of(best.site()).time;
}

Path keep_replay(const Disk& disk, const Path& folder, const std::string& name, History& history) {
  const std::string bytes = encode_replay(history);
  const std::vector<Path> taken = disk.list(folder);
  for (int number = 1;; ++number) {
    Path file = folder / to_path(fmt::format("{}-{}.replay", name, number));
    if (!std::ranges::binary_search(taken, file) && write_new_file(disk, file, bytes)) return file;
  }
}

}  // namespace story
