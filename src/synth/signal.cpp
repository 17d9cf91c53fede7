#include "signal.hpp"

#include <algorithm>
#include <numeric>

namespace story {

double peak_of(const Signal& signal) {
  float peak = 0;
  for (const float value : signal) peak = std::max(peak, std::abs(value));
  return peak;
}

double rms_of(const Signal& signal) {
  const double energy = std::transform_reduce(signal.begin(), signal.end(), signal.begin(), 0.0);
  return std::sqrt(energy / static_cast<double>(signal.size()));
}

void mix_round(Signal& loop, const Signal& sound, double seconds) {
  std::size_t frame = (seconds < 0 ? loop.size() - frames_in(-seconds) : frames_in(seconds)) % loop.size();
  for (const float value : sound) {
    loop[frame] += value;
    if (++frame == loop.size()) frame = 0;
  }
}

Signal interleaved(const Signal& left, const Signal& right) {
  Signal both(2 * left.size());
  for (std::size_t frame = 0; frame < left.size(); ++frame) {
    both[2 * frame] = left[frame];
    both[2 * frame + 1] = right[frame];
  }
  return both;
}

Samples quantised(const Signal& signal, double gain) {
  Samples samples(signal.size());
  std::ranges::transform(signal, samples.begin(), [gain](double value) {
    return static_cast<std::int16_t>(value * gain * 32'767 + std::copysign(0.5, value));
  });
  return samples;
}

}  // namespace story
