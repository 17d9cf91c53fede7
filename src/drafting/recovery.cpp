#include "story/drafting/recovery.hpp"

#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/level/level_file.hpp"
#include "story/platform/json_file.hpp"

namespace story {
namespace {

constexpr int recovery_format = 1;

}  // namespace

std::vector<Recovered> find_recovered(const Path& folder, std::vector<std::string>& troubles) {
  std::vector<Recovered> found;
  for (const Path& copy : json_files_in(folder)) {
    const auto trouble = read_json_file(real_disk(), copy, [&](const Json& json) {
      require_format(json, recovery_format);
      const Json level = parse_json(read_member(json, "level", as_text));
      found.push_back({copy, to_path(read_member(json, "file", as_text)), read_draft(level).level});
    });
    if (trouble) troubles.push_back(*trouble);
  }
  return found;
}

Recovery::Recovery(const Path& folder) : copy_(folder / fmt::format("{:08x}.json", std::random_device{}())) {}

std::optional<std::string> Recovery::keep(const Workfile& saved, const Level& edited, float elapsed) {
  until_due_ -= elapsed;
  if (writing_) return writing_.is_ready() ? finish() : std::nullopt;
  if (edited == saved.level) {
    if (written_) discard();
  } else if (until_due_ <= 0 && edited != written_) {
    written_ = edited;
    until_due_ = interval;
    writing_ = Task<std::optional<std::string>>([copy = copy_, file = saved.file, edited](const Cancelled&) {
      return write_json_file(
          real_disk(), copy,
          {{"format", recovery_format}, {"file", to_text(file)}, {"level", level_text(edited)}});
    });
  }
  return std::nullopt;
}

void Recovery::keep_now(const Workfile& saved, const Level& edited) {
  finish();
  keep(saved, edited, interval);
  finish();
}

void Recovery::adopt(const Recovered& recovered) {
  discard();
  copy_ = recovered.copy;
  written_ = recovered.level;
}

void Recovery::discard() {
  finish();
  std::error_code ignored;
  std::filesystem::remove(copy_, ignored);
  written_.reset();
  until_due_ = 0;
}

std::optional<std::string> Recovery::finish() {
  std::optional<std::string> trouble = writing_ ? writing_.take() : std::nullopt;
  if (trouble) written_.reset();
  return trouble && !std::exchange(has_failed_, true) ? trouble : std::nullopt;
}

}  // namespace story
