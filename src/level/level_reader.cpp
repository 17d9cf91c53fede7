#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/level/kinds.hpp"
#include "story/level/level_file.hpp"

namespace story {
namespace {

/// Reads one field's value, whichever type it has.
struct ValueReader {
  double least;
  double most;

  static void read(const Json& value, bool& out) { out = as_bool(value); }
  static void read(const Json& value, std::string& out) {
    out = value.is_number_integer() ? value.dump() : as_text(value);  // As in "shaft": 1.
  }
  static void read(const Json& value, NamedEnum auto& out) {
    out = as_enum<std::decay_t<decltype(out)>>(value);
  }
  void read(const Json& value, int& out) const {
    out = as_whole(value, static_cast<int>(least), static_cast<int>(most));
  }
  void read(const Json& value, double& out) const { out = as_number(value, least, most); }
  void read(const Json& value, Pair& out) const {
    if (!value.is_array() || value.size() != 2) throw InputError("expected two numbers, like [4, 1.2]");
    out = {as_number(value[0], least, most), as_number(value[1], least, most)};
  }
  template <class T>
  static void read(const Json& value, std::vector<T>& out) {
    if (value.is_string()) return read(value, out.emplace_back());
    for (const Json& item : as_list(value)) read(item, out.emplace_back());
  }
  void read(const Json& value, std::map<Difficulty, double>& out) const {
    for (const auto& item : as_object(value).items()) {
      const auto difficulty = as_enum<Difficulty>(item.key());
      within(name_of(difficulty), [&] { read(item.value(), out[difficulty]); });
    }
  }
  template <class T>
  void read(const Json& value, std::optional<T>& out) const {
    T inner{};
    read(value, inner);
    out = inner;
  }
};

/// The members of a hand-typed object, found whatever their case, and crossed off as they are used.
class Members {
 public:
  explicit Members(const Json& object) {
    for (const auto& item : as_object(object).items()) {
      if (left_.emplace(keyword(item.key()), std::pair{item.key(), &item.value()}).second) continue;
      throw InputError(fmt::format("the key {} is given twice in one object", in_quotes(item.key())));
    }
  }

  /// A null counts as missing.
  const Json* take(std::string_view key) {
    const auto found = left_.find(key);
    if (found == left_.end()) return nullptr;
    const Json* value = found->second.second;
    left_.erase(found);
    return value->is_null() ? nullptr : value;
  }

  const Json& require(const std::string& key) {
    const Json* value = take(key);
    if (value == nullptr) throw InputError(key, "missing");
    return *value;
  }

  /// Fills in `owner`. Whatever has not been taken by now is an unknown key.
  template <class Owner>
  Problems read_into(Owner& owner, const std::vector<Field<Owner>>& fields) {
    Problems problems;
    for (const Field<Owner>& field : fields) {
      const Json* value = take(field.key);
      try {
        if (value == nullptr && field.required) throw InputError("missing");
        if (value == nullptr) continue;
        std::visit(
            [&](auto member) {
              std::decay_t<decltype(owner.*member)> whole{};
              ValueReader{field.least, field.most}.read(*value, whole);
              owner.*member = std::move(whole);
            },
            field.member);
      } catch (const InputError& error) {
        if (value != nullptr) owner.unknown[std::string(field.key)] = value->dump();
        problems.push_back({Severity::error, fmt::format("{}: {}", field.key, error.what())});
      }
    }
    for (const auto& [known_as, typed] : left_) {
      owner.unknown[typed.first] = typed.second->dump();
      problems.push_back({Severity::warning, "unknown key " + in_quotes(typed.first)});
    }
    return problems;
  }

