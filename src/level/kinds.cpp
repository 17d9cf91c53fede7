#include "story/level/kinds.hpp"

namespace story {
namespace {

using ThingFields = std::vector<Field<Thing>>;

constexpr Vec2 has_size{};
constexpr Vec2 person{0.6F, 1.7F};

KindInfo plain(std::string_view noun, Vec2 footprint, const ThingFields& own = {}, Thing defaults = {}) {
  ThingFields fields{{"id", &Thing::id}, {"at", &Thing::at, true}};
  if (footprint == has_size) fields.push_back({"size", &Thing::size, true});
  fields.insert(fields.end(), own.begin(), own.end());
  return {noun, footprint, false, std::move(fields), std::move(defaults)};
}

KindInfo device(std::string_view noun, std::string_view help, Vec2 footprint, ThingFields own = {},
                Thing defaults = {}) {
  own.push_back({"name", &Thing::name});
  own.push_back({.key = "circuit", .member = &Thing::circuit, .least = 1, .most = circuit_count});
  own.push_back({"links", &Thing::links});
  own.push_back({"fixed", &Thing::fixed});
  KindInfo kind = plain(noun, footprint, own, std::move(defaults));
  kind.device = true;
  kind.help = help;
  return kind;
}

KindInfo declare(Kind kind) {
  const Field<Thing> facing{"facing", &Thing::facing};
  const Field<Thing> on{"on", &Thing::on};
  const Field<Thing> text{"text", &Thing::text};
  const Field<Thing> style{"style", &Thing::style};
  const Field<Thing> range{.key = "range", .member = &Thing::range, .least = 0, .most = 100};

  const Field<Thing> seconds{.key = "seconds", .member = &Thing::seconds, .least = 0, .most = 60};
  const Field<Thing> circuit{.key = "circuit", .member = &Thing::circuit, .least = 1, .most = circuit_count};
  const Field<Thing> shaft{"shaft", &Thing::shaft};

  switch (kind) {
    case Kind::wall: return plain("wall", has_size, {{"slick", &Thing::slick}});
    case Kind::glass: return plain("pane", has_size);
    case Kind::room: return plain("room", has_size, {style, {"name", &Thing::name}});
    case Kind::hint: return plain("hint", has_size, {text});
    case Kind::decor: return plain("decor", {0.5F, 0.5F}, {{"art", &Thing::art}, facing});
    case Kind::sign: return plain("sign", {1, 1.5F}, {text, style});
    case Kind::self: return plain("self", person, {facing, {"pack", &Thing::pack}});
    case Kind::guard:
      return device("guard", "His gun fires on a pulse. Linked, it sends one in place of a bullet.", person,
                    {{"rank", &Thing::rank}, facing, {"patrol", &Thing::patrol}}, {.facing = Facing::left});
    case Kind::laptop: return plain("laptop", {0.7F, 0.45F}, {text});
    case Kind::stairs: return plain("stairs", {1.5F, 2.4F}, {shaft});
    case Kind::box: return plain("box", {0.8F, 1}, {circuit});
    case Kind::terminal: return plain("terminal", {1, 1.5F});
    case Kind::prize: return plain("prize", {0.8F, 1.5F}, {{"name", &Thing::name}});
    case Kind::exit: return plain("exit", {2, 2.4F});
    case Kind::crate: return plain("crate", {1, 1});
    case Kind::pack: return plain("pack", {0.6F, 0.9F});
    case Kind::hook: return plain("hook", {0.5F, 0.8F});
    case Kind::switch_:
      return device("switch", "Sends a pulse when a self or a guard presses it.", {0.3F, 0.45F});
    case Kind::scanner:
      return device("scanner", "Sends a pulse when a guard on an errand puts his hand on it.", {0.45F, 0.6F});
    case Kind::motion:
      return device("motion sensor", "Sends a pulse when anyone enters its beam.", {0.5F, 0.3F});
    case Kind::camera:
      return device("camera", "Sends a pulse when it first sees a self.", {0.6F, 0.45F}, {facing});
    case Kind::microphone: return device("microphone", "Sends a pulse when it hears a noise.", {0.4F, 0.6F});
    case Kind::plate:
      return device("plate", "Sends a pulse when weight comes on, and when the last comes off.",
                    {1.2F, 0.2F});
    case Kind::lift:
      return device("lift", "A pulse calls the car. It arrives with a bell, and sends a pulse.", {1.6F, 2.4F},
                    {shaft});
    case Kind::lamp:
      return device("lamp", "A pulse turns it off or on.", {0.7F, 0.3F}, {on, range}, {.on = true});
    case Kind::door:
      return device("door", "A pulse opens or shuts it.", {0.3F, 2.4F},
                    {on, {"swing", &Thing::swing}, {"handle", &Thing::handle}});
    case Kind::magnet:
      return device("magnet", "Holds packs down. A pulse turns it off or on.", has_size, {on}, {.on = true});
    case Kind::vault:
      return device("vault door", "A pulse opens it for 3 s. It crushes whoever is in the way.",
                    {0.3F, 2.4F});
    case Kind::trapdoor: return device("trapdoor", "A pulse opens it for 3 s.", has_size);
    case Kind::socket: return device("socket", "A pulse shocks everyone within 1.5 m.", {0.3F, 0.3F});
    case Kind::alarm:
      return device("alarm", "A pulse sets it ringing, until a guard comes to stop it.", {0.6F, 0.7F});
    case Kind::delay:
      return device("delay", "Holds a pulse for a while before it passes it on.", {0.5F, 0.6F}, {seconds});
    case Kind::splitter: return device("splitter", "Passes a pulse down two links.", {0.6F, 0.5F});
    case Kind::gate:
      return device("gate", "Passes a pulse on only when two links deliver within 0.5 s.", {0.7F, 0.5F});
    case Kind::clacker:
      return device("clacker", "A pulse makes it clack. It joins any circuit.", {0.3F, 0.3F});
  }
  return {};
}

}  // namespace

const KindInfo& info(Kind kind) {
  static const auto table = [] {
    std::vector<KindInfo> kinds;
    for (std::size_t index = 0; index < names_of(Kind{}).size(); ++index) {
      kinds.push_back(declare(static_cast<Kind>(index)));
      kinds.back().defaults.kind = static_cast<Kind>(index);
    }
    return kinds;
  }();
  return table[static_cast<std::size_t>(kind)];
}

const std::vector<Field<Level>>& level_fields() {
  static const std::vector<Field<Level>> fields{
      {"name", &Level::name, true},
      {"size", &Level::size, true},
      {"author", &Level::author},
      {"briefing", &Level::briefing},
      {"objective", &Level::objective},
      {"sky", &Level::sky},
      {"circuits", &Level::circuits},
      {"kit", &Level::kit},
      {"ban", &Level::ban},
      {.key = "charges", .member = &Level::charges, .least = 0, .most = 999},
      {.key = "pounce", .member = &Level::pounce, .least = 0, .most = 60},
      {.key = "time_limit", .member = &Level::time_limit, .least = 0.1, .most = 86'400},
  };
  return fields;
}

Box bounds(const Thing& thing) {
  const KindInfo& kind = info(thing.kind);
  if (!kind.sized()) return Box::standing(to_vec(thing.at), kind.footprint);
  // Adding before rounding gives walls that meet in the file exactly the same edge.
  return {to_vec(thing.at), to_vec({thing.at[0] + thing.size[0], thing.at[1] + thing.size[1]})};
}

}  // namespace story
