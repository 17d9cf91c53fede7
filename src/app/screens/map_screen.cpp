#include <fmt/format.h>

#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "story/base/error.hpp"
#include "story/ui/badges.hpp"
#include "story/ui/level_cards.hpp"
#include "story/ui/prompts.hpp"

namespace story {
namespace {

constexpr Tick least_worth_continuing = 5.0_s;

constexpr Vec2 stop_size{124, 70};
constexpr Vec2 stop_pitch{142, 143};
constexpr Vec2 thumbnail_size{312, 176};
constexpr std::size_t stops_in_a_row = 6;
constexpr std::size_t rows_shown = 4;

/// A campaign as a tram map: a line for each chapter, a branch for its optional jobs, and a stop for each
/// mission.
class MapScreen : public MenuScreen {
 public:
  MapScreen(Game& game, CampaignPtr campaign, const std::string& selected)
      : MenuScreen(game, campaign->file.id.empty() ? "Missions" : campaign->file.name + ": missions",
                   *campaign),
        campaign_(std::move(campaign)),
        contracts_(campaign_->file.contracts),
        stops_(contracts_.size()),
        selected_(campaign_->file.index_of(selected).value_or(career().next().value_or(0))) {
    lay_out();
  }

  void frame(float elapsed) override {
    game_.use_pictures(campaign_->pictures);
    backdrop_.draw_still(game_);
    beat_ += elapsed;
    page_ = Box::around(ui_.size() / 2, {612, 332});
    ui_.text_within(page_.low + Vec2{0, 12}, campaign_->file.id.empty() ? "Missions" : campaign_->file.name,
                    840, {Face::headline});
    ui_.text({page_.high.x, page_.low.y + 14}, money_text(career().money()),
             {Face::heading, palette::caution, Align::right});
    const std::size_t was_selected = selected_;
    const bool was_chosen = steer();
    if (selected_ != was_selected) details_picture_ = {};
    draw_details(Box{{page_.high.x - 340, page_.low.y + 46}, page_.high - Vec2{0, 36}});
    for (const std::size_t index : stops_shown()) draw_line_to(index);
    for (const std::size_t index : stops_shown()) draw_stop(index);
    if (first_row_ > 0) ui_.chevron(page_.low + Vec2{420, 40}, {0, -1}, palette::muted);
    if (first_row_ + rows_shown <= stops_[order_.back()].row)
      ui_.chevron({page_.low.x + 420, page_.high.y - 28}, {0, 1}, palette::muted);
    draw_badges_of_wins();
    game_.try_to_go([&] { return take_prompts(was_chosen); });
  }

 private:
  struct Stop {
    std::size_t column = 0;
    std::size_t row = 0;
    std::string number;
    bool is_read = false;
    std::shared_ptr<const Stage> stage;
    std::string version;
    std::string note;  // The client, or why it cannot be played.
  };

  Career career() const { return game_.career(*campaign_); }

  void lay_out() {
    order_.clear();
    for (std::size_t chapter = 0; chapter < campaign_->file.chapters.size(); ++chapter) {
      add_line(chapter, false);
      add_line(chapter, true);
    }
  }

  /// A branch is left off until one of its jobs is open.
  void add_line(std::size_t chapter, bool is_branch) {
    std::vector<std::size_t> line;
    for (std::size_t index = 0; index < contracts_.size(); ++index) {
      if (contracts_[index].chapter == chapter && contracts_[index].is_optional == is_branch)
        line.push_back(index);
    }
    const auto is_hidden = [&](std::size_t index) { return is_locked(index) && index != selected_; };
    if (is_branch && std::ranges::all_of(line, is_hidden)) return;
    const std::size_t first_row = order_.empty() ? 0 : stops_[order_.back()].row + 1;
    for (std::size_t place = 0; place < line.size(); ++place) {
      Stop& stop = stops_[order_.emplace_back(line[place])];
      stop.column = place % stops_in_a_row;
      stop.row = first_row + place / stops_in_a_row;
      stop.number = is_branch ? std::string(1, static_cast<char>('A' + place % 26))
                              : std::to_string(campaign_->file.number_of(line[place]));
    }
  }

  std::vector<std::size_t> stops_shown() const {
    std::vector<std::size_t> shown;
    for (const std::size_t index : order_) {
      if (stops_[index].row >= first_row_ && stops_[index].row < first_row_ + rows_shown)
        shown.push_back(index);
    }
    return shown;
  }

  bool is_locked(std::size_t index) const { return career().standing(index) == Standing::locked; }
  Colour colour_of(std::size_t index) const {
    return circuit_styles[contracts_[index].chapter % circuit_styles.size()].colour;
  }

  Box box_of(std::size_t index) const {
    return Box::at(page_.low + Vec2{static_cast<float>(stops_[index].column) * stop_pitch.x,
                                    68 + static_cast<float>(stops_[index].row - first_row_) * stop_pitch.y},
                   stop_size);
  }

  Vec2 station_of(std::size_t index) const { return box_of(index).low + Vec2{11, stop_size.y + 16}; }

