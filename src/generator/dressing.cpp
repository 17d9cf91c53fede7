#include "dressing.hpp"

#include <numeric>

#include <fmt/format.h>

#include "story/base/text.hpp"
#include "story/drafting/building.hpp"
#include "story/level/weather.hpp"

namespace story {
namespace {

constexpr std::array<std::string_view, 6> neon_colours{"red", "teal", "amber", "violet", "green", "blue"};
constexpr std::array<std::string_view, 4> windows{"street-window-dark", "street-window-dark",
                                                  "street-window-lit", "street-window-cat"};

class Dresser {
 public:
  Dresser(BuildingLayout& layout, const Route& route, const GeneratorAssets& assets, std::uint64_t seed)
      : layout_(layout),
        route_(route),
        catalogue_(assets.catalogue),
        businesses_(assets.businesses),
        random_(layout.random()),
        business_(businesses_.trades[seed % businesses_.trades.size()]),
        loot_(business_.loot[(seed / businesses_.trades.size() + seed % businesses_.trades.size()) %
                             business_.loot.size()]),
        weather_(every<Weather>()[seed % every<Weather>().size()]),
        owner_(businesses_.owners[seed % businesses_.owners.size()]) {}

  Level dress(const Chains& chains) {
    add_objective();
    add_start_and_exit();
    std::vector<std::string> memos = random_.shuffled(business_.laptops);
    memos.resize(1 + random_.below(memos.size()));
    for (const std::string& memo : memos) add_laptop(memo);
    shuffle_circuits(chains.circuits);
    name_staff();
    add_kit(chains.needs_bridge);
    level_.size = to_pair(layout_.size);
    level_.sky = name_of(weather_);
    level_.circuits = random_.shuffled(businesses_.circuits);
    level_.circuits.resize(static_cast<std::size_t>(chains.circuits));
    add_rooms();
    for (const Box& wall : layout_.walls()) level_.things.push_back(make_thing(Kind::wall, wall));
    add_outdoor_props();
    level_.things.insert(level_.things.end(), layout_.things.begin(), layout_.things.end());
    return furnished();
  }

 private:
  std::string with_owner(std::string text) const {
    replace_all(text, "{owner}", owner_);
    return text;
  }

  Thing& add_decor(std::string_view art, Vec2 at) {
    Thing& decor = layout_.add(make_thing(Kind::decor, at));
    decor.art = art;
    return decor;
  }

  void add_objective() {
    const bool is_prize = !loot_.style.empty();
    Thing& objective = layout_.add_anywhere(is_prize ? Kind::prize : Kind::terminal, *route_.strongroom);
    if (is_prize) std::tie(objective.name, objective.style) = std::pair{loot_.name, loot_.style};
    level_.name = with_owner(random_.one_in(3) ? random_.pick(businesses_.titles) : loot_.title);
    level_.objective = fmt::format("{} the {}", is_prize ? "Take" : "Copy", loot_.name);
    level_.briefing = with_owner(loot_.briefing);
  }

  void add_start_and_exit() {
    Room& street = layout_.street(route_.front);
    Room& way_out = layout_.street(route_.way_out);
    layout_.add(Kind::exit, way_out, layout_.claim({&way_out}, 2.5F));
    Thing& self = layout_.add_anywhere(Kind::self, street);
    self.facing = opposite(route_.front);
    for (const Box& neighbour : layout_.neighbours) {
      const bool is_in_front = (neighbour.low.x < street.left) == (route_.front == Facing::left);
      if (is_in_front && route_.crossings.front().to->storey > street.storey)
        self.at = to_pair({neighbour.centre().x, neighbour.high.y});
    }
    // The first that is listed is played first.
    Thing& first = *std::ranges::find(layout_.things, Kind::self, &Thing::kind);
    std::swap(first.at, self.at);
    std::swap(first.facing, self.facing);
  }

  void add_laptop(const std::string& memo) {
    const std::string desk = random_.pick(std::array{"desk-oak", "desk-pale", "desk-steel", "desk-walnut"});
    const Catalogue::Prop& prop = catalogue_.props.at(desk);
    // Wherever there is least else.
    Room& room = *std::ranges::min_element(layout_.rooms, {}, [](const Room& each) {
      return std::pair{each.zone == Room::sealed, static_cast<float>(each.claimed.size()) / each.width()};
    });
    const Vec2 at{layout_.claim({&room}, prop.size.x), room.floor()};
    add_decor(desk, at);
    layout_.add(make_thing(Kind::laptop, at + Vec2{0, static_cast<float>(prop.top)})).text = with_owner(memo);
  }

