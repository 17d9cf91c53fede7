// The real program against SuperTux, each in a 1280x720 window on a virtual display, taking turns.

#include <array>
#include <fstream>
#include <set>
#include <thread>

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>

#include "story/campaign/campaign_file.hpp"
#include "story/campaign/progress.hpp"
#include "support/files.hpp"
#include "support/posix/child.hpp"
#include "support/stopwatch.hpp"

namespace story {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

/// An X server whose screen is a file that can be watched.
class WatchedDisplay {
 public:
  WatchedDisplay() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
    server_.emplace(Words{"Xvfb", "-displayfd", std::to_string(ends[1]), "-screen", "0", "1280x720x24",
                          "-noreset", "-fbdir", folder_.path()});
    close(ends[1]);
    std::array<char, 16> number{};
    for (char* next = number.data(); read(ends[0], next, 1) == 1 && *next != '\n';) ++next;
    close(ends[0]);
    setenv("DISPLAY", fmt::format(":{}", std::stoi(number.data())).c_str(), 1);

    const Path file = folder_.path() / "Xvfb_screen0";
    const int descriptor = open(file.c_str(), O_RDONLY);
    const std::size_t size = file_size(file);
    words_ = {static_cast<std::uint32_t*>(mmap(nullptr, size, PROT_READ, MAP_SHARED, descriptor, 0)),
              size / 4};
    close(descriptor);
  }
  ~WatchedDisplay() {
    munmap(words_.data(), words_.size_bytes());
    if (server_) server_->end(SIGTERM);
  }
  WatchedDisplay(const WatchedDisplay&) = delete;
  WatchedDisplay& operator=(const WatchedDisplay&) = delete;

  /// A picture has many colours, which an empty window or a line of text has not.
  void await_picture(bool wanted) const {
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while ((colours() > 200) != wanted) {
      if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("the screen did not change");
      std::this_thread::sleep_for(2ms);
    }
  }

 private:
  std::size_t colours() const {
    const std::span pixels = words_.last(std::size_t{1280} * 720);
    std::set<std::uint32_t> seen;
    for (std::size_t at = 0; at < pixels.size(); at += 499) seen.insert(pixels[at]);
    return seen.size();
  }

  TempFolder folder_;
  std::optional<Child> server_;
  std::span<std::uint32_t> words_;
};

