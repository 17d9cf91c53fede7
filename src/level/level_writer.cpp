#include <nlohmann/json.hpp>

#include "story/level/kinds.hpp"
#include "story/level/level_file.hpp"

namespace story {
namespace {

template <class T>
Json written(const T& value) {
  if constexpr (NamedEnum<T>) {
    return name_of(value);
  } else {
    return value;
  }
}

template <class T>
Json written(const std::optional<T>& value) {
  return value ? written(*value) : Json();
}

Json written(const std::vector<Gear>& gear) {
  Json list = Json::array();
  for (const Gear piece : gear) list.push_back(name_of(piece));
  return list;
}

Json written(const std::map<Difficulty, double>& limits) {
  Json object;
  for (const auto& [difficulty, seconds] : limits) object[name_of(difficulty)] = seconds;
  return object;
}

template <class Owner>
Json write_fields(const Owner& owner, const Owner& defaults, const std::vector<Field<Owner>>& fields) {
  Json object = Json::object();
  for (const Field<Owner>& field : fields) {
    std::visit(
        [&](auto member) {
          if (field.required || owner.*member != defaults.*member) object[field.key] = written(owner.*member);
        },
        field.member);
  }
  for (const auto& [key, value] : owner.unknown) object[key] = Json::parse(value);
  return object;
}

}  // namespace

Json to_json(const Level& level) {
  Json document = write_fields(level, Level{}, level_fields());
  document["format"] = level_format;
  if (!level.proof.empty()) document["proof"] = Json::parse(level.proof);
  Json& things = document["things"] = Json::array();
  for (const Thing& thing : level.things) {
    const KindInfo& kind = info(thing.kind);
    things.emplace_back(write_fields(thing, kind.defaults, kind.fields))["kind"] = name_of(thing.kind);
  }
  return document;
}

}  // namespace story
