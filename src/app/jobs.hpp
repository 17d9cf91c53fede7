// The generated jobs that the player has played, and the one that is being made for them.
#pragma once

#include "story/app/paths.hpp"
#include "story/campaign/campaign.hpp"
#include "story/campaign/progress.hpp"
#include "story/generator/generator_task.hpp"
#include "story/history/score.hpp"

namespace story {

/// What its saves and progress go under, and its file's stem: "day-2027-01-31" or "odd-7-d2-s1".
std::string job_id(const Recipe& recipe);
/// Nothing for any other mission than a day's job.
std::optional<Date> day_of_job(std::string_view mission);

/// "Friday".
std::string_view weekday_name(Date date);
/// A line to send to a friend. It says nothing of how the job is done.
std::string result_line(Date date, const Score& score, const std::optional<Score>& par);

/// What the campaign's won missions have had in them.
struct Experience {
  std::set<std::string> unmet;  // Ingredients.
  int selves = 1;

  static Experience of(const Campaign& campaign, const Progress& progress);
};

class Jobs {
 public:
  explicit Jobs(Paths paths) : paths_(std::move(paths)) {}

  /// The player's choices. The seed is not used.
  Recipe odd_job{.seed = fresh_seed()};
  bool uses_everything = false;

  /// An empty path for any other mission, or if the job has not been kept.
  Path file_of(const std::string& mission) const;
  bool is_job_file(const Path& file) const { return !file.empty() && file == file_of(to_text(file.stem())); }
  /// A job is kept once it is made, so its saves and results outlive a change to the generator. Throws an
  /// InputError if it cannot be.
  Path keep(const Recipe& recipe, const Level& level) const;

  /// Begins to make an odd job, unless one is under way for the player's choices.
  void prepare_odd_job();
  /// Not after a job has been taken up from a save, since the choices are not stored.
  bool has_next() const { return next_ != nullptr; }
  std::unique_ptr<GeneratorTask> take_odd_job();

 private:
  Paths paths_;
  std::unique_ptr<GeneratorTask> next_;
};

}  // namespace story