  /// They were given out in the order that they are needed, which their colours must not tell.
  void shuffle_circuits(int circuits) {
    std::vector<int> numbers(static_cast<std::size_t>(std::max(circuits, 1)));
    std::iota(numbers.begin(), numbers.end(), 1);
    numbers = random_.shuffled(numbers);
    for (Thing& thing : layout_.things) {
      if (info(thing.kind).has("circuit"))
        thing.circuit = numbers[static_cast<std::size_t>(thing.circuit - 1)];
    }
  }

  void name_staff() {
    std::vector<std::string> staff = random_.shuffled(business_.staff);
    for (Thing& thing : layout_.things) {
      if (thing.kind != Kind::guard || staff.empty()) continue;
      thing.name = staff.back();
      staff.pop_back();
    }
  }

  /// Enough for one bridge or for each gun to be linked twice, and to cut each pane: its crash would stir
  /// every guard.
  void add_kit(bool needs_bridge) {
    const auto guns = std::ranges::count_if(layout_.things, [](const Thing& thing) {
      return has_trait(thing.kind, Wiring::gun) && !thing.fixed;
    });
    const auto panes = route_.needs_crash ? 0 : std::ranges::count(layout_.things, Kind::glass, &Thing::kind);
    if (guns > 0) level_.kit.push_back(Gear::gun_tap);
    if (panes > 0) level_.kit.push_back(Gear::glass_cutter);
    if (needs_bridge) level_.kit.push_back(Gear::bridge);
    auto for_links = 2 * guns * info(Gear::gun_tap).cost;
    if (needs_bridge) for_links += info(Gear::bridge).cost;
    if (for_links > 0) level_.charges = static_cast<int>(for_links + panes * info(Gear::glass_cutter).cost);
  }

  void add_rooms() {
    std::vector<Business::RoomStyle> styles = random_.shuffled(business_.rooms);
    std::ranges::copy(random_.shuffled(businesses_.back_rooms), std::back_inserter(styles));
    styles.resize(layout_.rooms.size() - 1);
    styles = random_.shuffled(styles);
    for (const Room& room : layout_.rooms) {
      const bool is_strongroom = &room == route_.strongroom;
      const auto [style, name] = is_strongroom ? business_.strongroom : styles.back();
      if (!is_strongroom) styles.pop_back();
      const auto edge = [&](Facing side) {
        return room.in_from(side, layout_.is_at_end(room, side) ? wall_thickness / 2 : 0);
      };
      Thing& thing = level_.things.emplace_back(make_thing(
          Kind::room,
          Box{{edge(Facing::left), room.floor()}, {edge(Facing::right), room.floor() + room_height}}));
      std::tie(thing.style, thing.name) = std::pair{style, name};
    }
  }

  /// Wherever it is clear of all else, and at one end if it can be. Returns whether there was anywhere.
  bool stand(Thing thing, float from, float to, float floor) {
    for (const bool is_ends_only : {true, false}) {
      const float width = catalogue_.outline(thing).width();
      std::vector<float> places;
      for (int metre = 0; static_cast<float>(metre) + width <= to - from; ++metre)
        places.push_back(from + static_cast<float>(metre) + width / 2);
      if (is_ends_only && places.size() > 2) places = {places.front(), places.back()};
      for (const float x : random_.shuffled(places)) {
        thing.at = to_pair({std::round(x * 10) / 10, floor});
        const Box box = catalogue_.outline(thing).grown({0.3F, 0.1F});
        const auto is_in_the_way = [&](const Thing& other) {
          return catalogue_.outline(other).overlaps(box);
        };
        if (box.high.y > layout_.size.y || std::ranges::any_of(layout_.things, is_in_the_way)) continue;
        layout_.add(std::move(thing));
        return true;
      }
    }
    return false;
  }

