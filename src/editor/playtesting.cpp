#include "playtesting.hpp"

#include "story/base/error.hpp"
#include "story/drafting/placing.hpp"

namespace story {
namespace {

void depart(EditorState& editor, Playtest playtest) {
  if (editor.work->solving) editor.work->solving->job.task.stop();  // Play needs the cores.
  editor.recovery.keep_now(editor.work->saved, editor.draft().level);
  editor.departure = {EditorExit::To::playtest, playtest.run};
  editor.work->under_way = std::move(playtest);
}

void play_anew(EditorState& editor, std::optional<Pair> start) {
  if (editor.work->draft_stage.stage->selves().empty())
    throw InputError("There is nobody to play: add a self from the palette.");
  depart(editor, begin_playtest(editor.work->draft_stage, start));
}

}  // namespace

void play_from_start(EditorState& editor) { play_anew(editor, std::nullopt); }

void play_from_pointer(EditorState& editor) {
  play_anew(editor, to_pair(mounted(editor.draft().level, editor.catalogue, info(Kind::self).defaults,
                                    editor.viewport.focus())));
}

void play_from_timeline(EditorState& editor) {
  PlaytestReplayer& replayer = editor.work->replayer;
  replayer.settle(editor.work->draft_stage);
  PlaytestReplay* replay = replayer.replay();
  if (replay == nullptr) return play_from_start(editor);
  History& history = replay->history;
  history.seek(std::min(replayer.cursor, replay->playtest.run.world.tick));
  if (history.run().outcome() != Outcome::running) history.seek(history.run().world.tick - 1.5_s);
  depart(editor, {replay->playtest.draft_stage, history.run(), replay->playtest.start});
}

bool can_keep_as_proof(const EditorState& editor) {
  const PlaytestReplay* replay = editor.work->replayer.replay();
  const std::optional<Playtest>& proof = editor.work->replayer.proof();
  return replay != nullptr && replay->is_proof() &&
         (!proof || proof->run.world != replay->playtest.run.world);
}

void keep_as_proof(EditorState& editor) {
  const Playtest playtest = editor.work->replayer.replay()->playtest;
  editor.edit("Keep the proof", [&](Draft& draft) { keep_proof(draft, editor.catalogue, playtest); });
}

}  // namespace story
