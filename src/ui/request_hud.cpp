// The client's request in play: each of its terms, and how it stands.

#include <fmt/format.h>

#include "hud_parts.hpp"
#include "story/base/text.hpp"

namespace story {
namespace {

enum class TermState { open, met, lost };

struct Term {
  std::string text;
  TermState state = TermState::open;
};

struct MeasureWords {
  std::string_view none;
  std::string_view count;
};

MeasureWords words_for(Measure measure) {
  switch (measure) {
    case Measure::knocked_out: return {"No knock-outs", "Knock-outs"};
    case Measure::killed: return {"Nobody killed", "Killed"};
    case Measure::witnesses: return {"No witnesses", "Witnesses"};
    case Measure::loud_noises: return {"No loud noises", "Loud noises"};
    case Measure::laptops_read: return {"No laptops read", "Laptops read"};
    case Measure::selves_lost: return {"No self lost", "Selves lost"};
    case Measure::seconds: break;
  }
  return {"No time", "Seconds"};
}

std::vector<Term> terms_of(const Request& request, const Site& site) {
  const Rating rating = rating_of(site);
  std::vector<Term> terms;
  const auto add = [&](Measure measure, std::string text, bool is_reached) {
    const TermState otherwise = is_reached ? TermState::met : TermState::open;
    terms.push_back({std::move(text), request.is_lost_on(measure, site) ? TermState::lost : otherwise});
  };
  for (const auto& [measure, most] : request.most) {
    const MeasureWords words = words_for(measure);
    const std::string limit =
        most == 0 ? std::string(words.none) : fmt::format("{}: at most {}", words.count, most);
    add(measure, measure == Measure::seconds ? "Out by " + clock_text(Tick::from_seconds(most)) : limit,
        false);
  }
  for (const auto& [measure, least] : request.least)
    add(measure, fmt::format("{}: {:.0f} of {} wanted", words_for(measure).count, rating[measure], least),
        rating[measure] >= least);
  return terms;
}

}  // namespace

std::string lost_term(const Request& request, const Site& site) {
  const std::vector<Term> terms = terms_of(request, site);
  const auto lost = std::ranges::find(terms, TermState::lost, &Term::state);
  return lost == terms.end() ? "" : lost->text;
}

Box draw_request(const Ui& ui, Vec2 top_left, const Request& request, const Site& site) {
  constexpr float mark_width = 16;
  const std::vector<Term> terms = terms_of(request, site);
  const bool is_lost = std::ranges::count(terms, TermState::lost, &Term::state) > 0;
  const std::string_view title = is_lost ? "REQUEST LOST" : "REQUEST";
  const float line = ui.line_height(Face::note);
  float width = ui.width_of(title, Face::label);
  for (const Term& term : terms) width = std::max(width, mark_width + ui.width_of(term.text, Face::note));
  const Box backing =
      draw_backing(ui, Box::at(top_left + Vec2{0, 4}, {width, line * static_cast<float>(terms.size() + 1)}));

  Vec2 pen = top_left + Vec2{0, 4 + line / 2};
  ui.label(pen, title, is_lost ? palette::danger : palette::caution);
  for (const Term& term : terms) {
    pen.y += line;
    const Vec2 mark = pen + Vec2{5, 0};
    if (term.state == TermState::lost) ui.cross(mark, 4, palette::danger, 2);
    if (term.state == TermState::met)
      ui.line(std::array{mark + Vec2{-4, 0}, mark + Vec2{-1, 4}, mark + Vec2{5, -5}}, palette::exit, 2);
    if (term.state == TermState::open) ui.ring(mark, 4, palette::muted, 1.4F);
    const Colour otherwise = is_lost ? palette::muted : palette::text;
    ui.text(pen + Vec2{mark_width, 0}, term.text,
            {Face::note, term.state == TermState::lost ? palette::danger : otherwise});
  }
  return backing;
}

}  // namespace story
