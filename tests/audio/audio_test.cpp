#include <numbers>

#include "story/audio/cues.hpp"
#include "story/audio/soundtrack.hpp"
#include "story/pilot/pilot.hpp"
#include "story/ui/captions.hpp"
#include "support/arena.hpp"
#include "support/expect.hpp"
#include "support/files.hpp"

namespace story {
namespace {

/// Ten seconds that rise steadily, so that a sample tells its place.
Samples ramp(float top) {
  Samples stereo(std::size_t{20} * sample_rate);
  for (std::size_t index = 0; index < stereo.size(); ++index)
    stereo[index] = static_cast<std::int16_t>(top * 32767 * static_cast<float>(index) /
                                              static_cast<float>(stereo.size()));
  return stereo;
}

class Tape : public testing::Test {
 protected:
  Tape() { soundtrack.load(Tune::title, {ramp(1), ramp(-1)}); }

  /// The left channel.
  std::vector<float> play(const Mood& mood, float seconds) {
    std::vector<float> frames(static_cast<std::size_t>(seconds * sample_rate) * 2);
    soundtrack.mix(mood, volumes, frames);
    std::vector<float> left;
    for (std::size_t index = 0; index < frames.size(); index += 2) left.push_back(frames[index]);
    return left;
  }

  static float largest_step(const std::vector<float>& samples) {
    float largest = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
      largest = std::max(largest, std::abs(samples[index] - samples[index - 1]));
    return largest;
  }

  Soundtrack soundtrack;
  Volumes volumes;
};

TEST_F(Tape, TurnsElectronicWithoutLosingItsPlaceOrClicking) {
  EXPECT_NEAR(play({}, 2).back(), 0.2, 0.001);
  const std::vector<float> wired = play({.wiring = true}, 1);
  EXPECT_NEAR(wired.back(), -0.3, 0.001);
  EXPECT_LT(largest_step(wired), 0.005);
  EXPECT_NEAR(play({}, 1).back(), 0.4, 0.001);
}

TEST_F(Tape, SlowsThroughAStopAndRunsBackwardsInARewind) {
  play({}, 4);
  const std::vector<float> wound = play({.speed = -2}, 1);
  EXPECT_GT(wound[sample_rate / 20], wound.front());
  EXPECT_NEAR(wound.back() - wound[sample_rate / 2], -0.1, 0.002);
}

TEST_F(Tape, FadesOutBeforeAnotherTuneStartsFromItsTop) {
  std::vector<float> change{play({}, 5).back()};
  const Mood next{.tune = Tune::company};
  EXPECT_FALSE(soundtrack.make_room_for(next.tune));
  std::ranges::copy(play(next, 0.9F), std::back_inserter(change));
  ASSERT_TRUE(soundtrack.make_room_for(next.tune));

  soundtrack.load(next.tune, {ramp(-1), ramp(-1)});
  EXPECT_FALSE(soundtrack.make_room_for(next.tune));
  std::ranges::copy(play(next, 2), std::back_inserter(change));
  EXPECT_LT(largest_step(change), 0.001);
  EXPECT_NEAR(change.back(), -0.2, 0.002);
}

TEST_F(Tape, PlaysOnIfItsTuneIsWantedAgainWhileItFades) {
  play({}, 2);
  play({.tune = Tune::company}, 0.5F);
  EXPECT_FALSE(soundtrack.make_room_for(Tune::company));
  EXPECT_NEAR(play({}, 1.5F).back(), 0.4, 0.002);
}

TEST_F(Tape, RainIsDullerIndoors) {
  volumes.music = 0;
  soundtrack.load(Ambience::rain, synthesise(Ambience::rain));
  const float outside = largest_step(play({}, 2));
  play({.indoors = true}, 1);
  const float inside = largest_step(play({.indoors = true}, 2));
  EXPECT_GT(inside, 0);
  EXPECT_LT(inside, outside / 10);
}

TEST(Cues, ArePlacedWhereTheyAreOnTheScreenAndFadeBeyondIt) {
  const Box view{{0, 0}, {40, 20}};
  const auto at = [&](float x) { return placement_of({Sound::shot, Vec2{x, 2}}, view); };
  EXPECT_LT(at(2).pan, -0.5);
  EXPECT_EQ(at(20).pan, 0);
  EXPECT_GT(at(38).pan, 0.5);
  EXPECT_EQ(at(38).gain, 1);
  EXPECT_LT(at(55).gain, 0.5);
  EXPECT_EQ(at(99).gain, 0);
}

TEST(Cues, EverySoundOfTheWorldIsHeardInSomePlan) {
  std::set<Sound> heard;
  for (const char* folder : {"tests/plans", "levels/missions"}) {
    for (const PlanCase& plan : plans_under(source_file(folder))) {
      SaveStore store;
      Playthrough game{store, {"job", stage_in(plan.level)}};
      fly_plan(load_plan(plan.plan), game, [&](const Events& events) {
        for (const Cue& cue : cues_for(game.run().site(), events)) heard.insert(cue.sound);
      });
    }
  }
  for (std::size_t sound = 0; sound <= static_cast<std::size_t>(Sound::thunder); ++sound)
    EXPECT_TRUE(heard.contains(static_cast<Sound>(sound))) << names_of(Sound{})[sound];
}

TEST(Captions, NameEverySoundThatAGuardWouldHear) {
  for (const Sound sound :
       {Sound::thud, Sound::bell, Sound::clack, Sound::glass, Sound::shot, Sound::alarm, Sound::kick})
    EXPECT_NE(caption_for(sound), "") << name_of(sound);
}

}  // namespace
}  // namespace story
