#include "story/level/kinds.hpp"

#include <stdexcept>

namespace story {
namespace {

using ThingField = Field<Thing>;

constexpr Vec2 has_size{};
constexpr Vec2 person{0.6F, 1.7F};
constexpr Placing on_floor{};
constexpr Placing in_opening{Mount::opening};
constexpr Placing on_wall(double height) { return {Mount::wall, height}; }
constexpr Placing drawn_out(Mount mount, double width, double height) { return {mount, 0, {width, height}}; }
constexpr Placing hung(double drop) { return {Mount::ceiling, drop}; }

template <class Owner>
Field<Owner> required(Field<Owner> field) {
  field.required = true;
  return field;
}

constexpr Tick stays{};
constexpr Tick a_moment = 0.3_s;
constexpr DeviceLook::Change silent{std::nullopt, ""};

/// The kind with its own fields, after those that all things have.
KindInfo plain(KindBasics kind) {
  std::vector<ThingField> common{{"id", &Thing::id, "What links and plans call it."},
                                 required<Thing>({"at", &Thing::at, "In metres, from the lower left."})};
  if (kind.footprint.x == 0)
    common.push_back(required<Thing>({"size", &Thing::size, "Width and height, in metres."}));
  kind.fields.insert(kind.fields.begin(), common.begin(), common.end());
  return {std::move(kind),
          {Trigger::none, Response::none, Emission::none, stays, Wiring::one_link, Contact::none},
          {"", "", silent, silent}};
}

KindInfo device(KindBasics kind, DeviceRules rules, DeviceLook look) {
  kind.fields.insert(
      kind.fields.end(),
      {{"name", &Thing::name, "What the player is told it is."},
       {"circuit", &Thing::circuit, "The player can link it only within its circuit.", 1, circuit_count},
       {"links", &Thing::links, "Where its pulses go at the start."},
       {"fixed", &Thing::fixed, "The player cannot rewire it."}});
  if (rules.emits == Emission::passage || rules.emits == Emission::pull || rules.emits == Emission::bullet)
    kind.fields.push_back(
        {"clue", &Thing::clue, "If it is in the way, the hint key tells this before any step."});
  return {plain(std::move(kind)), rules, look, true};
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
                    drawn_out(Mount::anywhere, 4, 0.4), Physics::wall, Usable::none,
                    {{"slick", &Thing::slick, "Nobody can cling to it."}}});
    case Kind::glass:
      return plain({"pane", "Stops bodies until a pounce or a bullet breaks it.", structure, has_size,
                    drawn_out(Mount::opening, 0.1, 3), Physics::glass, Usable::none});
    case Kind::room:
      return plain({"room", "A back wall, which keeps the rain off.", structure, has_size,
                    drawn_out(Mount::anywhere, 8, 4), Physics::none, Usable::none, {style, name}});
    case Kind::hint:
      return plain({"hint", "Shows its text while the player is inside it.", dressing, has_size,
                    drawn_out(Mount::floor, 4, 3.6), Physics::none, Usable::none,
                    {text, {"until", &Thing::until, "The id of what it is about. It goes once that is dealt with."}}});
    case Kind::decor:
      return plain({"decor", "Only for show: it hides nobody.", dressing, Vec2{0.5F, 0.5F}, on_floor,
                    Physics::none, Usable::none, {{"art", &Thing::art, "Which picture it is."}, facing}});
    case Kind::sign:
      return plain({"sign", "Up to 20 letters of neon.", dressing, Vec2{1, 1.5F}, on_floor,
                    Physics::none, Usable::none, {text, style}});
    case Kind::self:
      return plain({"self", "Where the player starts. A level has one to six.", people, person, on_floor,
                    Physics::person, Usable::other_self,
                    {facing, {"pack", &Thing::pack, "Whether it starts with a pack."}}});
    case Kind::terminal:
      return plain({"terminal", "Every one must be hacked for a win.", goals, Vec2{1, 1.5F}, on_floor,
                    Physics::none, Usable::hack});
    case Kind::laptop:
      return plain({"laptop", "Something optional to read.", goals, Vec2{0.7F, 0.45F}, Placing{Mount::top},
                    Physics::none, Usable::read, {text}});
    case Kind::prize:
      return plain({"prize", "It must be carried out in a pack.", goals, Vec2{0.8F, 1.5F}, on_floor,
                    Physics::none, Usable::take_prize, {name, style}});
    case Kind::exit:
      return plain({"exit", "Where the job ends.", goals, Vec2{2, 2.4F}, on_floor, Physics::none, Usable::none});
    case Kind::crate:
      return plain({"crate", "It can be pushed and stood on.", objects, Vec2{1, 1}, on_floor,
                    Physics::block, Usable::none});
    case Kind::pack:
      return plain({"pack", "A spare, for a self that has none.", objects, Vec2{0.6F, 0.9F}, on_floor,
                    Physics::pack, Usable::take_pack});
    case Kind::hook:
      return plain({"hook", "On the lip of a ledge, it takes a falling self's pack.", objects, Vec2{0.5F, 0.8F},
                    on_floor, Physics::none, Usable::none});
    case Kind::stairs:
      return plain({"stairs", "They lead to the others of their shaft.", structure, Vec2{1.5F, 2.4F}, on_floor,
                    Physics::none, Usable::stairs, {shaft}});
    case Kind::box:
      return plain({"box", "Its circuit is locked until a self uses it.", objects, Vec2{0.8F, 1}, on_wall(0.8),
                    Physics::none, Usable::tap,
                    {{"circuit", &Thing::circuit, "The circuit that it unlocks.", 1, circuit_count}}});

