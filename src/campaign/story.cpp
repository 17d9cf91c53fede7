#include "story/campaign/story.hpp"

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/platform/json_file.hpp"

namespace story {
namespace {

constexpr int story_format = 1;

std::string text_if_given(const Json& object, const std::string& key) {
  return read_member_or_default(object, key, as_campaign_text);
}

/// It is stored in the player's progress.
std::string flag_if_given(const Json& object, const std::string& key) {
  constexpr std::size_t longest_flag = 60;
  return read_member_or_default(object, key,
                                [](const Json& value) { return as_text_within(value, longest_flag); });
}

std::vector<Message> as_messages(const Json& list) {
  std::vector<Message> lines;
  for (const Json& item : as_list(list)) {
    Message line{.only_if = flag_if_given(item, "if"), .unless = flag_if_given(item, "unless")};
    for (const Json& reply : read_member_or_default(item, "replies", as_list))
      line.replies.push_back({read_member(reply, "text", as_campaign_text), flag_if_given(reply, "sets"),
                              read_member_or_default(reply, "then", as_messages)});
    if (line.replies.empty()) {
      line.from = read_member(item, "from", as_campaign_text);
      line.text = read_member(item, "text", as_campaign_text);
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

void load_if_present(const Disk& disk, const Path& file, const std::function<void(const Json&)>& read) {
  if (std::ranges::count(disk.list(file.parent_path()), file) > 0) load_json(disk, file, story_format, read);
}

Json messages_to_json(const std::vector<Message>& messages) {
  Json list = Json::array();
  for (const Message& message : messages) {
    Json item =
        message.replies.empty() ? Json{{"from", message.from}, {"text", message.text}} : Json::object();
    if (!message.only_if.empty()) item["if"] = message.only_if;
    if (!message.unless.empty()) item["unless"] = message.unless;
    for (const Reply& reply : message.replies)
      item["replies"].push_back(
          {{"text", reply.text}, {"sets", reply.sets}, {"then", messages_to_json(reply.then)}});
    list.push_back(std::move(item));
  }
  return list;
}

}  // namespace

const std::string& as_campaign_text(const Json& value) {
  constexpr std::size_t longest = 2000;
  return as_text_within(value, longest);
}

bool Reply::operator==(const Reply& other) const {
  return text == other.text && sets == other.sets && then == other.then;
}

Episode Episode::load(const Path& folder, const std::string& mission, const Disk& disk) {
  Episode episode;
  load_if_present(disk, folder / to_path(mission + ".json"), [&](const Json& json) {
    episode = {text_if_given(json, "client"),
               {read_member_or_default(json, "before", as_messages),
                read_member_or_default(json, "after", as_messages)}};
  });
  return episode;
}

Json Episode::to_json() const {
  return {{"format", story_format},
          {"client", client},
          {"before", messages_to_json(scene(Occasion::before))},
          {"after", messages_to_json(scene(Occasion::after))}};
}

Storybook Storybook::load(const Path& folder, const Disk& disk) {
  Storybook book;
  load_if_present(disk, folder / "cast.json", [&](const Json& json) {
    for (const auto& item : as_object(member(json, "cast")).items())
      book.cast[item.key()] = {read_member(item.value(), "name", as_campaign_text),
                               read_member(item.value(), "colour", as_colour)};
  });
  load_if_present(disk, folder / "shop.json", [&](const Json& json) {
    book.shopkeeper = read_member(json, "keeper", as_campaign_text);
    for (const Json& greeting : read_member_or_default(json, "greetings", as_list))
      book.greetings.push_back(as_campaign_text(greeting));
    const Json pitches = read_member_or_default(json, "patter", as_object);
    for (const auto& item : pitches.items())
      book.patter[as_enum<Gear>(item.key())] = as_campaign_text(item.value());
  });
  load_if_present(disk, folder / "credits.json", [&](const Json& json) {
    for (const Json& line : as_list(member(json, "lines")))
      book.credits.emplace_back(text_if_given(line, "heading"), text_if_given(line, "text"));
  });
  return book;
}

std::map<std::string, Json> Storybook::to_json() const {
  Json people = Json::object();
  for (const auto& [id, character] : cast)
    people[id] = {{"name", character.name}, {"colour", fmt::format("#{:06x}", character.colour)}};
  Json pitches = Json::object();
  for (const auto& [gear, words] : patter) pitches[name_of(gear)] = words;
  Json lines = Json::array();
  for (const auto& [heading, text] : credits) lines.push_back({{"heading", heading}, {"text", text}});
  return {{"cast.json", {{"format", story_format}, {"cast", people}}},
          {"shop.json",
           {{"format", story_format}, {"keeper", shopkeeper}, {"greetings", greetings}, {"patter", pitches}}},
          {"credits.json", {{"format", story_format}, {"lines", lines}}}};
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