  /// The stretches of roof, but for the highest.
  std::vector<Box> terraces() const {
    std::vector<Box> found;
    for (int number = 0; number + 1 < layout_.storey_count(); ++number) {
      const Box below = layout_.storey(number);
      const Box above = layout_.storey(number + 1);
      for (const auto& [from, to] : {std::pair{below.low.x, above.low.x}, {above.high.x, below.high.x}}) {
        if (to > from) found.push_back({{from, below.high.y}, {to, below.high.y}});
      }
    }
    return found;
  }

  /// As many as fit side by side, apart from any that would cover a skylight or a hole.
  void line_with(const std::string& art, const Box& roof) {
    const float width = catalogue_.props.at(art).size.x;
    const auto count = static_cast<int>(roof.width() / width);
    for (int index = 0; index < count; ++index) {
      const Vec2 at{roof.centre().x + width * (static_cast<float>(index) - static_cast<float>(count - 1) / 2),
                    roof.high.y};
      const auto is_under_it = [&](const Thing& thing) {
        return (is_slab(thing.kind) || has_trait(thing.kind, Emission::pull)) &&
               distance(at, bounds(thing)) < width / 2;
      };
      if (std::ranges::none_of(layout_.things, is_under_it)) add_decor(art, at);
    }
  }

  void add_outdoor_props() {
    const Box top = layout_.storey(layout_.storey_count() - 1);
    Thing sign = make_thing(Kind::sign, Vec2{});
    sign.style = random_.pick(neon_colours);
    const auto can_stand = [&](const std::string& words) {
      sign.text = upper_case(with_owner(words));
      return sign.text.size() <= longest_sign && stand(sign, top.low.x, top.high.x, top.high.y);
    };
    if (std::ranges::none_of(random_.shuffled(business_.signs), can_stand)) throw DoesNotFit{};
    Thing prop = make_thing(Kind::decor, Vec2{});
    prop.art = random_.pick(business_.roof);
    stand(prop, top.low.x, top.high.x, top.high.y);
    const std::string trim = random_.pick(business_.trims);
    for (const Box& terrace : terraces()) line_with(trim, terrace);
    const Room& chosen = layout_.street(random_.pick(every<Facing>()));
    for (const Room& street : layout_.streets) {
      prop.art = random_.pick(business_.street);
      if (&street == &chosen || street.storey > 0)
        stand(prop, street.left + 0.5F, street.right - 0.5F, street.floor());
    }
    for (const Box& neighbour : layout_.neighbours) {
      for (int storey = 0; storey < static_cast<int>(neighbour.height() / storey_height); ++storey)
        add_decor(
            random_.pick(windows),
            {neighbour.centre().x, neighbour.low.y + static_cast<float>(storey) * storey_height + 1.6F});
    }
    // A room with no way in would look like a mistake, so it has a door in its back wall.
    for (Room& room : layout_.rooms) {
      if (room.zone == Room::sealed) stand_door_in(room);
    }
  }

  void stand_door_in(const Room& room) {
    Thing door = make_thing(Kind::decor, Vec2{});
    door.art = "fire-door";
    stand(door, room.left + 0.6F, room.right - 0.6F, room.floor());
  }

  Level furnished() {
    Draft draft = Draft::of(level_);
    const Selection props = draft.all([](const Thing& thing) { return thing.kind == Kind::decor; });
    std::vector<Vec2> places;
    for (const Room& room : layout_.rooms) places.push_back({room.middle(), room.floor() + 1});
    for (const Room& street : layout_.streets) {
      // Furnish would take a raised one for a roof.
      if (street.storey == 0) places.push_back({street.middle(), 1});
    }
    const Box top = layout_.storey(layout_.storey_count() - 1);
    if (random_.one_in(3)) places.push_back({top.centre().x, top.high.y + 1});
    const auto take = static_cast<unsigned>(random_.below(1000));
    for (const Vec2 place : places) furnish(draft, catalogue_, place, take, props);
    return draft.level;
  }

  BuildingLayout& layout_;
  const Route& route_;
  const Catalogue& catalogue_;
  const Businesses& businesses_;
  Random& random_;
  const Business& business_;
  const Business::Loot& loot_;
  Weather weather_;
  std::string owner_;
  Level level_;
};

}  // namespace

Level dress(BuildingLayout& layout, const Route& route, const Chains& chains, const GeneratorAssets& assets,
            std::uint64_t seed) {
  return Dresser(layout, route, assets, seed).dress(chains);
}

}  // namespace story
