#pragma once

#include <cstdint>
#include <vector>

#include "story/base/reflect.hpp"

// Every sound and all the music, computed from nothing. The functions here are pure: a call gives the same
// samples each time, on any thread.

namespace story {

inline constexpr int sample_rate = 32'000;
using Samples = std::vector<std::int16_t>;

STORY_ENUM(Sound, step, hop, wind_up, pounce, landing, thud, cling, glass, glass_cut, pin, shove, punch,
           knock_out, guard_killed, hacked, tap, read, link, cut, pulse, press, lamp_on, lamp_off, door_open,
           door_shut, vault_open, vault_shut, trapdoor, magnet_on, magnet_off, alarm, kick, bell, shock, seen,
           shot, toss, clack, death, hooked, pack_dropped, pack_taken, prize, thunder, wires_in, wires_out,
           tick, win, load, menu_move, menu_choose, message, coins);

/// How many slightly different versions there are of each sound, so that a repeated one does not grate.
inline constexpr int takes = 3;

/// Mono, starting and ending at silence, and peaking at -3 dBFS at most. The sounds are balanced against each
/// other, so play them all at one volume. `take` is from 0 to `takes - 1`.
Samples synthesise(Sound sound, int take);

/// `tape` is the whirr of a rewind.
STORY_ENUM(Ambience, rain, wind, tape);

/// A seamless loop of a few seconds, in interleaved stereo.
Samples synthesise(Ambience ambience);

STORY_ENUM(Tune, title, breaking_in, the_help, company, closing_time);

}  // namespace story
