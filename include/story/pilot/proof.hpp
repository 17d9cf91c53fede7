// A level's `proof` is a win from the start: a plan's lines, or the commands of a playtest. Both name things
// by id, so they outlive most edits.
#pragma once

#include "story/pilot/pilot.hpp"

namespace story {

/// Every self's commands up to the run's present tick. Whatever they use or link must have an id.
std::string proof_of(const Run& run);
std::string proof_of(const Plan& plan);

/// The proof with every mention of one id changed to another. One that cannot be read stays as it is.
std::string renamed_in_proof(const std::string& proof, const std::string& from, const std::string& to);

/// Plays the stage's proof for as far as it goes. A failure begins with `source`, and names the step and the
/// cause.
PartialRun attempt_proof(const std::shared_ptr<const Stage>& stage, const std::string& source,
                         const Cancelled& cancelled = {});

/// Plays the stage's proof, and returns the won run. Throws an InputError, which begins with `source`, if the
/// proof cannot be read or does not win.
Run play_proof(const std::shared_ptr<const Stage>& stage, const std::string& source,
               const Cancelled& cancelled = {});

/// The time that the proof wins in. Nothing if there is none, or it does not win.
std::optional<Tick> proved_time(const std::shared_ptr<const Stage>& stage, const Cancelled& cancelled);

/// Limits that leave a person room, for a level that the run has won.
std::map<Difficulty, double> suggested_limits(const Run& run);

}  // namespace story