  Stop& stop_at(std::size_t index) {
    Stop& stop = stops_[index];
    if (is_locked(index) || std::exchange(stop.is_read, true)) return stop;
    try {
      stop.stage = load_stage(campaign_->mission_for(index).file);
      stop.version = play_version(stop.stage->level());
      const std::string client = campaign_->episode(index).client;
      stop.note = client.empty() ? "" : "For " + campaign_->storybook[client].name;
    } catch (const InputError& error) {
      stop.note = error.what();
    }
    return stop;
  }

  /// Returns whether the selected stop was clicked.
  bool steer() {
    const int rows = std::clamp(input_.way_typed(Action::up, Action::down) - input_.wheel(), -1, 1);
    const std::size_t row = stops_[selected_].row + static_cast<std::size_t>(rows);
    const std::size_t column = stops_[selected_].column;
    bool is_clicked = false;
    for (const std::size_t index : order_) {
      if (stops_[index].row == row && stops_[index].column <= column) selected_ = index;
    }
    for (const std::size_t index : stops_shown()) {
      if (was_clicked(ui_, input_, box_of(index).swept({0, 44})))
        is_clicked = std::exchange(selected_, index) == index;
    }
    const std::ptrdiff_t place =
        std::ranges::find(order_, selected_) - order_.begin() + input_.way_typed(Action::left, Action::right);
    selected_ = order_[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(order_) - 1)];
    first_row_ = std::clamp(first_row_, std::max(stops_[selected_].row + 1, rows_shown) - rows_shown,
                            stops_[selected_].row);
    return is_clicked;
  }

  void draw_line_to(std::size_t index) const {
    const Box box = box_of(index);
    const Vec2 at = station_of(index);
    const Colour colour = is_locked(index) ? palette::border : colour_of(index);
    const bool is_branch = contracts_[index].is_optional;
    if (stops_[index].column > 0)
      return ui_.line(std::array{at - Vec2{stop_pitch.x, 0}, at}, colour, is_branch ? 1 : 3);
    const std::size_t chapter = contracts_[index].chapter;
    ui_.label(box.low - Vec2{0, 14},
              fmt::format("{}  {}{}", chapter + 1, campaign_->file.chapters[chapter],
                          is_branch ? ": optional jobs" : ""),
              is_locked(index) ? palette::muted.faded(0.6F) : colour);
  }

  void draw_picture(Thumbnail& thumbnail, std::size_t index, const Box& box) {
    const Stop& stop = stop_at(index);
    ui_.panel(box, palette::card, palette::border, 2);
    if (!stop.stage)
      return draw_art(ui_, game_.painter, "icons/padlock", Box::around(box.centre(), {12, 12}),
                      palette::border);
    // The stop's own picture stands in for the large one, until that is ready.
    const Image& small = game_.thumbnails[contracts_[index].mission].picture();
    if (!thumbnail.picture().texture && small.texture) ui_.picture(small, box);
    draw_thumbnail(ui_, game_.painter, thumbnail, stop.stage, box, thumbnail_size);
  }

  void draw_stop(std::size_t index) {
    const Box box = box_of(index);
    const Standing standing = career().standing(index);
    draw_picture(game_.thumbnails[contracts_[index].mission], index, box);
    if (index == selected_) ui_.outline(box.grown(3), palette::selected, 4, 2.5F);

    const Vec2 at = station_of(index);
    const Colour colour = standing == Standing::locked ? palette::border : colour_of(index);
    const float swell = beat_ - std::floor(beat_);
    if (standing == Standing::open) ui_.ring(at, 11 + 7 * swell, colour.faded(1 - swell), 2);
    ui_.disc(at, 11, standing == Standing::won ? colour : palette::night);
    ui_.ring(at, 10, colour, 2);
    ui_.text(at, stops_[index].number,
             {Face::key,
              standing == Standing::won ? palette::night : palette::text.faded(is_locked(index) ? 0.4F : 1),
              Align::centre});
    if (!stops_[index].stage) {
      if (!is_locked(index))
        ui_.text({box.low.x, at.y + 22}, "Cannot be played", {Face::note, palette::caution});
      return;
    }
    ui_.text_within({box.low.x, at.y + 22}, stops_[index].stage->level().name, stop_pitch.x - 6,
                    {Face::note});
    if (standing == Standing::skipped) {
      ui_.panel(Box::at(at + Vec2{18, -9}, {66, 18}), palette::night, colour, 9);
      ui_.text(at + Vec2{51, 0}, "Skipped", {Face::key, colour, Align::centre});
    }
  }

  void draw_badges_of_wins() const {
    std::vector<PlacedBadge> badges;
    for (const std::size_t index : stops_shown()) {
      if (!stops_[index].stage || career().standing(index) != Standing::won) continue;
      Vec2 at = station_of(index) + Vec2{7, 0};
      for (const Badge badge : every<Badge>())
        badges.push_back({badge, at += Vec2{19, 0}, game_.progress.has(contracts_[index].mission, badge)});
    }
    draw_badges(ui_, game_.painter, std::move(badges), 8);
  }

