#include "playtesting.hpp"

#include "story/base/error.hpp"
#include "story/drafting/placing.hpp"

namespace story {
namespace {

void depart(Desk& desk, Playtest playtest) {
  if (desk.work->solving) desk.work->solving->inquiry.stop();  // Play needs the cores.
  desk.recovery.keep_now(desk.work->saved, desk.sheet().level);
  desk.departure = {Departure::To::playtest, playtest.run};
  desk.work->under_way = std::move(playtest);
}

void play_anew(Desk& desk, std::optional<Pair> start) {
  if (desk.work->mockup.stage->selves().empty())
    throw InputError("There is nobody to play: add a self from the palette.");
  depart(desk, begin_playtest(desk.work->mockup, start));
}

}  // namespace

void play_from_start(Desk& desk) { play_anew(desk, std::nullopt); }

void play_from_pointer(Desk& desk) {
  play_anew(desk, to_pair(mounted(desk.sheet().level, desk.catalogue, info(Kind::self).defaults,
                                  desk.viewport.focus())));
}

void play_from_timeline(Desk& desk) {
  Trial& trial = desk.work->trial;
  trial.settle(desk.work->mockup);
  Rehearsal* rehearsal = trial.rehearsal();
  if (rehearsal == nullptr) return play_from_start(desk);
  History& history = rehearsal->history;
  history.seek(std::min(trial.cursor, rehearsal->playtest.run.world.tick));
  if (history.run().outcome() != Outcome::running) history.seek(history.run().world.tick - 1.5_s);
  depart(desk, {rehearsal->playtest.mockup, history.run(), rehearsal->playtest.start});
}

bool can_keep_as_proof(const Desk& desk) {
  const Rehearsal* rehearsal = desk.work->trial.rehearsal();
  const std::optional<Playtest>& proof = desk.work->trial.proof();
  return rehearsal != nullptr && rehearsal->is_proof() &&
         (!proof || proof->run.world != rehearsal->playtest.run.world);
}

void keep_as_proof(Desk& desk) {
  const Playtest playtest = desk.work->trial.rehearsal()->playtest;
  desk.edit("Keep the proof", [&](Sheet& sheet) { keep_proof(sheet, desk.catalogue, playtest); });
}

}  // namespace story
