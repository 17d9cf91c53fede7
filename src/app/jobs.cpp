#include "jobs.hpp"

#include <SDL_thread.h>
#include <fmt/format.h>

#include "story/base/text.hpp"
#include "story/level/level_file.hpp"
#include "story/platform/json_file.hpp"
#include "story/platform/safe_write.hpp"

namespace story {
namespace {

constexpr std::string_view day_prefix = "day-";
constexpr std::string_view odd_prefix = "odd-";

}  // namespace

std::string job_id(const Recipe& recipe) {
  return recipe.date ? fmt::format("{}{}", day_prefix, date_text(*recipe.date))
                     : fmt::format("{}{}-d{}-s{}", odd_prefix, recipe.seed, recipe.depth, recipe.selves);
}

std::optional<Date> day_of_job(std::string_view mission) {
  return mission.starts_with(day_prefix) ? to_date(mission.substr(day_prefix.size())) : std::nullopt;
}

std::string_view weekday_name(Date date) {
  constexpr std::array names{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
  return names[std::chrono::weekday(std::chrono::sys_days(date)).c_encoding()];
}

std::string result_line(Date date, const Score& score, const std::optional<Score>& par) {
  const auto against = [&](const std::string& figure) { return par ? fmt::format(" (par {})", figure) : ""; };
  const Score target = par.value_or(score);
  return fmt::format("Second Story, {} {}: {}{}, {} link{}{}, {} sel{}{}", weekday_name(date),
                     date_text(date), clock_text(score.time), against(clock_text(target.time)), score.links,
                     score.links == 1 ? "" : "s", against(std::to_string(target.links)), score.selves,
                     score.selves == 1 ? "f" : "ves", against(std::to_string(target.selves)));
}

Experience Experience::of(const Campaign& campaign, const Progress& progress) {
  Experience experience{{ingredients().begin(), ingredients().end()}};
  for (const Mission& mission : campaign.missions) {
    if (!progress.wins.contains(mission.id)) continue;
    const Level level = load_level(mission.file).level;
    for (const std::string& name : ingredients_in(level)) experience.unmet.erase(name);
    const auto selves = static_cast<int>(std::ranges::count(level.things, Kind::self, &Thing::kind));
    experience.selves = std::clamp(selves, experience.selves, most_selves_in_a_job);
  }
  return experience;
}

Path Jobs::file_of(const std::string& mission) const {
  if (!mission.starts_with(day_prefix) && !mission.starts_with(odd_prefix)) return {};
  Path file = paths_.player.jobs() / to_path(mission + ".json");
  return is_missing(file) ? Path() : file;
}

Path Jobs::keep(const Recipe& recipe, const Level& level) const {
  Path file = paths_.player.jobs() / to_path(job_id(recipe) + ".json");
  if (!is_missing(file)) set_aside(real_disk(), file);
  write_file(real_disk(), file, level_text(level));
  return file;
}

void Jobs::prepare_odd_job() {
  if (next_ && next_->recipe() == odd_job) return;
  // The mission that is being played must not stutter.
  next_ = std::make_unique<GeneratorTask>(odd_job, paths_.assets(),
                                          [] { SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW); });
}

std::unique_ptr<GeneratorTask> Jobs::take_odd_job() {
  prepare_odd_job();
  ++odd_job.seed;
  return std::move(next_);
}

}  // namespace story
