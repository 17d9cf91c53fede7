// All that is drawn over a mission in play, and in its wiring view.
#pragma once

#include "story/campaign/campaign_file.hpp"
#include "story/history/history.hpp"
#include "story/history/schedule.hpp"
#include "story/ui/captions.hpp"
#include "story/ui/hint_panel.hpp"
#include "story/ui/notices.hpp"
#include "story/ui/prompts.hpp"
#include "story/ui/wiring_layout.hpp"
#include "story/ui/zone_prompts.hpp"
#include "story/view/node_layout.hpp"
#include "story/view/painter.hpp"

namespace story {

/// What time is doing, when it is not simply running.
struct ClockStatus {
  std::string what;
  std::string detail;
};

/// What one frame of it shows.
struct HudFrame {
  const Run& run;
  const History& history;
  const Shot& shot;
  const NodeLayout* nodes = nullptr;  // In wiring view.
  const Schedule* schedule = nullptr;
  const Request* request = nullptr;
  Captions* captions = nullptr;
  const Notice* notice = nullptr;
  ClockStatus status;
  std::vector<Prompt> prompts;
  bool is_winding = false;  // The timeline has the foot of the screen.
  float elapsed = 0;
};

class PlayHud {
 public:
  void draw(const Ui& ui, Painter& painter, const HudFrame& frame);
  /// A few words for a moment, beside the wiring cursor or else the played self.
  void refuse(std::string why) { sign_ = {std::move(why), palette::text, 1.4F, true}; }
  /// For longer, and always beside the played self.
  void warn(std::string words) { sign_ = {std::move(words), palette::danger, 3}; }

  HintPanel hints;
  ZonePrompts zone_prompts;

 private:
  struct Sign {
    std::string words;
    Colour colour;
    float seconds_left = 0;
    bool is_at_cursor = false;
  };

  void draw_play(const Ui& ui, const HudFrame& frame);
  void draw_wiring(const Ui& ui, Painter& painter, const HudFrame& frame);
  void draw_people_labels(LabelLayout& labels, const HudFrame& frame);

  Sign sign_;
};

/// "No witnesses", for the first of the request's terms that is lost. Empty while it can still be met.
std::string lost_term(const Request& request, const Site& site);

}  // namespace story
