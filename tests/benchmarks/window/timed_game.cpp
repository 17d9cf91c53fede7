#include "timed_game.hpp"

#include <thread>

#include <fmt/format.h>

#include "support/stopwatch.hpp"

namespace story {
namespace {

constexpr std::chrono::microseconds frame_time{16'667};
/// The copies are timed among the frames, since the machine's speed drifts.
constexpr std::size_t frames_between_copies = 20;

const Path& with_settings(const TempFolder& home, int height) {
  home.write("settings.json", fmt::format(R"({{"vsync": false, "window_width": {}, "window_height": {}}})",
                                          height * 16 / 9, height));
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  return home.path();
}

}  // namespace

TimedGame::TimedGame(Opening opening, const std::function<Path(const TempFolder&)>& prepare, int height)
    : puppet_(with_settings(home_, height), opening, prepare(home_)) {
  puppet_.frame_seconds = 1.0F / 60;
  puppet_.on_frame = [] {};
  puppet_.on_present = [this] { end_frame(); };
  puppet_.wait(0.5F);
  const Canvas& canvas = puppet_.window.canvas();
  picture_ = canvas.still();
  SDL_SetTextureScaleMode(picture_.texture.get(), SDL_ScaleModeNearest);
  SDL_SetTextureAlphaMod(picture_.texture.get(), 128);
  if (picture_.size.y != static_cast<float>(height)) throw std::runtime_error("the display is too small");
}

void TimedGame::time(const std::function<void()>& play) {
  is_timing_ = true;
  began_ = Clock::now();
  play();
  is_timing_ = false;
}

void TimedGame::end_frame() {
  if (is_timing_) frames_.push_back(std::chrono::duration<double>(Clock::now() - began_).count());
  std::this_thread::sleep_until(began_ + frame_time);
  if (is_timing_ && frames_.size() % frames_between_copies == 1) time_two_copies();
  began_ = Clock::now();
}

// They go straight to SDL, past whatever the canvas would do to make them quicker.
void TimedGame::time_two_copies() {
  const Canvas& canvas = puppet_.window.canvas();
  const Clock::time_point due = Clock::now() + frame_time;
  copies_.push_back(seconds_taken_by([&] {
    for (const SDL_BlendMode blend : {SDL_BLENDMODE_NONE, SDL_BLENDMODE_BLEND}) {
      SDL_SetTextureBlendMode(picture_.texture.get(), blend);
      SDL_RenderCopy(&canvas.renderer(), picture_.texture.get(), nullptr, nullptr);
    }
    puppet_.window.present();
  }));
  std::this_thread::sleep_until(due);
}

void TimedGame::report(benchmark::State& state) const {
  const double copies = median(copies_);
  state.counters["copies_ms"] = copies * 1000;
  state.counters["median"] = median(frames_) / copies;
  state.counters["p99"] = percentile(frames_, 99) / copies;
  state.counters["worst"] = std::ranges::max(frames_) / copies;
}

}  // namespace story
