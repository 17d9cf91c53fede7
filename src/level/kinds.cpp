#include "story/level/kinds.hpp"

namespace story {
namespace {

using ThingField = Field<Thing>;

constexpr Vec2 has_size{};
constexpr Vec2 person{0.6F, 1.7F};
constexpr Placing on_floor{};
constexpr Placing in_opening{Mount::opening};
constexpr Placing on_wall(double height) { return {Mount::wall, height}; }
constexpr Placing hung(double drop) { return {Mount::ceiling, drop}; }

template <class Owner>
Field<Owner> required(Field<Owner> field) {
  field.required = true;
  return field;
}

/// The kind with its own fields, between those that all things have.
KindInfo plain(KindInfo kind) {
  std::vector<ThingField> common{{"id", &Thing::id, "What links and plans call it."},
                                 required<Thing>({"at", &Thing::at, "In metres, from the lower left."})};
  if (kind.sized()) common.push_back(required<Thing>({"size", &Thing::size, "Width and height, in metres."}));
  kind.fields.insert(kind.fields.begin(), common.begin(), common.end());
  return kind;
}

KindInfo device(KindInfo kind) {
  kind.fields.insert(
      kind.fields.end(),
      {{"name", &Thing::name, "What the player is told it is."},
       {"circuit", &Thing::circuit, "The player can link it only within its circuit.", 1, circuit_count},
       {"links", &Thing::links, "Where its pulses go at the start."},
       {"fixed", &Thing::fixed, "The player cannot rewire it."}});
  kind.device = true;
  return plain(std::move(kind));
}

KindInfo declare(Kind kind) {
  using enum Shelf;
  const ThingField facing{"facing", &Thing::facing, "Which way it looks."};
  const ThingField on{"on", &Thing::on, "Whether it starts lit, open or live."};
  const ThingField text{"text", &Thing::text, "What it says."};
  const ThingField style{"style", &Thing::style, "How it looks."};
  const ThingField name{"name", &Thing::name, "What the player is told it is."};
  const ThingField shaft{"shaft", &Thing::shaft, "Those with the same shaft are joined."};

  // clang-format off
  switch (kind) {
    case Kind::wall:
      return plain({"wall", "Stops bodies, light and sight. Floors are walls too.", structure, has_size,
                    {Mount::anywhere, 0, {4, 0.4}}, {{"slick", &Thing::slick, "Nobody can cling to it."}}});
    case Kind::glass:
      return plain({"pane", "Stops bodies until a pounce or a bullet breaks it.", structure, has_size,
                    {Mount::opening, 0, {0.1, 3}}});
    case Kind::room:
      return plain({"room", "A back wall, which keeps the rain off.", structure, has_size,
                    {Mount::anywhere, 0, {8, 4}}, {style, name}});
    case Kind::hint:
      return plain({"hint", "Shows its text while the player is inside it.", dressing, has_size,
                    {Mount::floor, 0, {4, 3.6}}, {text}});
    case Kind::decor:
      return plain({"decor", "Only for show: it hides nobody.", dressing, {0.5F, 0.5F}, on_floor,
                    {{"art", &Thing::art, "Which picture it is."}, facing}});
    case Kind::sign:
      return plain({"sign", "Up to 20 letters of neon.", dressing, {1, 1.5F}, on_floor, {text, style}});
    case Kind::self:
      return plain({"self", "Where the player starts. A level has one to six.", people, person, on_floor,
                    {facing, {"pack", &Thing::pack, "Whether it starts with a pack."}}});
    case Kind::guard:
      return device({"guard", "His gun fires on a pulse. Linked, it sends one in place of a bullet.", people,
                     person, on_floor,
                     {{"rank", &Thing::rank, "A heavy cannot be pinned. A specialist sees in the dark."},
                      facing,
                      {"patrol", &Thing::patrol, "The two places that he walks between."}},
                     {.facing = Facing::left}});
    case Kind::terminal:
      return plain({"terminal", "Every one must be hacked for a win.", goals, {1, 1.5F}});
    case Kind::laptop:
      return plain({"laptop", "Something optional to read.", goals, {0.7F, 0.45F}, {Mount::top}, {text}});
    case Kind::prize:
      return plain({"prize", "It must be carried out in a pack.", goals, {0.8F, 1.5F}, on_floor, {name}});
    case Kind::exit: return plain({"exit", "Where the job ends.", goals, {2, 2.4F}});
    case Kind::crate: return plain({"crate", "It can be pushed and stood on.", objects, {1, 1}});
    case Kind::pack: return plain({"pack", "A spare, for a self that has none.", objects, {0.6F, 0.9F}});
    case Kind::hook:
      return plain({"hook", "On the lip of a ledge, it takes a falling self's pack.", objects, {0.5F, 0.8F}});
    case Kind::stairs:
      return plain({"stairs", "They lead to the others of their shaft.", structure, {1.5F, 2.4F}, on_floor,
                    {shaft}});
    case Kind::box:
      return plain({"box", "Its circuit is locked until a self uses it.", objects, {0.8F, 1}, on_wall(0.8),
                    {{"circuit", &Thing::circuit, "The circuit that it unlocks.", 1, circuit_count}}});
    case Kind::switch_:
      return device({"switch", "Sends a pulse when a self or a guard presses it.", triggers, {0.3F, 0.45F},
                     on_wall(1.2)});
    case Kind::scanner:
      return device({"scanner", "Sends a pulse when a guard on an errand puts his hand on it.", triggers,
                     {0.45F, 0.6F}, on_wall(1.1)});
    case Kind::motion:
      return device({"motion sensor", "Sends a pulse when anyone enters its beam.", triggers, {0.5F, 0.3F},
                     hung(0.3)});
    case Kind::camera:
      return device({"camera", "Sends a pulse when it first sees a self.", triggers, {0.6F, 0.45F},
                     on_wall(1.7), {facing}});
    case Kind::microphone:
      return device({"microphone", "Sends a pulse when it hears a noise.", triggers, {0.4F, 0.6F},
                     on_wall(1.6)});
    case Kind::plate:
      return device({"plate", "Sends a pulse when weight comes on, and when the last comes off.", triggers,
                     {1.2F, 0.2F}});
    case Kind::lift:
      return device({"lift", "A pulse calls the car. It arrives with a bell, and sends a pulse.", structure,
                     {1.6F, 2.4F}, on_floor, {shaft}});
    case Kind::lamp:
      return device({"lamp", "A pulse turns it off or on.", devices, {0.7F, 0.3F}, hung(0.55),
                     {on, {"range", &Thing::range, "How far it lights, in metres.", 0, 100}}, {.on = true}});
    case Kind::door:
      return device({"door", "A pulse opens or shuts it.", structure, {0.3F, 2.4F}, in_opening,
                     {on,
                      {"swing", &Thing::swing, "It knocks out a guard on that side as it opens."},
                      {"handle", &Thing::handle, "Anyone can open it by hand."}}});
    case Kind::magnet:
      return device({"magnet", "Holds packs down. A pulse turns it off or on.", devices, has_size,
                     {Mount::floor, 0, {3, 3.6}}, {on}, {.on = true}});
    case Kind::vault:
      return device({"vault door", "A pulse opens it for 3 s. It crushes whoever is in the way.", devices,
                     {0.3F, 2.4F}, in_opening});
    case Kind::trapdoor:
      return device({"trapdoor", "A pulse opens it for 3 s.", devices, has_size,
                     {Mount::opening, 0, {2, 0.4}}});
    case Kind::socket:
      return device({"socket", "A pulse shocks everyone within 1.5 m.", devices, {0.3F, 0.3F}, on_wall(0.3)});
    case Kind::alarm:
      return device({"alarm", "A pulse sets it ringing, until a guard comes to stop it.", devices,
                     {0.6F, 0.7F}, on_wall(2.1)});
    case Kind::delay:
      return device({"delay", "Holds a pulse for a while before it passes it on.", devices, {0.5F, 0.6F},
                     on_wall(1.8), {{"seconds", &Thing::seconds, "How long it holds a pulse.", 0, 60}}});
    case Kind::splitter:
      return device({"splitter", "Passes a pulse down two links.", devices, {0.6F, 0.5F}, on_wall(1.8)});
    case Kind::gate:
      return device({"gate", "Passes a pulse on only when two links deliver within 0.5 s.", devices,
                     {0.7F, 0.5F}, on_wall(1.8)});
    case Kind::clacker:
      return device({"clacker", "A pulse makes it clack. It joins any circuit.", devices, {0.3F, 0.3F}});
  }
  // clang-format on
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
      required<Level>({"name", &Level::name, "What the list of levels calls it."}),
      {"author", &Level::author, "Who made it."},
      required<Level>({"size", &Level::size, "Width and height. A screen shows about 41 by 20 m."}),
      {"briefing", &Level::briefing, "A sentence or two, shown as the mission starts."},
      {"objective", &Level::objective, "The line under the mission's name."},
      {"sky", &Level::sky, "Rain, fog, snow or storm. It also chooses the music."},
      {"circuits", &Level::circuits, "What wiring view calls each circuit."},
      {"kit", &Level::kit, "The gear that every self has."},
      {"ban", &Level::ban, "The gear that may not be brought from the shop."},
      {"charges", &Level::charges, "What each self starts with, to spend on gear.", 0, 999},
      {"pounce", &Level::pounce, "The height of a full pounce, or 0 for none.", 0, 60},
      {"time_limit", &Level::time_limit, "Seconds for each self, by difficulty.", 0.1, 86'400},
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
