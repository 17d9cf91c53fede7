#include "story/campaign/story.hpp"

#include <charconv>

#include <nlohmann/json.hpp>

#include "story/platform/json_file.hpp"

namespace story {
namespace {

constexpr int story_format = 1;

std::string text_if_given(const Json& object, const std::string& key) {
  return read_member_or_default(object, key, as_text);
}

std::vector<Message> as_messages(const Json& list) {
  std::vector<Message> lines;
  for (const Json& item : as_list(list)) {
    Message line{.only_if = text_if_given(item, "if"), .unless = text_if_given(item, "unless")};
    for (const Json& reply : read_member_or_default(item, "replies", as_list))
      line.replies.push_back({read_member(reply, "text", as_text), text_if_given(reply, "sets"),
                              read_member_or_default(reply, "then", as_messages)});
    if (line.replies.empty()) {
      line.from = read_member(item, "from", as_text);
      line.text = read_member(item, "text", as_text);
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

std::uint32_t as_colour(const Json& value) {
  const std::string& text = as_text(value);
  std::uint32_t colour = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 7 || text.front() != '#' || std::from_chars(text.data() + 1, end, colour, 16).ptr != end)
    throw InputError("expected #rrggbb, not " + in_quotes(text));
  return colour;
}

}  // namespace

Episode Episode::load(const Path& folder, const std::string& mission) {
  Episode episode;
  load_json(folder / to_path(mission + ".json"), story_format, [&](const Json& json) {
    episode = {read_member(json, "client", as_text),
               {read_member(json, "before", as_messages), read_member(json, "after", as_messages)}};
  });
  return episode;
}

Storybook Storybook::load(const Path& folder) {
  Storybook book;
  load_json(folder / "cast.json", story_format, [&](const Json& json) {
    for (const auto& item : as_object(member(json, "cast")).items())
      book.cast[item.key()] = {read_member(item.value(), "name", as_text),
                               read_member(item.value(), "colour", as_colour)};
  });
  load_json(folder / "shop.json", story_format, [&](const Json& json) {
    book.shopkeeper = read_member(json, "keeper", as_text);
    for (const Json& greeting : as_list(member(json, "greetings")))
      book.greetings.push_back(as_text(greeting));
    for (const auto& item : as_object(member(json, "patter")).items())
      book.patter[as_enum<Gear>(item.key())] = as_text(item.value());
  });
  load_json(folder / "credits.json", story_format, [&](const Json& json) {
    for (const Json& line : as_list(member(json, "lines")))
      book.credits.emplace_back(text_if_given(line, "heading"), text_if_given(line, "text"));
  });
  return book;
}

Character Storybook::operator[](const std::string& id) const {
  return cast.contains(id) ? cast.at(id) : Character{capitalised(id), 0x2fd6c3};
}

Conversation::Conversation(const std::vector<Message>& scene, std::set<std::string>& flags)
    : flags_(&flags), coming_(scene.begin(), scene.end()) {
  drop_what_does_not_apply();
}

void Conversation::advance() {
  if (next() == nullptr || awaits_reply()) return;
  messages_.push_back(std::move(coming_.front()));
  coming_.pop_front();
  drop_what_does_not_apply();
}

void Conversation::reply(std::size_t index) {
  if (!awaits_reply() || index >= next()->replies.size()) return;
  for (const Reply& other : next()->replies) flags_->erase(other.sets);
  const Reply chosen = next()->replies[index];
  if (!chosen.sets.empty()) flags_->insert(chosen.sets);
  messages_.push_back({std::string(the_player), chosen.text});
  coming_.pop_front();
  coming_.insert(coming_.begin(), chosen.then.begin(), chosen.then.end());
  drop_what_does_not_apply();
}

void Conversation::drop_what_does_not_apply() {
  const auto applies = [&](const Message& line) {
    return (line.only_if.empty() || flags_->contains(line.only_if)) && !flags_->contains(line.unless);
  };
  while (next() != nullptr && !applies(*next())) coming_.pop_front();
}

}  // namespace story
