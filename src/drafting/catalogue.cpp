#include "story/drafting/catalogue.hpp"

#include <nlohmann/json.hpp>

#include "story/base/alphabet.hpp"
#include "story/base/json.hpp"
#include "story/level/level_file.hpp"

namespace story {
namespace {

Thing decor_at(const std::string& art, Pair at) {
  Thing decor = info(Kind::decor).defaults;
  decor.art = art;
  decor.at = at;
  return decor;
}

/// A name is that of a set or, failing that, of a prop.
std::vector<Catalogue::Set> read_sets(const Json& names, const Json& sets, const Catalogue& catalogue) {
  std::vector<Catalogue::Set> read;
  for (const std::string name : names) {
    Catalogue::Set& set = read.emplace_back();
    if (!sets.contains(name) && !catalogue.props.contains(name))
      throw InputError(in_quotes(name) + " is neither a set nor a prop");
    if (!sets.contains(name)) set.push_back(decor_at(name, {0, catalogue.props.at(name).placing.height}));
    for (const Json& item : sets.value(name, Json::array())) {
      set.push_back(decor_at(item.at(0), {item.at(1), item.at(2)}));
      if (item.size() > 3) set.back().facing = as_enum<Facing>(item[3]);
    }
  }
  return read;
}

Catalogue catalogue_in(const Json& document) {
  Catalogue catalogue;
  for (const auto& item : document.at("props").items()) {
    const Json& prop = item.value();
    catalogue.props[item.key()] = {to_vec(prop.at("size")),
                                   {as_enum<Mount>(prop.value("mount", "floor")), prop.value("height", 0.0)},
                                   prop.value("top", 0.0)};
  }
  for (const Json& style : document.value("prizes", Json::array())) catalogue.prize_styles.push_back(style);
  for (const auto& item : document.at("styles").items()) {
    const Json& style = item.value();
    catalogue.styles[item.key()] = {style.value("room", ""),
                                    read_sets(style.at("floor"), document.at("sets"), catalogue),
                                    read_sets(style.at("wall"), document.at("sets"), catalogue)};
  }
  return catalogue;
}

}  // namespace

Catalogue Catalogue::load(const Path& folder) {
  Json document;
  for (const Path& file : json_files_in(folder))
    document.merge_patch(within(to_text(file), [&] { return parse_json(real_disk().read(file, megabyte)); }));
  if (document.is_null()) throw InputError(to_text(folder), "the game's furniture is missing");
  try {
    return catalogue_in(document);
  } catch (const std::exception& error) {
    throw InputError(to_text(folder), error.what());
  }
}

Catalogue Catalogue::with(const Pictures& pictures) const {
  Catalogue catalogue = *this;
  for (const auto& [name, picture] : pictures) catalogue.props[name] = {picture.size, {Mount::anywhere}};
  return catalogue;
}

std::vector<std::string> Catalogue::room_styles() const {
  std::vector<std::string> names;
  for (const auto& [name, style] : styles) {
    if (!style.room.empty()) names.push_back(name);
  }
  return names;
}

Box Catalogue::outline(const Thing& thing) const {
  if (thing.kind == Kind::sign) {
    const auto letters =
        static_cast<float>(std::clamp<std::size_t>(characters_of(thing.text).size(), 1, longest_sign));
    return Box::standing(to_vec(thing.at), {letters * 1.13F, 1.6F});
  }
  const auto prop = thing.kind == Kind::decor ? props.find(thing.art) : props.end();
  return prop == props.end() ? bounds(thing) : Box::standing(to_vec(thing.at), prop->second.size);
}

Box Catalogue::outline(std::span<const Thing> things) const {
  Box all = things.empty() ? Box{} : outline(things.front());
  for (const Thing& thing : things) all = all.joined(outline(thing));
  return all;
}

Placing Catalogue::placing(const Thing& thing) const {
  const auto prop = thing.kind == Kind::decor ? props.find(thing.art) : props.end();
  return prop == props.end() ? info(thing.kind).placing : prop->second.placing;
}

void add_art_problems(const Catalogue& catalogue, const Level& level, Problems& problems) {
  const std::vector<std::string> styles = catalogue.room_styles();
  for (std::size_t index = 0; index < level.things.size(); ++index) {
    const Thing& thing = level.things[index];
    std::string cause;
    if (thing.kind == Kind::decor && !catalogue.props.contains(thing.art))
      cause = "art: no prop is called " + in_quotes(thing.art);
    if (thing.kind == Kind::room && !thing.style.empty() && std::ranges::count(styles, thing.style) == 0)
      cause = "style: no room style is called " + in_quotes(thing.style);
    if (thing.kind == Kind::prize && !thing.style.empty() &&
        std::ranges::count(catalogue.prize_styles, thing.style) == 0)
      cause = "style: no prize is called " + in_quotes(thing.style);
    if (!cause.empty()) problems.push_back({Severity::warning, label(thing, index) + ": " + cause, index});
  }
}

}  // namespace story