  void draw_details(const Box& card) {
    const Contract& contract = contracts_[selected_];
    const float width = card.width() - 28;
    ui_.panel(card, palette::card.faded(0.95F), palette::border);
    draw_picture(details_picture_, selected_, Box::at(card.low + Vec2{14, 14}, thumbnail_size));
    const Stop& stop = stops_[selected_];
    Vec2 pen = card.low + Vec2{14, 212};
    if (!stop.stage) {
      ui_.paragraph(pen,
                    is_locked(selected_) ? "Nobody has called about this one yet."
                                         : "It cannot be played. " + stop.note,
                    width, {Face::body, palette::muted});
      return;
    }
    const Level& level = stop.stage->level();
    ui_.text_within(pen, level.name, width - 60, {Face::heading});
    ui_.text(pen + Vec2{width, 0}, money_text(contract.pay), {Face::card, palette::caution, Align::right});
    ui_.text_within(pen += Vec2{0, 21}, stop.note, width, {Face::note, palette::muted});
    pen.y = ui_.paragraph(pen + Vec2{0, 26}, level.briefing, width, {Face::note}) + 12;
    if (const Request* request = contract.request_if_any()) {
      ui_.label(pen, "REQUEST");
      ui_.text(pen + Vec2{width, 0}, "+" + money_text(request->bonus),
               {Face::note, palette::caution, Align::right});
      ui_.paragraph(pen + Vec2{0, 19}, request->text, width, {Face::note});
    }

    pen.y = card.high.y - 132;
    const std::optional<Best> best = game_.best_runs.of(contract.mission, stop.version);
    ui_.label(pen, "BEST");
    ui_.text(pen + Vec2{width, 0}, best ? best->text() : "Not won yet",
             {Face::body, palette::text, Align::right});
    for (const Badge badge : every<Badge>()) {
      if (badge == Badge::request && contract.request_if_any() == nullptr) continue;
      const bool is_earned = game_.progress.has(contract.mission, badge);
      pen.y += 23;
      draw_badges(ui_, game_.painter, {{badge, pen + Vec2{10, 0}, is_earned}}, 10);
      ui_.text(pen + Vec2{32, 0}, describe_badge(badge),
               {Face::note, is_earned ? palette::text : palette::muted.faded(0.7F)});
    }
  }

  /// Returns the screen to go to, if any.
  ScreenPtr take_prompts(bool was_chosen) {
    std::vector<Prompt> prompts;
    if (!is_locked(selected_)) prompts = {{Action::confirm, "Play"}, {Action::messages, "Messages"}};
    if (career().standing(selected_) == Standing::open && !contracts_[selected_].is_optional)
      prompts.emplace_back(Action::skip, "Skip for now");
    if (career().is_shop_open()) prompts.emplace_back(Action::shop, "Lost Property");
    prompts.emplace_back(Action::back, "Back");
    const std::optional<Action> action = draw_prompts(ui_, {page_.low.x, ui_.prompt_line()}, prompts);

    const std::string& mission = contracts_[selected_].mission;
    if (action == Action::back) return screen_before_map(game_, *campaign_);
    if (action == Action::shop) return shop_screen(game_, campaign_, mission);
    if (action == Action::messages) return reread_messages(game_, campaign_, selected_);
    if (action == Action::skip) skip();
    return !is_locked(selected_) && (was_chosen || action == Action::confirm) ? play(mission) : nullptr;
  }

  ScreenPtr play(const std::string& mission) const {
    Game& game = game_;
    const NextScreen start = [&game, campaign = campaign_, contract = selected_] {
      return take_contract(game, campaign, contract);
    };
    const std::optional<SaveId> save = unfinished_save(game, mission);
    const Tick played = save ? game.saves.open(*save)->lived() : Tick{};
    if (played < least_worth_continuing) return start();
    return question_screen(
        game,
        {"Carry on?",
         fmt::format("You left this mission after {}.", clock_text(played)),
         {answer(game, "Continue", [&game, id = *save] { return resume_mission(game, id); }),
          answer(game, "Start again", start)}},
        [&game, campaign = campaign_, mission] { return map_screen(game, campaign, mission); });
  }

  void skip() {
    if (const auto refusal = career().refusal_to_skip(selected_)) return game_.tell(*refusal);
    career().skip(selected_);
    selected_ = career().next().value_or(selected_);
    lay_out();
    game_.sync_files();
  }

  CampaignPtr campaign_;
  const std::vector<Contract>& contracts_;
  std::vector<Stop> stops_;
  std::vector<std::size_t> order_;  // The contracts that are on the map, row by row.
  std::size_t selected_;
  std::size_t first_row_ = 0;
  Box page_;
  float beat_ = 0;
  Thumbnail details_picture_;
};

}  // namespace

ScreenPtr map_screen(Game& game, CampaignPtr campaign, const std::string& selected) {
  return std::make_unique<MapScreen>(game, std::move(campaign), selected);
}

}  // namespace story
