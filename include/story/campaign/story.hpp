// The story's text, from a campaign's `story` folder. Each loader throws an InputError that names the file
// and the cause.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <set>

#include "story/base/json.hpp"
#include "story/level/gear.hpp"
#include "story/platform/disk.hpp"

namespace story {

inline constexpr std::string_view the_player = "you";

/// Any of a campaign's texts, since each is measured on every frame that shows it.
const std::string& as_campaign_text(const Json& value);

struct Message;

struct Reply {
  std::string text;
  std::string sets;  // A flag.
  std::vector<Message> then;

  bool operator==(const Reply& other) const;
};

/// A message, or else a choice of replies.
struct Message {
  std::string from;
  std::string text;
  std::vector<Reply> replies;
  std::string only_if;
  std::string unless;

  friend bool operator==(const Message&, const Message&) = default;
};

STORY_ENUM(Occasion, before, after);

/// What is said about one mission.
struct Episode {
  std::string client;
  std::array<std::vector<Message>, 2> scenes;

  /// A mission that has no file has no scenes.
  static Episode load(const Path& folder, const std::string& mission, const Disk& disk = real_disk());
  Json to_json() const;
  const std::vector<Message>& scene(Occasion occasion) const {
    return scenes[static_cast<std::size_t>(occasion)];
  }

  friend bool operator==(const Episode&, const Episode&) = default;
};

/// What progress calls a scene.
inline std::string scene_name(const std::string& mission, Occasion occasion) {
  return mission + " " + name_of(occasion);
}

struct Character {
  std::string name;
  std::uint32_t colour = 0;

  friend bool operator==(const Character&, const Character&) = default;
};

/// All that belongs to no one mission.
struct Storybook {
  std::map<std::string, Character> cast;
  std::string shopkeeper;
  std::vector<std::string> greetings;  // One for each chapter.
  std::map<Gear, std::string> patter;
  std::vector<std::pair<std::string, std::string>> credits;

  /// Any of its files may be left out.
  static Storybook load(const Path& folder, const Disk& disk = real_disk());
  /// By file name.
  std::map<std::string, Json> to_json() const;
  /// Someone who is not in the cast goes by their id.
  Character operator[](const std::string& id) const;

  friend bool operator==(const Storybook&, const Storybook&) = default;
};

/// A scene being read, a message at a time.
class Conversation {
 public:
  Conversation(const std::vector<Message>& scene, std::set<std::string>& flags);

  const std::vector<Message>& messages() const { return messages_; }
  /// Null once it is over.
  const Message* next() const { return coming_.empty() ? nullptr : &coming_.front(); }
  bool awaits_reply() const { return next() != nullptr && !next()->replies.empty(); }

  /// Takes the next message, if that is what comes next.
  void advance();
  /// Sets that reply's flag, and clears those of the others, which an earlier reading may have set.
  void reply(std::size_t index);

 private:
  void drop_what_does_not_apply();

  std::set<std::string>* flags_;
  std::deque<Message> coming_;
  std::vector<Message> messages_;
};

}  // namespace story
