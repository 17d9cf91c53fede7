#include "story/synth/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <gtest/gtest.h>

#include "story/synth/performance.hpp"

namespace story {
namespace {

double decibels_of(double amplitude) { return 20 * std::log10(amplitude / 32'768); }

double peak_decibels(const Samples& samples) {
  const auto [low, high] = std::ranges::minmax(samples);
  return decibels_of(std::max<int>(-low, high));
}

double rms_decibels(const Samples& samples) {
  const double energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
  return decibels_of(std::sqrt(energy / static_cast<double>(samples.size())));
}

void expect_clean_loop(const Samples& loop, std::size_t least_seconds, std::size_t most_seconds) {
  ASSERT_GE(loop.size(), least_seconds * 2 * sample_rate);
  EXPECT_LE(loop.size(), most_seconds * 2 * sample_rate);
  EXPECT_GT(rms_decibels(loop), -40);
  EXPECT_LE(peak_decibels(loop), -4);
  // The seam is compared with the 10 ms on either side, since a loud bar elsewhere would excuse any click.
  constexpr std::size_t reach = 2 * sample_rate / 100;
  Samples join(loop.end() - reach, loop.end());
  join.insert(join.end(), loop.begin(), loop.begin() + reach);
  int seam = 0;
  int ordinary = 0;
  for (std::size_t index = 2; index < join.size(); ++index) {
    int& largest = index / 2 == reach / 2 ? seam : ordinary;
    largest = std::max(largest, std::abs(join[index] - join[index - 2]));
  }
  EXPECT_LE(seam, ordinary);
}

TEST(Synth, EverySoundIsAudibleUnclippedAndSilentAtItsEnds) {
  std::size_t bytes = 0;
  for (const std::string& name : names_of(Sound{})) {
    SCOPED_TRACE(name);
    for (int take = 0; take < takes; ++take) {
      const Samples samples = synthesise(*named<Sound>(name), take);
      ASSERT_FALSE(samples.empty());
      EXPECT_GT(peak_decibels(samples), -30);
      EXPECT_LE(peak_decibels(samples), -3);
      EXPECT_EQ(samples.front(), 0);
      EXPECT_EQ(samples.back(), 0);
      EXPECT_NE(samples, synthesise(*named<Sound>(name), (take + 1) % takes));
      bytes += 2 * samples.size();
    }
  }
  EXPECT_LT(bytes, 4'000'000U);
}

TEST(Synth, ATakeIsTheSameEveryTime) { EXPECT_EQ(synthesise(Sound::glass, 1), synthesise(Sound::glass, 1)); }

TEST(Synth, EveryAmbienceLoopsCleanly) {
  for (const std::string& name : names_of(Ambience{})) {
    SCOPED_TRACE(name);
    expect_clean_loop(synthesise(*named<Ambience>(name)), 4, 6);
  }
}

TEST(Synth, EveryTuneHasTwoMatchingStemsThatLoopCleanly) {
  for (const std::string& name : names_of(Tune{})) {
    SCOPED_TRACE(name);
    const auto [band, circuits] = Performance(*named<Tune>(name)).passage(0, Performance::passages);
    EXPECT_EQ(band.size(), circuits.size());
    EXPECT_NEAR(rms_decibels(band), rms_decibels(circuits), 0.5);
    expect_clean_loop(band, 40, 60);
    expect_clean_loop(circuits, 40, 60);
  }
}

TEST(Synth, APassageSoundsAloneAsItDoesAfterThoseBeforeIt) {
  for (const std::string& name : names_of(Tune{})) {
    SCOPED_TRACE(name);
    const Performance performance{*named<Tune>(name)};
    const Passage three = performance.passage(15, 3);
    const Passage last = performance.passage(17);
    for (const auto stem : {&Passage::band, &Passage::circuits}) {
      ASSERT_EQ((three.*stem).size(), 3 * (last.*stem).size());
      EXPECT_TRUE(std::equal((last.*stem).rbegin(), (last.*stem).rend(), (three.*stem).rbegin(),
                             [](int alone, int in_turn) { return std::abs(alone - in_turn) <= 1; }));
    }
  }
}

}  // namespace
}  // namespace story
