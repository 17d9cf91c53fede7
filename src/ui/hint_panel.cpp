#include "story/ui/hint_panel.hpp"

#include <fmt/format.h>

#include "story/base/text.hpp"
#include "story/sim/names.hpp"
#include "story/ui/descriptions.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

std::string the(const Run& run, Entity thing) {
  if (run.stage->is_self(thing)) return "your other self";
  return name_in_sentence(*run.stage, thing);
}

std::string describe_use(const Hint& hint, const Run& run) {
  const std::string thing = the(run, hint.thing);
  switch (hint.use) {
    case Use::press: return "press " + thing;
    case Use::hack: return "hack " + thing;
    case Use::tap: return fmt::format("tap {}, to unlock its circuit", thing);
    case Use::take_prize: return "take " + thing;
    case Use::take_pack: return "pick up the pack from here";
    case Use::hand_over_pack: return "hand your pack to " + thing;
    case Use::climb_on: return "climb on " + thing;
    case Use::kick: return "kick down " + thing;
    default: return "try the handle of " + thing;
  }
}

std::string describe_action(const Hint& hint, const Run& run) {
  const auto device = [&](Entity thing) {
    return the(run, thing) + (run.stage->is(thing, Wiring::gun) ? "'s gun" : "");
  };
  switch (hint.action) {
    case HintAction::obstacle: return the(run, hint.thing) + " is in the way";
    case HintAction::key_thing:
      return fmt::format("to get past {}, think about {}", the(run, hint.obstacle), device(hint.thing));
    case HintAction::clue: return run.stage->thing(hint.thing).clue;
    case HintAction::link: return fmt::format("link {} to {}", device(hint.thing), device(hint.other));
    case HintAction::cut: return "cut the link from " + device(hint.thing);
    case HintAction::use: return describe_use(hint, run);
    case HintAction::tackle: return "pounce on " + the(run, hint.thing);
    case HintAction::break_in: return "pounce through the glass";
    case HintAction::hold_up: return fmt::format("hold {} at gunpoint", the(run, hint.thing));
    case HintAction::shoot: return "fire the pistol at this spot";
    case HintAction::toss: return "throw a clacker here";
    case HintAction::lose_pack: return "fall past the hook, and let it take your pack";
    case HintAction::land_hard:
      return fmt::format("land here from a height, for {} to hear", the(run, hint.thing));
    case HintAction::be_seen: return fmt::format("let {} catch sight of you here", the(run, hint.thing));
    case HintAction::stay: return "go this way, stay there, and change self";
    case HintAction::leave: break;
  }
  return "leave by the exit";
}

}  // namespace

std::string describe_hint(const Hint& hint, const Run& run) {
  if (hint.action == HintAction::clue) return describe_action(hint, run);
  const std::string as_whom =
      hint.self == run.played || hint.names_a_thing() ? "" : fmt::format("as self {}, ", hint.self + 1);
  return capitalised(as_whom + describe_action(hint, run) + ".");
}

std::string describe_dead_end(const DeadEnd& dead_end) {
  if (dead_end.since == Tick{}) return fmt::format("This level cannot be won: {}.", dead_end.because);
  return fmt::format("Rewind to before {}. This run can no longer be won: {}.", clock_text(dead_end.since),
                     dead_end.because);
}

void HintPanel::reveal_next(const Run& run, const Path& level_file) {
  const bool was_showing = std::exchange(is_showing_, true);
  if (std::exchange(stage_, run.stage) != run.stage) {
    hints_.clear();
    dead_end_check_ = {};
    search_.emplace(run, level_file);
  }
  if (was_showing && dead_end_) return;
  dead_end_.reset();
  if (!dead_end_check_)
    dead_end_check_ = Task<std::optional<DeadEnd>>(
        [run](const Cancelled& cancelled) { return find_dead_end(run, cancelled); });
  shown_ = next_hint(hints_, shown_ + (was_showing ? 1 : 0), run.site());
  if (shown_ >= hints_.size()) shown_ = next_hint(hints_, 0, run.site());
}

bool HintPanel::hide() { return std::exchange(is_showing_, false); }

