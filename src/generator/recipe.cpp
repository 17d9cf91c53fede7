#include "story/generator/recipe.hpp"

#include <ctime>
#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzle.hpp"
#include "story/base/json.hpp"

namespace story {

std::string date_text(Date date) {
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

std::optional<Date> to_date(std::string_view text) {
  if (text.size() != std::string_view("YYYY-MM-DD").size()) return std::nullopt;
  unsigned digits = 0;
  for (const char letter : text) {
    if (letter >= '0' && letter <= '9') digits = digits * 10 + static_cast<unsigned>(letter - '0');
  }
  const Date date{std::chrono::year(static_cast<int>(digits / 10'000 % 10'000)),
                  std::chrono::month(digits / 100 % 100), std::chrono::day(digits % 100)};
  return date.ok() && date_text(date) == text ? std::optional(date) : std::nullopt;
}

Date today() {
  const std::time_t now = std::time(nullptr);
  const std::tm local = *std::localtime(&now);  // NOLINT(concurrency-mt-unsafe): only the main thread asks.
  return std::chrono::year(1900 + local.tm_year) / (local.tm_mon + 1) / local.tm_mday;
}

const std::vector<std::string>& ingredients() {
  static const auto names = [] {
    constexpr std::array basics{Kind::guard, Kind::switch_, Kind::lamp, Kind::door};
    std::vector<std::string> all{std::string(errand_ingredient)};
    for (const Rank rank : every<Rank>()) {
      if (rank != Rank::watchman) all.push_back(name_of(rank));
    }
    for (const Kind kind : every<Kind>()) {
      if ((info(kind).device || info(kind).is(Usable::tap)) && std::ranges::count(basics, kind) == 0)
        all.push_back(name_of(kind));
    }
    all.insert(all.end(), {name_of(Gear::gun_tap), name_of(Gear::bridge)});
    return all;
  }();
  return names;
}

std::set<std::string> ingredients_in(const Level& level) {
  std::set<std::string> names;
  for (const Gear gear : level.kit) names.insert(name_of(gear));
  for (const Thing& thing : level.things) {
    names.insert({name_of(thing.kind), name_of(thing.rank)});
    // Nothing but an errand works one.
    if (has_trait(thing.kind, Trigger::guards_hand)) names.emplace(errand_ingredient);
  }
  std::erase_if(names, [](const std::string& name) { return std::ranges::count(ingredients(), name) == 0; });
  return names;
}

std::uint64_t fresh_seed() { return std::random_device{}(); }

Recipe Recipe::of_day(Date date) {
  // Depth and selves, from Sunday.
  constexpr std::array<std::pair<int, int>, 7> week{{{4, 1}, {1, 1}, {2, 1}, {3, 1}, {3, 2}, {4, 2}, {5, 3}}};
  const auto [depth, selves] = week[std::chrono::weekday(std::chrono::sys_days(date)).c_encoding()];
  const auto days_since_1970 =
      static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count());
  return {.seed = days_since_1970, .depth = depth, .selves = selves, .date = date};
}

int Recipe::most_depth() const { return std::min(most_causes_in(*this) + selves - 1, deepest_job); }

std::string Recipe::description() const {
  return fmt::format("depth {}, {} {}", depth, selves, selves == 1 ? "self" : "selves");
}

std::string Recipe::to_json_text() const {
  Json json{{"version", generator_version}, {"seed", seed}, {"depth", depth}, {"selves", selves}};
  if (!without.empty()) json["without"] = without;
  if (date) json["date"] = date_text(*date);
  return json.dump();
}

Recipe Recipe::from_json_text(std::string_view text) {
  const Json json = Json::parse(text);
  return {json["seed"], json["depth"], json["selves"], json.value("without", std::set<std::string>()),
          to_date(json.value("date", ""))};
}

}  // namespace story
