// The wiring view's legend, and its cards for a notice and for the thing that is pointed at.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "hud_parts.hpp"
#include "story/base/text.hpp"
#include "story/ui/badges.hpp"
#include "story/ui/descriptions.hpp"

namespace story {
namespace {

struct CardText {
  std::string text;
  Colour colour = palette::text;
};

struct DeviceCard {
  std::string title;
  Colour colour = palette::text;
  std::vector<CardText> paragraphs;  // The most important first, since the last may not fit.
};

void draw_node_sample(const Ui& ui, Painter& painter, Vec2 centre, int circuit, WiringRole role,
                      Colour colour) {
  const Box box = Box::around(centre, {9, 9});
  const bool is_fixed = role == WiringRole::fixed;
  const std::string shape = "icons/circuit-" + (is_fixed ? "fixed" : std::to_string(circuit));
  draw_art(ui, painter, role == WiringRole::locked ? shape + "-rim" : shape, box,
           is_fixed ? Colour::hex(0x66748f) : colour);
  if (role == WiringRole::locked)
    draw_art(ui, painter, "icons/locked", Box::around(centre + Vec2{6, 4}, {6, 6}));
}

std::string rule_of(const Site& site, Entity device) {
  const Thing& thing = site.stage.thing(device);
  if (has_trait(thing.kind, Response::delay)) return describe_delay(site, device);
  if (site.stage.is_guard(device) && site.world.guards[device].condition != Condition::awake)
    return "He is down, so his gun passes a pulse on without firing.";
  if (thing.swing) return "A pulse opens or shuts it. It knocks out a guard as it swings.";
  if (thing.handle) return "A pulse opens or shuts it, and so does anyone's hand.";
  return std::string(info(thing.kind).help);
}

CardText standing_of(const HudFrame& frame, Entity device) {
  const Site site = frame.run.site();
  const std::optional<LinkRefusal> refusal = refusal_of_link(site, frame.run.self(), {device});
  if (refusal == LinkRefusal::locked)
    return {"Locked: tap the box of " + circuit_name(site.stage.level(), site.stage.thing(device).circuit),
            palette::caution};
  if (refusal) return {std::string(explain(*refusal)), palette::muted};
  if (frame.shot.wiring && frame.shot.wiring->source == device)
    return {"Now choose where its pulse goes", palette::selected};
  if (frame.nodes->role(device) == WiringRole::idle)
    return {"Nothing on its circuit could set it off", palette::muted};
  return {site.world.devices[device].links.first.to == Entity::none ? "It can be linked"
                                                                    : "It can be linked elsewhere, or cut",
          palette::selected};
}

std::string_view words_for(Carrier carrier) {
  constexpr std::array<std::string_view, 3> words{"by light", "by noise", "by a guard"};
  return words[static_cast<std::size_t>(carrier)];
}

/// Its nearest neighbours each way. The trace on the map has the rest.
void add_neighbours(DeviceCard& card, const HudFrame& frame, Entity device) {
  const Site site = frame.run.site();
  std::vector<std::string> from;
  std::vector<std::string> to;
  const auto add = [&](Entity first, Entity second, const std::string& how) {
    if (second == device) from.push_back(noun_for(site.stage.thing(first)) + how);
    if (first == device) to.push_back(noun_for(site.stage.thing(second)) + how);
  };
  for (const auto& [entity, state] : site.world.devices) {
    for (const Link& link : state.links.both()) {
      if (link.to != Entity::none) add(entity, link.to, "");
    }
  }
  if (frame.shot.trace != nullptr) {
    for (const Influence& influence : frame.shot.trace->influences)
      add(influence.from, influence.to, fmt::format(" ({})", words_for(influence.carrier)));
  }
  if (!to.empty())
    card.paragraphs.push_back({fmt::format("To: {}", fmt::join(to, ", ")), palette::lamplight});
  if (!from.empty())
    card.paragraphs.push_back({fmt::format("From: {}", fmt::join(from, ", ")), palette::lamplight});
}

DeviceCard card_for_link(const HudFrame& frame, Rewire link) {
  const Site site = frame.run.site();
  const Entity self = frame.run.self();
  DeviceCard card{
      "Link to " + noun_for(site.stage.thing(link.to)), palette::text, {{rule_of(site, link.to)}}};
  if (const auto refusal = refusal_of_link(site, self, link)) {
    card.paragraphs.push_back({std::string(explain(*refusal)), palette::danger});
    return card;
  }
  const Links& links = site.world.devices[link.from].links;
  std::string effect = links.both()[most_links(site.stage.kind(link.from)) - 1].to != Entity::none
                           ? "Replaces the old link"
                           : "Makes a new link";
  const LinkCost cost = cost_of_link(site, self, link);
  if (cost.live) effect = "Shocks the next to touch it";
  if (cost.charges > 0)
    effect += fmt::format(", for {} of your {} charges", cost.charges, site.world.pockets[self].charges);
  card.paragraphs.push_back({effect, palette::selected});
  return card;
}

DeviceCard card_for_device(const HudFrame& frame, Entity device) {
  const Thing& thing = frame.run.stage->thing(device);
  DeviceCard card{noun_for(thing),
                  thing.fixed ? fixed_style.colour : style_of_circuit(thing.circuit).colour,
                  {{rule_of(frame.run.site(), device)}, standing_of(frame, device)}};
  add_neighbours(card, frame, device);
  return card;
}

/// What is pointed at that has no node to link: a guard, a hook, a crate and so on.
Entity plain_thing_at(const HudFrame& frame, Vec2 place) {
  const Site site = frame.run.site();
  const auto is_there = [&](Entity thing) { return site.box(thing).grown(0.3F).contains(place); };
  for (const auto& [entity, body] : site.world.bodies) {
    const bool is_worn = site.stage.is(entity, Physics::pack) && site.wearer_of(entity) != Entity::none;
    if (site.is_present(entity) && !site.stage.is_self(entity) && !is_worn && is_there(entity)) return entity;
  }
  for (const auto& [thing, node] : frame.nodes->places()) {
    if (!site.stage.info(thing).device && is_there(thing)) return thing;
  }
  return Entity::none;
}

DeviceCard card_for_plain_thing(const Site& site, Entity entity) {
  const Thing& thing = site.stage.thing(entity);
  if (!site.stage.is_guard(entity))
    return {noun_for(thing), palette::text, {{std::string(info(thing.kind).help)}}};
  return {noun_for(thing),
          palette::text,
          {{std::string(info(thing.rank).help)}, {describe_duty(site, entity), palette::lamplight}}};
}

std::optional<DeviceCard> card_at_cursor(const HudFrame& frame) {
  const WiringCursor cursor = frame.shot.wiring.value_or(WiringCursor{});
  if (cursor.source != Entity::none) {
    const bool is_linking = cursor.hovered != Entity::none && cursor.hovered != cursor.source;
    return is_linking ? card_for_link(frame, {cursor.source, cursor.hovered})
                      : card_for_device(frame, cursor.source);
  }
  if (cursor.hovered != Entity::none) return card_for_device(frame, cursor.hovered);
  const Entity thing = plain_thing_at(frame, cursor.pointer);
  return thing == Entity::none ? std::nullopt : std::optional(card_for_plain_thing(frame.run.site(), thing));
}

void draw_node_key(const Ui& ui, Painter& painter, const Box& box) {
  const Box rows = draw_dock_card(ui, box, "What is shown");
  const float line = ui.line_height(Face::note);
  const float half = rows.width() / 2;
  Vec2 pen = rows.low + Vec2{9, line / 2};
  const auto caption = [&](std::string_view words) {
    ui.text(pen + Vec2{18, 0}, words, {Face::note, palette::muted});
    pen.y += line;
    if (pen.y > rows.high.y) pen = rows.low + Vec2{half + 9, line / 2};
  };
  for (const auto& [role, words] : {std::pair{WiringRole::linkable, "Filled: can be linked"},
                                    {WiringRole::locked, "Locked: find its key"},
                                    {WiringRole::fixed, "Fixed: no rewiring"}}) {
    draw_node_sample(ui, painter, pen, 1, role, palette::text);
    caption(words);
  }
  for (const auto& [colour, words] :
       {std::pair{palette::barrier, "Opens only on a pulse"}, {palette::shaft, "Opens by hand too"}}) {
    ui.fill(Box::around(pen, {2, 7}), colour);
    caption(words);
  }
  ui.fill(Box::around(pen, {7, 5}), palette::sight.faded(0.5F));
  caption("You would be seen");
  draw_art(ui, painter, "rooms/slick", Box::around(pen, {7, 7}), Colour::hex(0x98a4c4));
  caption("Too slick to climb");
  ui.fill(Box::around(pen, {7, 7}), palette::magnet.faded(0.45F));
  caption("Magnet: no jumping");
}

}  // namespace

Box draw_dock_card(const Ui& ui, const Box& box, std::string_view title, Colour colour) {
  ui.panel(box, palette::card.faded(0.7F), palette::border.faded(0.7F), 6);
  ui.text_within(box.low + Vec2{10, 14}, upper_case(title), box.width() - 20, {Face::label, colour});
  return {box.low + Vec2{10, 26}, box.high - Vec2{10, 4}};
}

void draw_circuit_legend(const Ui& ui, Painter& painter, const Box& box, const HudFrame& frame) {
  const Site site = frame.run.site();
  const Box rows = draw_dock_card(ui, box, "Circuits");
  if (std::ranges::any_of(useful_gear(site), [](Gear gear) { return info(gear).cost > 0; }))
    ui.text({rows.high.x, box.low.y + 14},
            fmt::format("Charges: {}", site.world.pockets[frame.run.self()].charges),
            {Face::key, palette::text, Align::right});

  std::set<int> circuits;
  for (const auto& [device, state] : site.world.devices) {
    const WiringRole role = frame.nodes->role(device);
    if (role > WiringRole::fixed && !site.stage.is(device, Wiring::any_circuit))
      circuits.insert(site.stage.thing(device).circuit);
  }
  const float line = ui.line_height(Face::note);
  Vec2 pen = rows.low + Vec2{9, line / 2};
  if (circuits.empty()) {
    ui.text(pen - Vec2{9, 0}, "Nothing can be rewired", {Face::note, palette::muted});
    return;
  }
  for (const int circuit : circuits) {
    const bool is_open = !is_locked(site, circuit);
    draw_node_sample(ui, painter, pen, circuit, is_open ? WiringRole::linkable : WiringRole::locked,
                     style_of_circuit(circuit).colour);
    const float state_width = ui.text({rows.high.x, pen.y}, is_open ? "linkable" : "locked",
                                      {Face::note, is_open ? palette::text : palette::muted, Align::right});
    ui.text_within(pen + Vec2{18, 0}, circuit_name(site.stage.level(), circuit),
                   rows.width() - 35 - state_width, {Face::note, style_of_circuit(circuit).colour});
    pen.y += line;
  }
  const auto is_linkable = [&](Entity device) { return frame.nodes->role(device) == WiringRole::linkable; };
  if (pen.y > rows.high.y || std::ranges::none_of(site.stage.all(Wiring::any_circuit), is_linkable)) return;
  draw_node_sample(ui, painter, pen, 1, WiringRole::linkable, any_circuit_style.colour);
  ui.text(pen + Vec2{18, 0}, "Joins any circuit", {Face::note});
}

void draw_notice_card(const Ui& ui, const Box& box, const Notice& notice) {
  const Box rows =
      draw_dock_card(ui, box, "Notice", notice.is_trouble ? palette::caution : palette::selected);
  const float line = ui.line_height(Face::note);
  Vec2 pen = rows.low + Vec2{0, line / 2};
  for (const std::string& text : ui.wrapped(notice.text, Face::note, rows.width(),
                                            static_cast<std::size_t>(rows.height() / line + 0.01F))) {
    ui.text(pen, text, {Face::note});
    pen.y += line;
  }
}

void draw_device_card(const Ui& ui, Painter& painter, const Box& box, const HudFrame& frame) {
  const std::optional<DeviceCard> pointed_at = card_at_cursor(frame);
  if (!pointed_at) return draw_node_key(ui, painter, box);
  const DeviceCard& card = *pointed_at;

  const Box rows = draw_dock_card(ui, box, card.title, card.colour);
  const float line = ui.line_height(Face::note);
  auto left = static_cast<std::size_t>(rows.height() / line + 0.01F);
  Vec2 pen = rows.low + Vec2{0, line / 2};
  for (std::size_t index = 0; index < card.paragraphs.size() && left > 0; ++index) {
    // Each later paragraph keeps one line.
    const std::size_t later = std::min(card.paragraphs.size() - index - 1, left - 1);
    for (const std::string& text :
         ui.wrapped(card.paragraphs[index].text, Face::note, rows.width(), left - later)) {
      ui.text(pen, text, {Face::note, card.paragraphs[index].colour});
      pen.y += line;
      --left;
    }
  }
}

}  // namespace story
