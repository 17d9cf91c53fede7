#include "story/platform/shared_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/platform/file_lock.hpp"
#include "story/platform/safe_write.hpp"

namespace story {
namespace {

/// The number in "NAME.pending-000012.json". Zero for a name that the game would not have written.
int pending_number(const Path& file) {
  const std::string stem = to_text(file.stem());
  const double number = to_number(stem.substr(stem.rfind('-') + 1)).value_or(0);
  return static_cast<int>(std::clamp(number, 0.0, 1e6));
}

std::vector<Path> pending_files(const Disk& disk, const Path& shared) {
  const std::string prefix = to_text(shared.stem()) + ".pending-";
  std::vector<Path> files = disk.list(shared.parent_path());
  std::erase_if(files, [&](const Path& file) {
    return !to_text(file.filename()).starts_with(prefix) || file.extension() != ".json";
  });
  return files;
}

}  // namespace

void queue_change(const Disk& disk, const Path& shared, const Json& before, const Json& after) {
  // They are applied in the order of their names, so a gap in the numbers must not be filled.
  const std::vector<Path> waiting = pending_files(disk, shared);
  const std::string text = json_file_text({{"before", before}, {"after", after}});
  int number = waiting.empty() ? 1 : pending_number(waiting.back()) + 1;
  while (
      !write_new_file(disk, Path(shared).replace_extension(fmt::format(".pending-{:06}.json", number)), text))
    ++number;
}

bool has_queued_changes(const Disk& disk, const Path& shared) { return !pending_files(disk, shared).empty(); }

struct SharedFile::Change {
  Json before;
  Json after;
};

/// What the changes are put into.
struct SharedFile::Base {
  Json document;
  std::string text;  // Empty unless it came from the file itself.
  bool is_writable = true;
  bool is_restored = false;
};

SharedFile::SharedFile(const Disk& disk, Path file, Schema schema)
    : disk_(disk),
      file_(std::move(file)),
      good_copy_(Path(file_).replace_extension(".good.json")),
      schema_(std::move(schema)),
      last_seen_(std::make_unique<Json>()) {}

SharedFile::~SharedFile() = default;

Json SharedFile::sync(const Json& before, const Json& after) {
  constexpr std::chrono::milliseconds patience{1000};
  if (before != after) unwritten_.push_back({before, after});
  std::error_code reported_by_the_write;
  if (!unwritten_.empty()) std::filesystem::create_directories(file_.parent_path(), reported_by_the_write);
  const std::optional<FileLock> lock = FileLock::claim(file_, is_behind_ ? patience / 20 : patience);

  Base base = lock ? read_base() : wait_for_file(to_text(file_) + " is held by another copy of the game");
  if (base.is_writable) *last_seen_ = base.document;
  std::vector<Path> applied;
  apply_pending(base.document, applied);
  for (const Change& change : unwritten_) schema_.merge(change.before, change.after, base.document);

  const bool was_behind = std::exchange(is_behind_, !base.is_writable);
  try {
    base.is_writable ? write(base, applied) : write_pending();
  } catch (const InputError& error) {
    is_behind_ = true;
    notice(fmt::format("Your {} cannot be stored just now, and the game will try again. {}.", schema_.noun,
                       error.what()));
  }
  if (was_behind && !is_behind_) {
    said_.clear();
    notice(fmt::format("{} is up to date again.", to_text(file_.filename())));
  }
  return std::move(base.document);
}

JsonReading SharedFile::read_into(Json& document, const Path& file) const {
  return read_json_file(disk_, file, [&](const Json& json) {
    schema_.check(json);
    document = json;
  });
}

SharedFile::Base SharedFile::read_base() {
  using State = JsonReading::State;
  Base base{};
  JsonReading own = read_into(base.document, file_);
  if (own.state == State::unavailable) return wait_for_file(own.trouble);
  base.text = std::move(own.text);
  if (own.state == State::read || (own.state == State::missing && !schema_.restores_if_missing)) return base;

  const JsonReading copy = read_into(base.document, good_copy_);
  if (copy.state == State::unavailable) return wait_for_file(copy.trouble);
  try {
    for (const auto& [reading, file] : {std::pair{own, file_}, {copy, good_copy_}}) {
      if (reading.state != State::damaged) continue;
      notice(fmt::format("{}. The file is kept as {}.", reading.trouble,
                         to_text(set_aside(disk_, file).filename())));
    }
  } catch (const InputError& error) {
    return wait_for_file(own.state == State::damaged ? own.trouble : error.what());
  }
  if (copy.state == State::read) {
    notice(fmt::format("The last good copy of your {} has been restored.", schema_.noun));
  } else if (!last_seen_->is_null()) {
    base.document = *last_seen_;
  } else if (own.state == State::damaged || copy.state == State::damaged) {
    notice(fmt::format("There is no good copy of your {}, so the game starts afresh.", schema_.noun));
  }
  base.is_restored = !base.document.is_null();
  return base;
}

SharedFile::Base SharedFile::wait_for_file(const std::string& trouble) {
  notice(fmt::format("{}. It is left as it is. Changes to your {} are kept beside it until it can be used.",
                     trouble, schema_.noun));
  Base base{.document = *last_seen_, .is_writable = false};
  if (base.document.is_null()) read_into(base.document, good_copy_);
  return base;
}

void SharedFile::apply_pending(Json& document, std::vector<Path>& applied) {
  try {
    for (const Path& file : pending_files(disk_, file_)) {
      const JsonReading reading = read_json_file(disk_, file, [&](const Json& change) {
        for (const char* side : {"before", "after"}) schema_.check(member(change, side));
        schema_.merge(change["before"], change["after"], document);
        applied.push_back(file);
      });
      if (!reading.trouble.empty()) notice(reading.trouble + ".");
      if (reading.state == JsonReading::State::damaged) set_aside(disk_, file);
    }
  } catch (const InputError& error) {
    notice(fmt::format("{}.", error.what()));
  }
}

void SharedFile::write(const Base& base, const std::vector<Path>& applied) {
  if (unwritten_.empty() && applied.empty() && !base.is_restored) return;
  const std::string text = json_file_text(base.document);
  try {
    const bool has_comments = !base.text.empty() && !Json::accept(base.text);
    if (has_comments) keep_backup(disk_, file_, base.text);
    write_file(disk_, file_, text);
  } catch (const InputError&) {
    write_pending();  // The file may be held open by a program that lets it be read.
    throw;
  }
  unwritten_.clear();
  *last_seen_ = base.document;
  for (const Path& file : applied) disk_.remove(file);
  Json copy;
  if (read_into(copy, good_copy_).state != JsonReading::State::unavailable)
    write_file(disk_, good_copy_, text);
}

void SharedFile::write_pending() {
  for (; !unwritten_.empty(); unwritten_.erase(unwritten_.begin()))
    queue_change(disk_, file_, unwritten_.front().before, unwritten_.front().after);
}

std::vector<std::string> SharedFile::take_notices() { return std::exchange(notices_, {}); }

void SharedFile::notice(std::string text) {
  if (said_.insert(text).second) notices_.push_back(std::move(text));
}

}  // namespace story
