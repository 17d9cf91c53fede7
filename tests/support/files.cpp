#include "support/files.hpp"

#include <random>

#include "story/level/level_file.hpp"
#include "story/pilot/plan.hpp"
#include "story/platform/safe_write.hpp"

namespace story {

Path source_file(std::string_view relative) { return to_path(STORY_SOURCE) / to_path(relative); }

std::shared_ptr<const Stage> stage_in(const Path& file) {
  return std::make_shared<const Stage>(playable(load_level(file), to_text(file)));
}

const GeneratorAssets& generator_assets() {
  static const GeneratorAssets assets = GeneratorAssets::load(source_file("assets"));
  return assets;
}

Path largest_mission() {
  return std::ranges::max(json_files_in(source_file("levels/missions")), {},
                          [](const Path& file) { return stage_in(file)->entity_count(); });
}

std::vector<PlanCase> plans_under(const Path& folder) {
  std::vector<PlanCase> cases;
  std::size_t plan_files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".plan") ++plan_files;
    if (entry.path().extension() != ".json") continue;
    for (const Path& plan : plans_beside(entry.path())) cases.push_back({entry.path(), plan});
  }
  if (cases.size() != plan_files) throw std::logic_error("a plan under " + to_text(folder) + " has no level");
  std::ranges::sort(cases, {}, &PlanCase::plan);
  return cases;
}

TempFolder::TempFolder()
    : path_(std::filesystem::temp_directory_path() /
            ("second-story-" + std::to_string(std::random_device{}()))) {
  std::filesystem::create_directories(path_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::write(std::string_view name, std::string_view bytes) const {
  write_file(real_disk(), path_ / to_path(name), bytes);
  return path_ / to_path(name);
}

std::string contents_of(const Path& file) { return real_disk().read(file, 100 * megabyte); }

std::vector<std::string> names_in(const Path& folder) {
  std::vector<std::string> names;
  for (const Path& file : real_disk().list(folder)) names.push_back(to_text(file.filename()));
  return names;
}

std::string error_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace story
