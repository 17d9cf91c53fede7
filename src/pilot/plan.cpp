#include "story/pilot/plan.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include <fmt/format.h>

#include "story/base/error.hpp"
#include "story/base/json.hpp"
#include "story/base/text.hpp"

namespace story {
namespace {

constexpr std::size_t largest_plan_file = 8 * megabyte;

/// What may follow each verb. Capitals stand for a value; anything else is a choice of words.
std::vector<std::string> forms_of(Verb verb) {
  switch (verb) {
    case Verb::walk:
    case Verb::slip: return {"X", "ID"};
    case Verb::hop: return {"", "left|right"};
    case Verb::pounce:
    case Verb::fire: return {"X Y", "ID"};
    case Verb::throw_: return {"X Y"};
    case Verb::aim: return {"left|right", "ID"};
    case Verb::climb: return {"up|down|left|right", "up|down|left|right METRES"};
    case Verb::use:
    case Verb::cut: return {"ID"};
    case Verb::link: return {"ID ID"};
    case Verb::wait:
    case Verb::rewind: return {"SECONDS"};
    case Verb::until:
    case Verb::expect:
      return {"outcome|cause|tick|hash|marksman VALUE", "rating FIELD VALUE", "ID FIELD VALUE", "ID at X Y"};
    case Verb::self: return {"ID", "ID from SECONDS", "ID after"};
    case Verb::load: return {"1|2|3"};
    case Verb::drop:
    case Verb::undo:
    case Verb::holster:
    case Verb::punch:
    case Verb::restart: return {""};
  }
  return {};
}

/// Words are parted by spaces. Quotes keep one together, and # outside them starts a comment.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words;
  std::istringstream stream{std::string(line)};
  for (std::string word; (stream >> std::ws).good();) {
    const bool is_quoted = stream.peek() == '"';
    stream >> std::quoted(word);
    const std::size_t comment = is_quoted ? std::string::npos : word.find('#');
    if (comment != 0) words.push_back(word.substr(0, comment));
    if (comment != std::string::npos) break;
  }
  return words;
}

bool fill_slot(Step& step, const std::string& slot, const std::string& typed) {
  if (slot == "ID") {
    step.ids.push_back(typed);
  } else if (slot == "X" || slot == "Y" || slot == "SECONDS" || slot == "METRES") {
    const std::optional<double> number = to_number(typed);
    if (!number) return false;
    const double most = slot == "SECONDS" ? longest_run.seconds() : 10'000;
    if (*number < 0 || *number > most)
      throw InputError(fmt::format("{} must be from 0 to {}, not {}", slot, most, typed));
    step.numbers.push_back(*number);
  } else {
    const bool is_free = slot == "FIELD" || slot == "VALUE";
    const bool is_choice = typed.find('|') == std::string::npos &&
                           ("|" + slot + "|").find("|" + keyword(typed) + "|") != std::string::npos;
    if (!is_free && !is_choice) return false;
    step.words.push_back(keyword(typed));
  }
  return true;
}

Step parse_step(const std::vector<std::string>& words) {
  const std::optional<Verb> verb = named<Verb>(keyword(words.front()));
  if (!verb)
    throw InputError(fmt::format("{} is not a step; the steps are {}", in_quotes(words.front()),
                                 one_of(names_of(Verb{}))));

  std::vector<std::string> expected;
  for (const std::string& form : forms_of(*verb)) {
    const std::vector<std::string> slots = words_of(form);
    Step step{*verb};
    bool fits = slots.size() + 1 == words.size();
    for (std::size_t index = 0; fits && index < slots.size(); ++index)
      fits = fill_slot(step, slots[index], words[index + 1]);
    if (fits) return step;
    expected.push_back(fmt::format("`{}`", trimmed(name_of(*verb) + " " + form)));
  }
  throw InputError("expected " + one_of(expected));
}

}  // namespace

std::string plan_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t#\"") == std::string::npos) return word;
  std::ostringstream text;
  text << std::quoted(word);
  return text.str();
}

std::string text_with_id_changed(const Step& step, const std::string& from, const std::string& to) {
  const std::vector<std::string> words = words_of(step.text);
  std::string text = words.front();
  // In every form the ids come first, but the value of a few fields is one too.
  const bool ends_in_id =
      step.ids.size() == 1 && step.words.size() == 2 &&
      (step.words[0] == "wearer" || step.words[0] == "riding" || step.words[0] == "links");
  for (std::size_t index = 1; index < words.size(); ++index) {
    const bool is_it = index <= step.ids.size() ? words[index] == from
                                                : ends_in_id && index == 3 && step.words[1] == keyword(from);
    text += " " + plan_word(is_it ? to : words[index]);
  }
  return text;
}

std::string Plan::place_of(const Step& step) const {
  return fmt::format("{}:{}: {}", source, step.line, step.text);
}

std::string plan_text(const std::vector<Step>& steps) {
  std::string text;
  for (const Step& step : steps) text += step.text + '\n';
  return text;
}

Plan parse_plan(std::string_view text, std::string source) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  within(source, [&] { require_utf8(text); });

  Plan plan{std::move(source)};
  std::string clean{text};
  replace_all(clean, "\r\n", "\n");
  replace_all(clean, "\r", "\n");
  std::istringstream lines{clean};
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    const std::vector<std::string> words = words_of(line);
    if (words.empty()) continue;
    Step step = within(fmt::format("{}:{}", plan.source, number), [&] { return parse_step(words); });
    step.line = number;
    for (const std::string& word : words) step.text += (step.text.empty() ? "" : " ") + plan_word(word);
    plan.steps.push_back(std::move(step));
  }
  return plan;
}

Plan load_plan(const Path& file, const Disk& disk) {
  return parse_plan(disk.read(file, largest_plan_file), to_text(file));
}

std::vector<Path> plans_beside(const Path& level_file, const Disk& disk) {
  const std::string name = to_text(level_file.stem());
  const std::vector<Path> files = disk.list(level_file.has_parent_path() ? level_file.parent_path() : ".");
  const auto is_for = [](const Path& plan, const std::string& level) {
    return plan.extension() == ".plan" && to_text(plan.stem()).starts_with(level);
  };
  std::vector<Path> plans;
  for (const Path& file : files) {
    const auto claims_it = [&](const Path& other) {
      const std::string other_name = to_text(other.stem());
      return other.extension() == ".json" && other_name.size() > name.size() && is_for(file, other_name);
    };
    if (is_for(file, name) && std::ranges::none_of(files, claims_it))
      plans.push_back(level_file.parent_path() / file.filename());
  }
  return plans;
}

}  // namespace story
