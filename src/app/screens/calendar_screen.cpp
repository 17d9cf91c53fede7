// A month of days' jobs, with the player's results.

#include <fmt/format.h>

#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "story/base/text.hpp"
#include "story/pilot/par.hpp"
#include "story/ui/clipboard.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

using std::chrono::days;
using std::chrono::sys_days;

constexpr Date first_day = std::chrono::year(2020) / 1 / 1;
constexpr int week = 7;
constexpr Vec2 pitch{104, 78};
constexpr std::array month_names{"January", "February", "March",     "April",   "May",      "June",
                                 "July",    "August",   "September", "October", "November", "December"};

std::string_view month_name(Date date) { return month_names[static_cast<unsigned>(date.month()) - 1]; }

class CalendarScreen : public MenuScreen {
 public:
  CalendarScreen(Game& game, Date selected) : MenuScreen(game, "Tonight's job") { select(selected); }

  void frame(float /*elapsed*/) override {
    backdrop_.draw_still(game_);
    const Box page = Box::around(ui_.size() / 2, {560, 290}).moved({0, -16});
    select(sys_days(selected_) + days(input_.way_typed(Action::left, Action::right) +
                                      week * (input_.way_typed(Action::up, Action::down) - input_.wheel())));
    draw_heading(page);
    const bool is_chosen = draw_month(page.low + Vec2{0, 96});
    draw_day({page.low.x + week * pitch.x + 36, page.low.y + 112}, page.width() - week * pitch.x - 36);

    std::vector<Prompt> prompts{
        {Action::confirm, "Play"}, {Action::copy_link, "Copy as a link"}, {Action::back, "Back"}};
    if (win_of(selected_) != nullptr) prompts.insert(prompts.begin() + 1, {Action::more, "Copy your result"});
    const std::optional<Action> action = draw_prompts(ui_, {page.low.x, ui_.prompt_line()}, prompts);
    if (action == Action::back) game_.go(title_screen(game_));
    if (action == Action::copy_link) copy_web_link(game_, [&] { return web_link_to(selected_); });
    if (action == Action::more) game_.try_to([&] { copy_best(); });
    if (action == Action::confirm || is_chosen)
      game_.try_to_go([&] { return start_days_job(game_, selected_); });
  }

 private:
  void select(Date date) { selected_ = std::max(std::min(date, today()), first_day); }

  const Progress::Win* win_of(Date date) const {
    const auto found = game_.progress.wins.find(job_id(Recipe::of_day(date)));
    return found == game_.progress.wins.end() ? nullptr : &found->second;
  }

  static Score score_in(const Progress::Win& win) {
    return {win.best_time, win.fewest_links.value_or(0), win.fewest_selves.value_or(1)};
  }

  void copy_best() const {
    const Path file = game_.jobs.file_of(job_id(Recipe::of_day(selected_)));
    const std::optional<Score> par =
        file.empty() ? std::nullopt : par_of(known_wins(load_stage(file), {}, {}));
    copy_result(game_, result_line(selected_, score_in(*win_of(selected_)), par));
  }

  void draw_heading(const Box& page) {
    ui_.text(page.low + Vec2{0, 20},
             fmt::format("{} {}", month_name(selected_), static_cast<int>(selected_.year())),
             {Face::headline});
    for (const int way : {-1, 1}) {
      const Box button =
          Box::around(page.low + Vec2{week * pitch.x - 52 + 24 * static_cast<float>(way), 20}, {20, 20});
      ui_.panel(button, palette::card, palette::border);
      ui_.chevron(button.centre() + Vec2{3 * static_cast<float>(way), 0}, {static_cast<float>(way), 0},
                  palette::text);
      if (was_clicked(ui_, input_, button))
        select((selected_.year() / selected_.month() + std::chrono::months(way)) / 1);
    }
  }

  /// Returns whether the day that was selected has been clicked.
  bool draw_month(Vec2 corner) {
    const Date shown = selected_;
    const sys_days first = shown.year() / shown.month() / 1;
    const sys_days monday = first - days(std::chrono::weekday(first).iso_encoding() - 1);
    bool is_chosen = false;
    for (int index = 0; index < 6 * week; ++index) {
      const Date date = monday + days(index);
      const int row = index / week;
      const Box cell = Box::at(
          corner + Vec2{pitch.x * static_cast<float>(index % week), pitch.y * static_cast<float>(row)},
          pitch - Vec2{8, 8});
      if (row == 0) ui_.label(cell.low + Vec2{10, -16}, weekday_name(date).substr(0, 3));
      if (date.month() != shown.month()) continue;
      draw_cell(cell, date, date == shown);
      if (date > today() || !was_clicked(ui_, input_, cell)) continue;
      is_chosen = date == shown;
      select(date);
    }
    return is_chosen;
  }

  void draw_cell(const Box& cell, Date date, bool is_selected) const {
    const Progress::Win* win = win_of(date);
    const float opacity = date > today() ? 0.35F : 1;
    ui_.panel(cell,
              (win != nullptr ? mix(palette::card, palette::selected, 0.18F) : palette::card).faded(opacity),
              palette::border.faded(opacity));
    if (is_selected) ui_.outline(cell.grown(1), palette::selected, 8, 2.5F);
    ui_.text(cell.low + Vec2{10, 20}, std::to_string(static_cast<unsigned>(date.day())),
             {Face::card, (date == today() ? palette::caution : palette::text).faded(opacity)});
    for (int pip = 0; pip < Recipe::of_day(date).depth; ++pip)
      ui_.disc({cell.high.x - 11 - 8 * static_cast<float>(pip), cell.low.y + 20}, 2.5F,
               palette::muted.faded(opacity));
    if (win != nullptr)
      ui_.text(cell.low + Vec2{10, 50}, clock_text(win->best_time), {Face::body, palette::selected});
  }

  void draw_day(Vec2 pen, float width) const {
    ui_.label(pen, selected_ == today() ? "Tonight" : "An earlier night", palette::caution);
    ui_.text(pen + Vec2{0, 32},
             fmt::format("{} {} {}", weekday_name(selected_), static_cast<unsigned>(selected_.day()),
                         month_name(selected_)),
             {Face::heading});
    ui_.text(pen + Vec2{0, 64}, capitalised(Recipe::of_day(selected_).description()),
             {Face::body, palette::muted});
    const Progress::Win* win = win_of(selected_);
    const Score best = win != nullptr ? score_in(*win) : Score{};
    ui_.text(pen + Vec2{0, 108},
             win != nullptr ? fmt::format("Your best: {}. Links: {}. Selves: {}.", clock_text(best.time),
                                          best.links, best.selves)
                            : "Not done yet",
             {Face::body, win != nullptr ? palette::selected : palette::text});
    ui_.paragraph(
        pen + Vec2{0, 160},
        "Everyone has the same job on the same date. Monday's is the easiest and Saturday's the hardest: "
        "each dot is one thing that must be set off without touching it, or one more self.",
        width, {Face::note, palette::muted});
  }

  Date selected_{};
};

}  // namespace

ScreenPtr calendar_screen(Game& game, Date selected) {
  return std::make_unique<CalendarScreen>(game, selected);
}

void copy_result(Game& game, const std::string& line) {
  copy_to_clipboard(line);
  game.tell("Copied: " + line);
}

}  // namespace story