/// Both games keep their files in a temporary folder, and mix their sound for no device.
class Contest {
 public:
  Contest() {
    for (const char* folder : {"HOME", "SECOND_STORY_HOME"}) setenv(folder, home_.path().c_str(), 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    // The first launch fills the caches of the disk and of the graphics driver.
    seconds_to_picture(ours());
    seconds_to_picture(supertux());
  }

  static Words ours() { return {STORY_GAME}; }
  static Words supertux() { return {"/usr/games/supertux2", "--window", "--geometry", "1280x720"}; }

  void win_all_but_the_last_mission() const {
    Progress progress;
    std::vector<Contract> contracts = CampaignFile::load(source_file("levels/campaign.json")).contracts;
    contracts.pop_back();
    for (const Contract& contract : contracts)
      progress.wins[contract.mission] = {
          .best_time = Tick{1},
          .badges = {Badge::unseen, Badge::gentle, Badge::quiet, Badge::well_read, Badge::request}};
    ProgressFile(real_disk(), home_.path() / "progress.json").sync(progress);
  }

  double seconds_to_picture(const Words& command) const {
    display_.await_picture(false);
    std::optional<Child> game;
    return seconds_taken_by([&] {
      game.emplace(command);
      display_.await_picture(true);
    });
  }

  /// Resident at its peak, ten seconds after the first picture and what xdotool then does.
  double peak_megabytes(const Words& command, const std::string& xdotool = "sleep 0") const {
    display_.await_picture(false);
    const Child game{command};
    display_.await_picture(true);
    drive(xdotool);
    std::this_thread::sleep_for(10s);
    std::ifstream status{fmt::format("/proc/{}/status", game.id())};
    for (std::string word; status >> word;) {
      if (word == "VmHWM:" && status >> word) return std::stod(word) / 1024;
    }
    throw std::runtime_error(command[0] + " has stopped");
  }

  /// The share of one core that it uses over ten seconds, once xdotool has finished and it has settled.
  double share_of_a_core(const Words& command, const std::string& xdotool) const {
    display_.await_picture(false);
    const Child game{command};
    display_.await_picture(true);
    drive(xdotool);
    std::this_thread::sleep_for(3s);
    clockid_t clock{};
    clock_getcpuclockid(game.id(), &clock);
    const auto seconds_used = [&] {
      timespec time{};
      if (clock_gettime(clock, &time) != 0) throw std::runtime_error(command[0] + " has stopped");
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    };
    const double before = seconds_used();
    std::this_thread::sleep_for(10s);
    return (seconds_used() - before) / 10;
  }

 private:
  static void drive(const std::string& xdotool) {
    if (std::system(("timeout 60 xdotool " + xdotool + " >/dev/null").c_str()) != 0)
      throw std::runtime_error("the game did not follow the keys");
  }

  TempFolder home_;
  WatchedDisplay display_;
};

template <class Ours, class Theirs>
void compare(benchmark::State& state, Ours measure_ours, Theirs measure_theirs) {
  std::vector<double> ours;
  std::vector<double> theirs;
  while (state.KeepRunning()) {
    ours.push_back(measure_ours());
    theirs.push_back(measure_theirs());
  }
  state.counters["ours"] = median(ours);
  state.counters["supertux"] = median(theirs);
  state.counters["ratio"] = median(ours) / median(theirs);
  state.counters["our_worst"] = std::ranges::max(ours);
}

void seconds_to_the_title(benchmark::State& state) {
  const Contest contest;
  compare(
      state, [&] { return contest.seconds_to_picture(Contest::ours()); },
      [&] { return contest.seconds_to_picture(Contest::supertux()); });
}
BENCHMARK(seconds_to_the_title)->Iterations(11)->Unit(benchmark::kSecond);

/// Ours is in its largest mission. SuperTux is at its title, where it plays a level by itself.
void peak_megabytes(benchmark::State& state) {
  const Contest contest;
  compare(
      state,
      [&] {
        return contest.peak_megabytes({STORY_GAME, "play", largest_mission()});
      },
      [&] { return contest.peak_megabytes(Contest::supertux()); });
}
BENCHMARK(peak_megabytes)->Iterations(1)->Unit(benchmark::kSecond);

/// Words for xdotool: each presses keys, and waits for a window's title.
std::string route_of(std::initializer_list<std::pair<const char*, const char*>> steps) {
  std::string route = "search --sync --name Main.menu windowfocus --sync";
  for (const auto& [keys, title] : steps)
    route += fmt::format(" sleep 2 {} search --sync --name '{}'", keys, title);
  return route;
}

/// As a player comes to the largest mission, which is the last: through a map full of badges and the
/// messages. Then into wiring view, a rewind, a change of self and the pause menu.
void peak_megabytes_from_the_title(benchmark::State& state) {
  const std::string route =
      route_of({{"key --window 0 --delay 200 Down Return", "Missions"},
                {"sleep 2 key --window 0 Return", "Second.Story:.messages"},
                {"key --window 0 Escape", "waiting"},
                {"key --window 0 Tab", "wiring"},
                {"key --window 0 Tab keydown --window 0 d sleep 3 keyup --window 0 d", "playing"},
                {"keydown --window 0 z sleep 1 keyup --window 0 z", "waiting|playing"},
                {"key --window 0 q", "choosing"},
                {"key --window 0 Return sleep 1 key --window 0 d", "playing"},
                {"key --window 0 Escape", "paused"}});
  const Contest contest;
  contest.win_all_but_the_last_mission();
  compare(
      state, [&] { return contest.peak_megabytes(Contest::ours(), route); },
      [&] { return contest.peak_megabytes(Contest::supertux()); });
}
BENCHMARK(peak_megabytes_from_the_title)->Iterations(1)->Unit(benchmark::kSecond);

/// With no window manager, to unmap a window is to minimise it. A mission that is left showing is the
/// control.
void percent_of_a_core(benchmark::State& state) {
  const Contest contest;
  const auto percent = [&](const char* command, const std::string& xdotool) {
    return 100 * contest.share_of_a_core({STORY_GAME, command, largest_mission()},
                                         "search --sync --name Second.Story " + xdotool);
  };
  while (state.KeepRunning()) {
    state.counters["showing"] = percent("play", "");
    state.counters["minimised"] = percent("play", "windowunmap");
    state.counters["editor_at_rest"] = percent("edit", "");
  }
}
BENCHMARK(percent_of_a_core)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace story

// An exception that nobody caught would leave the display and the game running.
int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
