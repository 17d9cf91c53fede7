#include "reverb.hpp"

#include <array>
#include <span>

namespace story {
namespace {

constexpr double reverb_seconds = 1.3;

/// One path across the room, which loses a little level and a little treble each time.
class EchoPath {
 public:
  explicit EchoPath(int frames)
      : delay_(frames),
        gain_(static_cast<float>(from_decibels(-60.0 * frames / sample_rate / reverb_seconds))) {}

  float arriving() const { return dulled_; }
  void send(float value) {
    dulled_ += 0.65F * (delay_[head_] * gain_ - dulled_);
    delay_[head_] = value;
    if (++head_ == delay_.size()) head_ = 0;
  }

 private:
  Signal delay_;
  float gain_;
  std::size_t head_ = 0;
  float dulled_ = 0;
};

}  // namespace

// A feedback delay network with a Householder matrix. Prime lengths keep the echoes from lining up.
void add_reverb(Signal& stereo, const Signal& send) {
  std::array paths{EchoPath(601),  EchoPath(811),  EchoPath(1039),
                   EchoPath(1327), EchoPath(1657), EchoPath(2083)};
  const auto advance = [&paths](float input) {
    std::array<float, 2> ears{};
    for (std::size_t index = 0; index < paths.size(); ++index) ears[index % 2] += paths[index].arriving();
    const float shared = input - (ears[0] + ears[1]) * 2 / static_cast<float>(paths.size());
    for (EchoPath& path : paths) path.send(path.arriving() + shared);
    return ears;
  };

  for (const float value : std::span(send).last(frames_in(2 * reverb_seconds))) advance(value);
  for (std::size_t frame = 0; frame < send.size(); ++frame) {
    const auto [left, right] = advance(send[frame]);
    stereo[2 * frame] += left;
    stereo[2 * frame + 1] += right;
  }
}

}  // namespace story
