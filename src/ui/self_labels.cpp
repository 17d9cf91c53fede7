// Labels on what is happening around the played self: what it could use, who has seen it, and what a laptop
// says.

#include "hud_parts.hpp"
#include "story/sim/sight.hpp"
#include "story/sim/tuning.hpp"

namespace story {
namespace {

constexpr Tick sighting_shown_for = 2.5_s;

std::string_view verb_for(Use use) {
  switch (use) {
    case Use::press: return "Press";
    case Use::hack: return "Hack";
    case Use::take_prize: return "Take";
    case Use::take_pack: return "Take the pack";
    case Use::hand_over_pack: return "Hand over the pack";
    case Use::climb_on: return "Climb on";
    case Use::read: return "Read";
    case Use::tap: return "Tap the circuit";
    case Use::turn_handle: return "Turn the handle";
    case Use::kick: return "Kick it down";
    case Use::take_stairs: return "Take the stairs";
    case Use::call_lift: return "Call the lift";
    case Use::enter_lift: return "Step in";
    case Use::send_lift: return "Go";
    case Use::leave_lift: return "Step out";
  }
  return {};
}

void draw_key_bubble(LabelLayout& labels, const Box& anchor, Action action, std::string_view words) {
  const Ui& ui = labels.ui();
  const std::string key = ui.input().key_name(action);
  const std::optional<Box> box =
      labels.place({width_of_key(ui, key) + ui.width_of(words, Face::note) + 18, 28}, anchor, 100);
  if (!box) return;
  ui.fill(*box, palette::card.faded(0.9F), 8);
  const float key_width = draw_key(ui, {box->low.x + 3, box->centre().y}, key);
  ui.text({box->low.x + key_width + 9, box->centre().y}, words, {Face::note});
}

}  // namespace

void draw_action_prompt(LabelLayout& labels, const HudFrame& frame) {
  const Run& run = frame.run;
  const Site site = run.site();
  const Self& self = run.world.selves[run.self()];
  const Box body = labels.to_ui(Box::standing(frame.shot.place_of(run.self()), {0.6F, 2}));
  if (!labels.shows(body)) return;
  if (self.stance == Stance::pinning && run.world.guards[self.target].condition == Condition::pinned) {
    if (frame.nodes == nullptr) draw_key_bubble(labels, body, Action::pounce, "Punch");
    return;
  }
  if (self.stance == Stance::hacking) {
    const std::optional<Box> frame_box = labels.place({52, 10}, body, 60);
    if (!frame_box) return;
    const Box bar = frame_box->grown(-2);
    const float done = std::clamp(
        frame.shot.since(self.since) / static_cast<float>(tuning::hack_time.seconds()), 0.0F, 1.0F);
    labels.ui().panel(*frame_box, palette::card, palette::border, 4);
    return labels.ui().fill({bar.low, {mix(bar.low.x, bar.high.x, done), bar.high.y}}, palette::selected, 2);
  }
  const Entity target = nearest_usable(site, run.self());
  if (const std::optional<Use> use = use_of(site, run.self(), target)) {
    const Box thing = anchor_of(labels, frame, target);
    draw_key_bubble(labels, {{thing.low.x, std::min(thing.low.y, body.low.y)}, {thing.high.x, body.high.y}},
                    Action::use, verb_for(*use));
  }
  if (frame.nodes != nullptr) return;
  for (const auto& [way, action, word] : {std::tuple{1, Action::up, "Up"}, {-1, Action::down, "Down"}}) {
    const Entity landing = next_landing(site, run.self(), way);
    if (landing == Entity::none) continue;
    const Box door = labels.to_ui(site.box(landing));
    draw_key_bubble(labels, labels.shows(door) ? door : body, action, word);
    labels.ui().outline(door.grown(3), palette::text.faded(0.8F), 4, 1.6F);
  }
}

void draw_sightings(LabelLayout& labels, const HudFrame& frame) {
  const Site site = frame.run.site();
  const std::vector<Mark>& marks = frame.history.timeline_index().marks;
  std::set<Entity> shown;
  for (auto mark = std::ranges::upper_bound(marks, site.world.tick, {}, &Mark::tick);
       mark != marks.begin();) {
    const Tick age = site.world.tick - (--mark)->tick;
    if (age >= sighting_shown_for) break;
    if (mark->kind != MarkKind::seen || !shown.insert(mark->by).second) continue;
    const float opacity = std::min(static_cast<float>((sighting_shown_for - age).seconds()), 1.0F);
    const Vec2 spot = labels.to_ui(mark->at);
    labels.ui().line(std::array{labels.to_ui(eye_of(site, mark->by).at), spot},
                     palette::danger.faded(0.8F * opacity), 1.2F);
    labels.ui().ring(spot, 6, palette::danger.faded(opacity), 1.6F);
    const std::string who = mark->self == frame.run.played ? "you" : "self " + std::to_string(mark->self + 1);
    labels.draw(anchor_of(labels, frame, mark->by),
                {.text = "Saw " + who, .colour = palette::danger, .is_solid = true, .opacity = opacity});
  }
}

void draw_laptop_text(LabelLayout& labels, const HudFrame& frame) {
  const Ui& ui = labels.ui();
  const Run& run = frame.run;
  const float width = 340 * ui.text_size();
  for (const Entity laptop : run.stage->all(Usable::read)) {
    const Box& place = run.stage->box(laptop);
    if (!run.world.usages[laptop].used || distance(place, run.site().box(run.self())) > 1) continue;
    const std::string& typed = run.stage->thing(laptop).text;
    const std::string text = typed.empty() ? "Nothing but a game of patience." : typed;
    const float line = ui.line_height(Face::body);
    const Vec2 size{width, 22 + line * static_cast<float>(ui.wrapped(text, Face::body, width - 28).size())};
    // The player has asked for it, so it shows even where nowhere is clear.
    const Box anchor = labels.to_ui(place.swept({0, 1.2F}).grown({1, 0}));
    const Box box = labels.place(size, anchor, 260).value_or(Box::around(ui.size() / 2, size / 2));
    ui.panel(box, palette::card.faded(0.96F), Colour::hex(0x4db0ff));
    ui.paragraph(box.low + Vec2{14, 11 + line / 2}, text, width - 28);
    return;
  }
}

}  // namespace story
