#pragma once

#include "story/campaign/progress.hpp"
#include "story/ui/ui.hpp"
#include "story/view/painter.hpp"

namespace story {

/// "Never seen".
std::string_view describe_badge(Badge badge);
/// One that is not earned is a dim, empty ring.
void draw_badge(const Ui& ui, Painter& painter, Vec2 centre, float radius, Badge badge, bool is_earned);

/// A picture from the art folder, as large as the box.
void draw_art(const Ui& ui, Painter& painter, const std::string& name, const Box& box, Colour tint = {});

/// "£1,200".
std::string money_text(int money);

}  // namespace story
