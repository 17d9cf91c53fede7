#include "reverb.hpp"

namespace story {

Reverb::EchoPath::EchoPath(int frames)
    : delay_(frames), gain_(static_cast<float>(from_decibels(-60.0 * frames / sample_rate / seconds))) {}

void Reverb::EchoPath::send(float value) {
  dulled_ += 0.65F * (delay_[head_] * gain_ - dulled_);
  delay_[head_] = value;
  if (++head_ == delay_.size()) head_ = 0;
}

// A feedback delay network with a Householder matrix.
std::array<float, 2> Reverb::advance(float input) {
  std::array<float, 2> ears{};
  for (std::size_t index = 0; index < paths_.size(); ++index) ears[index % 2] += paths_[index].arriving();
  const float shared = input - (ears[0] + ears[1]) * 2 / static_cast<float>(paths_.size());
  for (EchoPath& path : paths_) path.send(path.arriving() + shared);
  return ears;
}

}  // namespace story
