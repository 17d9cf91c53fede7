#include "story/drafting/document.hpp"

#include <utility>

namespace story {
namespace {

Level settings_of(Level& level) {
  std::vector<Thing> things = std::move(level.things);
  Level settings = level;
  level.things = std::move(things);
  return settings;
}

/// Calls `visit(key, thing before, thing after)` for each thing that differs. A missing one is null.
template <class Visit>
void for_each_change(const Draft& before, const Draft& after, Visit visit) {
  std::size_t old_index = 0;
  std::size_t new_index = 0;
  const auto key_at = [](const Draft& draft, std::size_t index) {
    return index < draft.keys.size() ? draft.keys[index] : Key{SIZE_MAX};
  };
  while (old_index < before.keys.size() || new_index < after.keys.size()) {
    const Key key = std::min(key_at(before, old_index), key_at(after, new_index));
    const Thing* was = key_at(before, old_index) == key ? &before.level.things[old_index++] : nullptr;
    const Thing* is = key_at(after, new_index) == key ? &after.level.things[new_index++] : nullptr;
    if (was == nullptr || is == nullptr || *was != *is) visit(key, was, is);
  }
}

void grow_to_hold(Level& level, const Thing& thing) {
  constexpr double room_around = 4;
  const Pair far{std::max(thing.at[0] + thing.size[0], std::ranges::max(thing.patrol.value_or(Pair{}))),
                 thing.at[1] + thing.size[1]};
  for (const auto& [axis, most] : {std::pair{0, widest_level}, {1, tallest_level}}) {
    if (tidy(far[axis]) > level.size[axis])
      level.size[axis] = std::min(std::ceil(far[axis]) + room_around, most);
  }
}

void apply(Draft& draft, const Patch& patch, bool forwards) {
  Draft result{patch.settings ? (forwards ? patch.settings->second : patch.settings->first)
                              : settings_of(draft.level)};
  result.level.things.reserve(draft.keys.size() + patch.changes.size());
  std::size_t next = 0;
  const auto keep_until = [&](Key key) {
    for (; next < draft.keys.size() && draft.keys[next] < key; ++next) {
      result.keys.push_back(draft.keys[next]);
      result.level.things.push_back(std::move(draft.level.things[next]));
    }
  };
  for (const Patch::Change& change : patch.changes) {
    keep_until(change.key);
    if (forwards ? change.before : change.after) ++next;
    if (const std::optional<Thing>& thing = forwards ? change.after : change.before) {
      result.keys.push_back(change.key);
      result.level.things.push_back(*thing);
    }
  }
  keep_until(Key{SIZE_MAX});
  draft = std::move(result);
}

}  // namespace

bool Document::preview(const Edit& edit) {
  Draft edited = committed_;
  edit(edited);
  if (edited.keys.size() + edited.level.unreadable.size() > most_things) {
    cancel();
    return false;
  }
  for_each_change(committed_, edited, [&](Key /*key*/, const Thing* /*was*/, const Thing* is) {
    if (is != nullptr) grow_to_hold(edited.level, *is);
  });
  if (edited == shown_) return true;
  shown_ = std::move(edited);
  previewing_ = true;
  ++revision_;
  return true;
}

void Document::commit(std::string label) {
  if (!std::exchange(previewing_, false)) return;
  Patch patch{std::move(label), std::pair{settings_of(committed_.level), settings_of(shown_.level)}};
  if (patch.settings->first == patch.settings->second) patch.settings.reset();
  const auto copy = [](const Thing* thing) {
    return thing != nullptr ? std::optional(*thing) : std::nullopt;
  };
  for_each_change(committed_, shown_, [&](Key key, const Thing* was, const Thing* is) {
    patch.changes.push_back({key, copy(was), copy(is)});
  });
  if (!patch.settings && patch.changes.empty()) return;
  committed_ = shown_;
  ++committed_revision_;
  history_.resize(position_++);
  history_.push_back(std::move(patch));
}

void Document::cancel() {
  if (!std::exchange(previewing_, false)) return;
  shown_ = committed_;
  ++revision_;
}

void Document::go_to(std::size_t position) {
  cancel();
  position = std::min(position, history_.size());
  if (position == position_) return;
  while (position_ > position) apply(committed_, history_[--position_], false);
  while (position_ < position) apply(committed_, history_[position_++], true);
  shown_ = committed_;
  ++committed_revision_;
  ++revision_;
}

}  // namespace story