    case Kind::guard:
      return device({"guard", "His gun fires on a pulse. Linked, it sends one in place of a bullet.", people,
                     person, on_floor, Physics::person, Usable::none,
                     {{"rank", &Thing::rank, "A heavy cannot be pinned. A specialist sees in the dark."}, facing,
                      {"patrol", &Thing::patrol, "The two places that he walks between."}},
                     {.facing = Facing::left}},
                    {Trigger::guards_aim, Response::fire, Emission::bullet, stays, Wiring::gun, Contact::none},
                    {"", "gun", silent, silent});
    case Kind::switch_:
      return device({"switch", "Sends a pulse when a self or a guard presses it.", triggers, Vec2{0.3F, 0.45F},
                     on_wall(1.2), Physics::none, Usable::press},
                    {Trigger::hand, Response::none, Emission::none, stays, Wiring::one_link, Contact::handled},
                    {"switch", "switch", silent, silent});
    case Kind::scanner:
      return device({"scanner", "Sends a pulse when a guard on an errand puts his hand on it.", triggers,
                     Vec2{0.45F, 0.6F}, on_wall(1.1), Physics::none, Usable::none},
                    {Trigger::guards_hand, Response::none, Emission::none, a_moment, Wiring::one_link, Contact::handled},
                    {"scanner", "scanner", silent, silent});
    case Kind::motion:
      return device({"motion sensor", "Sends a pulse when anyone enters its beam.", triggers, Vec2{0.5F, 0.3F},
                     hung(0.3), Physics::none, Usable::none},
                    {Trigger::beam, Response::none, Emission::none, stays, Wiring::one_link, Contact::none},
                    {"motion", "motion", silent, silent});
    case Kind::camera:
      return device({"camera", "Sends a pulse when it first sees a self.", triggers, Vec2{0.6F, 0.45F},
                     on_wall(1.7), Physics::none, Usable::none, {facing}},
                    {Trigger::sight, Response::none, Emission::none, stays, Wiring::one_link, Contact::none},
                    {"camera", "camera", silent, silent});
    case Kind::microphone:
      return device({"microphone", "Sends a pulse at a noise, such as breaking glass or the end of a long fall.", triggers, Vec2{0.4F, 0.6F},
                     on_wall(1.6), Physics::none, Usable::none},
                    {Trigger::noise, Response::none, Emission::none, a_moment, Wiring::one_link, Contact::none},
                    {"microphone", "microphone", silent, silent});
    case Kind::photocell:
      return device({"photocell", "Sends a pulse when light falls on it, and when it goes dark.", triggers,
                     Vec2{0.45F, 0.45F}, on_wall(1.9), Physics::none, Usable::none},
                    {Trigger::light, Response::none, Emission::none, stays, Wiring::one_link, Contact::none},
                    {"photocell", "photocell", silent, silent});
    case Kind::plate:
      return device({"plate", "Sends a pulse when the first weight comes on, and when the last comes off.", triggers,
                     Vec2{1.2F, 0.2F}, on_floor, Physics::none, Usable::none},
                    {Trigger::weight, Response::none, Emission::none, stays, Wiring::one_link, Contact::handled},
                    {"plate", "plate", silent, silent});
    case Kind::lift:
      return device({"lift", "A pulse calls the car. It arrives with a bell, and sends a pulse.", structure,
                     Vec2{1.6F, 2.4F}, on_floor, Physics::none, Usable::lift, {shaft}},
                    {Trigger::arrival, Response::call_car, Emission::ride, stays, Wiring::one_link, Contact::handled},
                    {"lift", "lift", silent, silent});
    case Kind::lamp:
      return device({"lamp", "A pulse turns it off or on.", devices, Vec2{0.7F, 0.3F}, hung(0.55),
                     Physics::none, Usable::none,
                     {on, {"range", &Thing::range, "How far it lights, in metres.", 0, 100}}, {.on = true}},
                    {Trigger::none, Response::toggle, Emission::light, stays, Wiring::one_link, Contact::none},
                    {"lamp", "lamp", {Sound::lamp_on, "comes on"}, {Sound::lamp_off, "goes out"}});
    case Kind::door:
      return device({"door", "A pulse opens or shuts it.", structure, Vec2{0.3F, 2.4F}, in_opening,
                     Physics::door, Usable::handle,
                     {on, {"swing", &Thing::swing, "It knocks out a guard on that side as it opens."},
                      {"handle", &Thing::handle, "Anyone can open it by hand."}}},
                    {Trigger::none, Response::toggle, Emission::passage, stays, Wiring::one_link, Contact::handled},
                    {"door", "door", {Sound::door_open, "opens"}, {Sound::door_shut, "shuts"}});
    case Kind::magnet:
      return device({"magnet", "Holds packs down. A pulse turns it off or on.", devices, has_size,
                     drawn_out(Mount::floor, 3, 3.6), Physics::none, Usable::none, {on}, {.on = true}},
                    {Trigger::none, Response::toggle, Emission::pull, stays, Wiring::one_link, Contact::none},
                    {"magnet", "magnet", {Sound::magnet_on, "turns on"}, {Sound::magnet_off, "turns off"}});
    case Kind::vault:
      return device({"vault door", "A pulse opens it for 3 s. It crushes whoever is in the way.", devices,
                     Vec2{0.3F, 2.4F}, in_opening, Physics::door, Usable::none},
                    {Trigger::none, Response::turn_on, Emission::passage, 3.0_s, Wiring::one_link, Contact::crushing},
                    {"vault", "vault", {Sound::vault_open, "opens"}, {Sound::vault_shut, "shuts"}});
    case Kind::trapdoor:
      return device({"trapdoor", "A pulse opens it for 3 s.", devices, has_size, drawn_out(Mount::opening, 2, 0.4),
                     Physics::door, Usable::none},
                    {Trigger::none, Response::turn_on, Emission::passage, 3.0_s, Wiring::one_link, Contact::none},
                    {"trapdoor", "trapdoor", {Sound::trapdoor, "opens"}, {Sound::trapdoor, "shuts"}});
    case Kind::socket:
      return device({"socket", "A pulse shocks everyone within 1.5 m.", devices, Vec2{0.3F, 0.3F}, on_wall(0.3),
                     Physics::none, Usable::none},
                    {Trigger::none, Response::fire, Emission::shock, a_moment, Wiring::one_link, Contact::none},
                    {"socket", "socket", silent, silent});
    case Kind::alarm:
      return device({"alarm", "A pulse sets it ringing, until a guard comes to stop it.", devices,
                     Vec2{0.6F, 0.7F}, on_wall(2.1), Physics::none, Usable::none},
                    {Trigger::none, Response::turn_on, Emission::siren, stays, Wiring::one_link, Contact::handled},
                    {"alarm", "alarm", {Sound::alarm, "rings"}, {Sound::press, "is stopped"}});
    case Kind::delay:
      return device({"delay", "Holds a pulse for a while before it passes it on.", devices, Vec2{0.5F, 0.6F},
                     on_wall(1.8), Physics::none, Usable::none,
                     {{"seconds", &Thing::seconds, "How long it holds a pulse.", 0, 60}}},
                    {Trigger::none, Response::delay, Emission::none, stays, Wiring::one_link, Contact::none},
                    {"delay", "delay", silent, silent});
    case Kind::splitter:
      return device({"splitter", "Passes a pulse down two links.", devices, Vec2{0.6F, 0.5F}, on_wall(1.8),
                     Physics::none, Usable::none},
                    {Trigger::none, Response::none, Emission::none, stays, Wiring::two_links, Contact::none},
                    {"splitter", "splitter", silent, silent});
    case Kind::gate:
      return device({"gate", "Passes a pulse on only when two links deliver within 0.5 s.", devices,
                     Vec2{0.7F, 0.5F}, on_wall(1.8), Physics::none, Usable::none},
                    {Trigger::none, Response::coincide, Emission::none, stays, Wiring::one_link, Contact::none},
                    {"gate", "gate", silent, silent});
    case Kind::clacker:
      return device({"clacker", "A pulse makes it clack. It joins any circuit.", devices, Vec2{0.3F, 0.3F},
                     on_floor, Physics::sticky, Usable::none},
                    {Trigger::none, Response::fire, Emission::quiet_noise, stays, Wiring::any_circuit, Contact::none},
                    {"clacker", "clacker", {Sound::clack, "clacks"}, silent});
  }
  // clang-format on
  throw std::logic_error("no such kind");
}

KindInfo declare_with_traits(Kind kind) {
  KindInfo declared = declare(kind);
  declared.defaults.kind = kind;
  const DeviceRules& rules = declared.rules;
  for (const Trait trait : std::initializer_list<Trait>{
           kind, declared.physics.value, declared.usable.value, rules.trigger.value, rules.response.value,
           rules.emits.value, rules.wiring.value, rules.contact.value})
    declared.traits.set(trait.index);
  return declared;
}

}  // namespace

const KindInfo& info(Kind kind) { return declared<declare_with_traits>(kind); }

std::span<const Kind> kinds_with(Trait trait) {
  static const auto table = [] {
    std::array<std::vector<Kind>, Trait::count> kinds;
    for (std::size_t index = 0; index < kinds.size(); ++index)
      std::ranges::copy_if(every<Kind>(), std::back_inserter(kinds[index]),
                           [&](Kind kind) { return info(kind).traits[index]; });
    return kinds;
  }();
  return table[trait.index];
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
      {"time_limit", &Level::time_limit,
       "Seconds for each self. A difficulty with none has the next easier one's.", 0.1, 86'400},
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
