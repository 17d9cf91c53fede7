#include "story/ui/forecast_words.hpp"

#include <set>

#include <fmt/format.h>

#include "story/base/text.hpp"
#include "story/ui/descriptions.hpp"

namespace story {
namespace {

std::string name_for(const Run& run, Entity entity) {
  if (entity == run.self()) return "You";
  if (!run.stage->is_self(entity)) return capitalised(noun_for(run.stage->thing(entity)));
  return fmt::format("Self {}", run.stage->index_of_self(entity) + 1);
}

std::optional<ForecastLine> line_for(const Run& run, const Forecast::Consequence& consequence) {
  const Event& event = consequence.event;
  const auto say = [&](Entity who, std::string_view what, Colour colour = palette::text) {
    return ForecastLine{consequence.after, fmt::format("{} {}", name_for(run, who), what), colour};
  };
  const std::string is = event.subject == run.self() ? "are" : "is";
  const KindInfo& kind = run.stage->info(event.subject);
  switch (event.what) {
    case EventType::switched_on: return say(event.subject, kind.look.on.verb);
    case EventType::switched_off: return say(event.subject, kind.look.off.verb);
    case EventType::press:
      if (!run.stage->is_guard(event.object)) return std::nullopt;
      return say(event.object, "presses " + std::string(kind.noun));
    case EventType::shock: return say(event.subject, "sparks");
    case EventType::bell: return say(event.subject, "arrives and rings");
    case EventType::quiet_noise:
      return kind.is(Emission::quiet_noise) ? std::optional(say(event.subject, kind.look.on.verb))
                                            : std::nullopt;
    case EventType::listen: return say(event.subject, "stops to listen");
    case EventType::shot:
      return kind.is(Physics::person) ? std::optional(say(event.subject, "fires", palette::caution))
                                      : std::nullopt;
    case EventType::knock_out: return say(event.subject, "is knocked out", palette::selected);
    case EventType::guard_killed: return say(event.subject, "is killed", palette::caution);
    case EventType::seen: return say(event.subject, is + " seen", palette::caution);
    case EventType::death: return say(event.subject, is + " killed", palette::danger);
    default: return std::nullopt;
  }
}

bool is_change(const Event& event) {
  return event.what == EventType::switched_on || event.what == EventType::switched_off;
}

/// A device's first two changes have their lines. This is the one for the rest, without which the list could
/// end on the wrong state.
std::optional<ForecastLine> line_for_repeat(const Run& run, const Forecast& forecast,
                                            const Forecast::Consequence& repeat) {
  constexpr std::size_t most_without_a_loop = 6;  // Two errands of three presses.
  if (!is_change(repeat.event)) return std::nullopt;
  std::vector<const Forecast::Consequence*> changes;
  for (const Forecast::Consequence& other : forecast.consequences) {
    if (is_change(other.event) && other.event.subject == repeat.event.subject) changes.push_back(&other);
  }
  if (changes.size() <= most_without_a_loop)
    return changes.size() % 2 == 1 && changes.back() == &repeat ? line_for(run, repeat) : std::nullopt;
  if (changes[2] != &repeat) return std::nullopt;
  return ForecastLine{repeat.after, name_for(run, repeat.event.subject) + " keeps changing", palette::text};
}

}  // namespace

std::vector<ForecastLine> lines_of(const Run& run, const Forecast& forecast, std::size_t most_lines) {
  std::vector<ForecastLine> lines;
  std::set<std::pair<EventType, Entity>> said;
  for (const Forecast::Consequence& consequence : forecast.consequences) {
    const bool is_threat =
        consequence.event.what == EventType::death || consequence.event.what == EventType::seen;
    if (consequence.is_coming_anyway && !is_threat) continue;
    const bool is_new = said.emplace(consequence.event.what, consequence.event.subject).second;
    const std::optional<ForecastLine> line =
        is_new ? line_for(run, consequence) : line_for_repeat(run, forecast, consequence);
    if (!line) continue;
    lines.push_back(*line);
    lines.back().is_about_harm = is_threat || consequence.event.what == EventType::knock_out ||
                                 consequence.event.what == EventType::guard_killed;
  }
  if (lines.size() <= most_lines) return lines;
  // Those about devices go first, from the last back.
  const auto is_plain = [](const ForecastLine& line) { return !line.is_about_harm; };
  const std::size_t left_out = lines.size() - most_lines + 1;
  const Tick last = lines.back().after;
  while (!lines.empty() && lines.size() >= most_lines) {
    const auto plain = std::find_if(lines.rbegin(), lines.rend(), is_plain);
    lines.erase(plain != lines.rend() ? std::prev(plain.base()) : lines.begin());
  }
  if (most_lines > 0) lines.push_back({last, fmt::format("and {} more", left_out), palette::muted});
  return lines;
}

bool is_still_on_its_way(const Run& run, const Forecast& forecast) {
  return std::ranges::count(forecast.worlds.back().pulses, run.world.tick + Tick{1}, &Pulse::origin) > 0;
}

}  // namespace story
