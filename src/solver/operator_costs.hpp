// What each step of a relaxed plan counts as, in seconds.
#pragma once

namespace story {

inline constexpr float to_use = 1;
inline constexpr float to_link = 1.5F;
inline constexpr float to_cross_circuits = 14;
inline constexpr float to_tap_a_gun = 4;
inline constexpr float to_wait_for_a_guard = 5;
inline constexpr float to_wait_at_a_post = 4;
inline constexpr float to_make_a_noise = 14;
inline constexpr float to_lure_a_guard = 40;
inline constexpr float to_bring_a_step = 6;
inline constexpr float to_land_in_sight = 6;
inline constexpr float to_find_a_way = 70;

}  // namespace story
