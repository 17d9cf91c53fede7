#pragma once

#include <functional>
#include <memory>

#include "story/generator/generator.hpp"
#include "story/platform/disk.hpp"
#include "story/sim/stage.hpp"

namespace story {

/// A file of the repository, such as "tests/plans/window.json".
Path source_file(std::string_view relative);
std::shared_ptr<const Stage> stage_in(const Path& file);
const GeneratorAssets& generator_assets();
inline const Catalogue& furniture() { return generator_assets().catalogue; }
/// The one with the most things.
Path largest_mission();

struct PlanCase {
  Path level;
  Path plan;
};

/// Every .plan under the folder, each with its level. Throws if one has no level.
std::vector<PlanCase> plans_under(const Path& folder);

/// An empty folder that is removed with all that it holds.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const Path& path() const { return path_; }
  Path write(std::string_view name, std::string_view bytes) const;

 private:
  Path path_;
};

std::string contents_of(const Path& file);
std::vector<std::string> names_in(const Path& folder);

/// The message of the InputError that `action` throws, or "no error".
std::string error_from(const std::function<void()>& action);

}  // namespace story
