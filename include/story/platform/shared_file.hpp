// A small JSON file that several copies of the game use at once. None of them writes what it remembers:
// each puts its own changes into what the file holds at that moment.
//
// - NAME.good.json is the last good copy. It takes the place of a damaged file, which is set aside.
// - A file that is unavailable is left alone. Changes wait in NAME.pending-N.json until it can be read.
#pragma once

#include <memory>
#include <set>

#include "story/platform/json_file.hpp"

namespace story {

/// Leaves a change for the next `sync` of that file, by any copy of the game.
void queue_change(const Disk& disk, const Path& shared, const Json& before, const Json& after);
bool has_queued_changes(const Disk& disk, const Path& shared);

class SharedFile {
 public:
  struct Schema {
    std::string noun;  // For the player: "progress".
    /// Throws an InputError if the document is damaged.
    void (*check)(const Json& document);
    /// Makes in `stored` the change from `before` to `after`. Doing so twice must be the same as once.
    /// `stored` is null if there is no file yet.
    void (*merge)(const Json& before, const Json& after, Json& stored);
    bool restores_if_missing = true;  // Otherwise, deleting the file is a way to start again.
  };

  SharedFile(const Disk& disk, Path file, Schema schema);
  ~SharedFile();

  /// Stores the change, if it is one, and returns the document with everybody's changes, or null if there is
  /// none yet. It never throws: a change that cannot be stored is tried again by the next call.
  Json sync(const Json& before, const Json& after);
  /// Whether the last `sync` could not read or could not write the file, so that another is worth trying.
  bool is_behind() const { return is_behind_; }
  /// What the player should be told. A trouble that lasts is told once.
  std::vector<std::string> take_notices();

 private:
  struct Change;
  struct Base;

  JsonReading read_into(Json& document, const Path& file) const;
  Base read_base();
  Base wait_for_file(const std::string& trouble);
  void apply_pending(Json& document, std::vector<Path>& applied);
  void write(const Base& base, const std::vector<Path>& applied);
  void write_pending();
  void notice(std::string text);

  const Disk& disk_;
  Path file_;
  Path good_copy_;
  Schema schema_;
  std::vector<Change> unwritten_;
  std::unique_ptr<Json> last_seen_;
  bool is_behind_ = false;
  std::set<std::string> said_;
  std::vector<std::string> notices_;
};

}  // namespace story