 private:
  std::map<std::string, std::pair<std::string, const Json*>, std::less<>> left_;
};

void read_thing(const Json& object, std::size_t index, ParsedLevel& parsed) {
  try {
    Members members{object};
    const Json& kind_name = members.require("kind");
    const KindInfo& kind = info(within("kind", [&] { return as_enum<Kind>(kind_name); }));
    Thing& thing = parsed.level.things.emplace_back(kind.defaults);
    for (const Problem& problem : members.read_into(thing, kind.fields)) {
      parsed.problems.push_back(
          {problem.severity, label(thing, index) + ": " + problem.message, parsed.level.things.size() - 1});
    }
    thing.art = keyword(thing.art);
    thing.style = keyword(thing.style);
  } catch (const InputError& error) {
    parsed.level.unreadable.push_back(object.dump());
    const bool has_id = object.is_object() && object.contains("id") && object["id"].is_string();
    const std::string id = has_id ? " (" + in_quotes(as_text(object["id"])) + ")" : "";
    parsed.problems.push_back({Severity::error, fmt::format("thing {}{}: {}", index + 1, id, error.what())});
  }
}

bool is_json_file(const Path& file) { return keyword(to_text(file.extension())) == ".json"; }

}  // namespace

ParsedLevel parse_level(const Json& document) {
  Members members{document};
  require_format({{"format", members.require("format")}}, level_format);
  const Json& things = members.require("things");
  if (within("things", [&] { return as_list(things).size(); }) > most_things) {
    throw InputError("things", fmt::format("{} is over the limit of {}", things.size(), most_things));
  }

  ParsedLevel parsed;
  if (const Json* proof = members.take("proof")) parsed.level.proof = proof->dump();
  if (const Json* generator = members.take("generator")) parsed.level.generator = generator->dump();
  parsed.problems = members.read_into(parsed.level, level_fields());
  for (std::size_t index = 0; index < things.size(); ++index) read_thing(things[index], index, parsed);

  // A thing that could not be read would make nonsense of the checks between things.
  if (!has_errors(parsed.problems))
    std::ranges::move(find_problems(parsed.level), std::back_inserter(parsed.problems));
  return parsed;
}

void require_level_size(std::string_view text) {
  if (text.size() > largest_level_file)
    throw InputError(fmt::format("it is over the limit of {} MB", largest_level_file / megabyte));
}

ParsedLevel load_level(const Path& file, const Disk& disk) {
  const std::string text = disk.read(file, largest_level_file);
  return within(to_text(file), [&] { return parse_level(parse_json(text)); });
}

std::vector<Path> json_files_in(const Path& folder, const Disk& disk) {
  std::vector<Path> files = disk.list(folder);
  std::erase_if(files, std::not_fn(is_json_file));
  return files;
}

std::vector<Path> json_files_under(const Path& folder) {
  constexpr int deepest = 8;
  std::vector<Path> files = json_files_in(folder);
  std::vector<Path> deeper;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry{
           folder, std::filesystem::directory_options::skip_permission_denied, error};
       !error && entry != end(entry); entry.increment(error)) {
    const Path& path = entry->path();
    if (entry.depth() == deepest || to_text(path.filename()).starts_with('.') || is_pack_folder(path))
      entry.disable_recursion_pending();
    if (entry.depth() > 0 && is_json_file(path)) deeper.push_back(path);
  }
  std::ranges::sort(deeper);
  files.insert(files.end(), deeper.begin(), deeper.end());
  return files;
}

Level playable(ParsedLevel parsed, const std::string& place) {
  std::erase_if(parsed.problems, [](const Problem& problem) { return problem.severity != Severity::error; });
  if (!parsed.problems.empty()) throw InputError(std::string(trimmed(describe(parsed.problems, place))));
  return std::move(parsed.level);
}

std::string describe(const Problems& problems, const std::string& file) {
  constexpr std::size_t most_listed = 100;
  std::string text;
  for (const Problem& problem : std::span(problems).first(std::min(problems.size(), most_listed))) {
    text += fmt::format("{}: {}: {}\n", file, name_of(problem.severity), problem.message);
  }
  if (problems.size() > most_listed)
    text += fmt::format("{}: and {} more\n", file, problems.size() - most_listed);
  return text;
}

}  // namespace story
