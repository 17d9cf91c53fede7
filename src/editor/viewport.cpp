#include "viewport.hpp"

#include <imgui.h>

namespace story {
namespace {

constexpr float smallest_metre = 5;
constexpr float largest_metre = 80;

}  // namespace

Layout Layout::of(Vec2 screen, bool has_side_panels, float text_size) {
  const float top = std::round(36 + 30 * text_size);
  const float foot = screen.y - 88;
  const Box middle{{has_side_panels ? std::round(222 + 120 * (text_size - 1)) : 0, top},
                   {screen.x - (has_side_panels ? std::round(262 * text_size) : 0), foot}};
  return {.top = {{}, {screen.x, top}},
          .left = {{0, top}, {middle.low.x, foot}},
          .right = {{middle.high.x, top}, {screen.x, foot}},
          .status = {{middle.low.x, foot - 28}, middle.high},
          .timeline = {{0, foot}, screen},
          .world = {middle.low, {middle.high.x, foot - 28}}};
}

void Viewport::update(const Ui& ui, float elapsed, bool is_dragging) {
  const Box shown = view();
  const bool is_resized = camera_.screen != ui.screen();
  layout_ = Layout::of(ui.size(), has_side_panels, ui.text_size());
  camera_.screen = ui.screen();
  camera_.scale = ui.scale();
  if (is_resized && shown.width() > 0) frame(shown);

  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 point = ImGui::IsMousePosValid() ? ui.from_screen({io.MousePos.x, io.MousePos.y}) : Vec2{};
  const bool is_over = layout_.world.contains(point) && !io.WantCaptureMouse;
  const bool grabs = ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Space)) && !io.WantTextInput;
  const bool holds = io.MouseDown[ImGuiMouseButton_Middle] ||
                     ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                     (grabs && io.MouseDown[ImGuiMouseButton_Left]);
  const bool was_panning = std::exchange(is_panning_, holds && (is_panning_ || is_over));
  if (is_panning_) pan(Vec2{-io.MouseDelta.x, io.MouseDelta.y} / camera_.metre);
  if (is_dragging) {
    const Vec2 beyond = Box::around({}, {60, 60}).nearest_to(point - layout_.world.nearest_to(point));
    pan(Vec2{beyond.x, -beyond.y} * metres(elapsed * 12));
  }
  pointer_.place = at_ui(layout_.world.nearest_to(point));
  pointer_.is_over_world = is_over;
  if (is_over) {
    pan({metres(io.MouseWheelH * 40), 0});
    zoom_ += io.MouseWheel;
    const auto steps = static_cast<int>(zoom_);
    zoom_ -= static_cast<float>(steps);
    if (steps != 0) zoom(steps);
  }
  pointer_.pressed = is_over && !grabs && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  pointer_.is_down = io.MouseDown[ImGuiMouseButton_Left];
  pointer_.right_clicked = is_over && !was_panning && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  pointer_.adds = io.KeyShift;
  pointer_.snaps = !io.KeyAlt;
}

Vec2 Viewport::focus() const { return pointer_.is_over_world ? pointer_.place : view().centre(); }

Box Viewport::view() const { return Box::between(at_ui(layout_.world.low), at_ui(layout_.world.high)); }

void Viewport::frame(const Box& area) {
  const Vec2 room = layout_.world.size() * camera_.scale;
  pin(std::floor(std::min(room.x / area.width(), room.y / area.height())), area.centre(),
      layout_.world.centre());
}

void Viewport::zoom(int steps) {
  pin(std::round(camera_.metre * std::pow(1.3F, static_cast<float>(steps))), focus(), to_ui(focus()));
}

void Viewport::pin(float metre, Vec2 place, Vec2 point) {
  camera_.metre = std::max(
      std::round(std::clamp(metre, smallest_metre * camera_.scale, largest_metre * camera_.scale)), 2.0F);
  camera_ = camera_.pinned(place, point * camera_.scale);
}

}  // namespace story