void HintPanel::update(const Run& run) {
  if (std::optional<std::vector<Hint>> found = search_ ? search_->poll() : std::nullopt) {
    hints_ = std::move(*found);
    search_.reset();
    shown_ = next_hint(hints_, 0, run.site());
  }
  if (dead_end_check_.is_ready()) dead_end_ = dead_end_check_.take();
  const bool is_rewound = dead_end_ && run.world.tick < dead_end_->since;
  is_showing_ = is_showing_ && stage_ == run.stage && !is_rewound;
  if (!is_showing_) return;
  heading_ = "Hint";
  if (dead_end_) {
    words_ = describe_dead_end(*dead_end_);
    return;
  }
  words_ = search_ ? "Thinking it over. You can play on meanwhile."
                   : "The solver found no way to win in a minute. There may still be one.";
  if (hints_.empty()) return;
  is_showing_ = shown_ < hints_.size() && next_hint(hints_, shown_, run.site()) == shown_;
  if (!is_showing_) return;
  heading_ = fmt::format("Hint {} of {}", shown_ + 1, hints_.size());
  words_ = describe_hint(hints_[shown_], run);
}

void HintPanel::draw_marks(const Ui& ui, const Shot& shot, const NodeLayout* nodes, const Box& area) const {
  if (!is_showing_ || hints_.empty() || dead_end_) return;
  const Hint& hint = hints_[shown_];
  const auto mark = [&](Entity thing, Vec2 place) {
    if (nodes != nullptr && nodes->places().contains(thing)) place = nodes->place(thing);
    const Vec2 at = area.grown(-26).nearest_to(ui.over(shot.camera, place));
    ui.ring(at, 22, palette::night.faded(0.7F), 5);
    ui.ring(at, 22, palette::caution, 2.5F);
    return at;
  };
  std::optional<Vec2> last;
  for (const Vec2 feet : hint.way) {
    const Vec2 at = ui.over(shot.camera, feet + Vec2{0, 0.85F});
    if (last && length(at - *last) <= 13) continue;
    ui.disc(*(last = at), 3.4F, palette::night.faded(0.7F));
    ui.disc(at, 2, palette::caution);
  }
  const Vec2 from = mark(hint.thing, hint.names_a_thing() ? shot.site.box(hint.thing).centre() : hint.place);
  if (hint.other == Entity::none) return;
  const Vec2 to = mark(hint.other, shot.site.box(hint.other).centre());
  const Vec2 way = normalised(to - from);
  const Vec2 tip = to - way * 26;
  if (length(to - from) < 60) return;
  ui.line(std::array{from + way * 22, tip}, palette::caution, 2);
  ui.chevron(tip, way, palette::caution, 7, 2);
}

Box HintPanel::draw_card(const Ui& ui, Vec2 top_right) const {
  if (!is_showing_) return {top_right, top_right};
  constexpr std::size_t most_lines = 10;
  const std::vector<std::string> lines = ui.wrapped(words_, Face::body, 300, most_lines);
  const Box card = Box::at(top_right - Vec2{319, 0},
                           {328, 70 + ui.line_height(Face::body) * static_cast<float>(lines.size())});
  ui.panel(card, palette::card.faded(0.94F), palette::caution);
  Vec2 pen = card.low + Vec2{14, 18};
  ui.label(pen, heading_, palette::caution);
  for (const std::string& line : lines) ui.text(pen += Vec2{0, ui.line_height(Face::body)}, line);
  pen.y += 30;
  const std::string_view next = shown_ + 1 < hints_.size() ? "Next" : "From the top";
  for (const auto& [action, label] :
       {std::pair{Action::hint, hints_.empty() || dead_end_ ? "" : next}, {Action::back, "Hide"}}) {
    if (label.empty() || ui.input().key_name(action).empty()) continue;
    pen.x += draw_key(ui, pen, ui.input().key_name(action)) + 8;
    pen.x += ui.text(pen, label, {Face::note, palette::muted}) + 18;
  }
  return card;
}

bool HintPanel::draw_line(const Ui& ui, const Box& box) const {
  if (is_showing_)
    ui.text_within(box.centre() + Vec2{0, 1}, heading_ + ": " + words_, box.width(),
                   {Face::body, palette::caution, Align::centre});
  return is_showing_;
}

}  // namespace story
