#include "puppet.hpp"

#include <deque>
#include <set>

#include <fmt/format.h>

#include "story/input/pointing.hpp"
#include "story/sim/abilities.hpp"

namespace story {

Puppet::Puppet(const Path& home, Opening opening, const Path& file)
    : window({{Paths::find().data, {home}}, messages, messages}, opening, file) {
  frame();
}

void Puppet::work_unseen() {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none at all", SDL_HINT_OVERRIDE);
}

void Puppet::frame() {
  // Without a graphics card nearly all of a frame's time goes on pixels, so those that nobody will see are
  // clipped away.
  constexpr SDL_Rect one_pixel{0, 0, 1, 1};
  SDL_Renderer& renderer = window.canvas().renderer();
  SDL_RenderSetClipRect(&renderer, on_frame ? nullptr : &one_pixel);
  window.draw(frame_seconds);
  SDL_RenderFlush(&window.canvas().renderer());
  if (!on_frame) return;
  on_frame();
  window.present();
  if (on_present) on_present();
}

void Puppet::wait(float seconds) {
  for (long frames = std::lround(seconds / frame_seconds); frames > 0; --frames) frame();
}

void Puppet::until(const std::function<bool()>& happened, std::string_view what) {
  for (long frames = std::lround(40 / frame_seconds); !happened(); frame()) {
    if (--frames == 0)
      throw std::runtime_error(fmt::format("waited in vain for {}, in {}", what, window.title()));
  }
}

void Puppet::until(std::string_view state) {
  until([&] { return is_in(state); }, state);
}

void Puppet::finish_painting() {
  const float usual = std::exchange(frame_seconds, 0);
  while (window.is_painting()) {
    SDL_Delay(5);
    frame();
  }
  frame_seconds = usual;
}

void Puppet::key(SDL_Scancode position, bool down) {
  SDL_Event event{.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                          .keysym = {position, SDL_GetKeyFromScancode(position)}}};
  SDL_PushEvent(&event);
}

void Puppet::tap(std::initializer_list<SDL_Scancode> positions) {
  for (const SDL_Scancode position : positions) {
    for (const bool down : {true, false}) {
      key(position, down);
      frame();
    }
  }
}

void Puppet::command(SDL_Scancode position) {
#ifdef __APPLE__
  constexpr Uint16 command_key = KMOD_LGUI;
#else
  constexpr Uint16 command_key = KMOD_LCTRL;
#endif
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    const Uint16 held = type == SDL_KEYDOWN ? command_key : 0;
    SDL_Event event{.key = {.type = type, .keysym = {position, SDL_GetKeyFromScancode(position), held}}};
    SDL_PushEvent(&event);
    frame();
  }
}

void Puppet::enter(std::string_view text) {
  wait(0.2F);
  for (const char letter : text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT, .text = {letter}}};
    window.take(event);
  }
  wait(0.2F);
  tap({SDL_SCANCODE_RETURN});
  wait(0.2F);
}

void Puppet::drop(const Path& file) {
  // sdl2-compat loses the name from a drop that is pushed onto its queue, and then crashes.
  window.take({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(to_text(file).c_str())}});
}

void Puppet::point_at(Vec2 place) {
  const Vec2 pixel = window.camera()->to_screen(place);
  point_at_pixel({static_cast<int>(pixel.x), static_cast<int>(pixel.y)});
}

void Puppet::point_at_pixel(SDL_Point pixel) {
  pointer_ = pixel;
  SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .x = pointer_.x, .y = pointer_.y}};
  SDL_PushEvent(&event);
}

void Puppet::drag(std::string_view from, std::string_view to) {
  for (const auto& [id, down] : {std::pair{from, true}, {to, false}}) {
    point_at(place_of(id));
    button(down);
    frame();
  }
}

void Puppet::drag_view(SDL_Point from, SDL_Point to) {
  point_at_pixel(from);
  button(true, SDL_BUTTON_MIDDLE);
  frame();
  point_at_pixel(to);
  frame();
  button(false, SDL_BUTTON_MIDDLE);
}

void Puppet::wheel(int steps) {
  SDL_Event event{.wheel = {.type = SDL_MOUSEWHEEL, .y = steps, .preciseY = static_cast<float>(steps)}};
  SDL_PushEvent(&event);
  frame();
}

void Puppet::button(bool down, Uint8 which) const {
  SDL_Event event{.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                             .button = which,
                             .x = pointer_.x,
                             .y = pointer_.y}};
  SDL_PushEvent(&event);
}

const Run& Puppet::run() const {
  if (window.run() == nullptr) throw std::runtime_error("there is no mission in " + window.title());
  return *window.run();
}

void Puppet::walk_to(float x, const std::function<void(int)>& steer) {
  const int way = sign(x - feet().x);
  steer(way);
  until(
      [&] { return (x - feet().x) * static_cast<float>(way) < 0.2F || run().outcome() != Outcome::running; },
      fmt::format("a walk to {}", x));
  steer(0);
  wait(0.1F);
}

void Puppet::walk_to(float x) {
  walk_to(x, [](int way) {
    key(SDL_SCANCODE_A, way < 0);
    key(SDL_SCANCODE_D, way > 0);
  });
}

void Puppet::until_landed() {
  wait(0.1F);
  until([&] { return !self().is_airborne(); }, "a landing");
}

VirtualPad::VirtualPad(Puppet& puppet)
    : puppet_(puppet),
      index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0)),
      joystick_(SDL_JoystickOpen(index_)) {
  if (joystick_ == nullptr) throw_sdl_error("plug in a virtual gamepad");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // A window that nobody sees has no focus.
  puppet.frame();
}

VirtualPad::~VirtualPad() {
  SDL_JoystickClose(joystick_);
  SDL_JoystickDetachVirtual(index_);
}

void VirtualPad::tap(std::initializer_list<SDL_GameControllerButton> buttons) {
  for (const SDL_GameControllerButton button : buttons) {
    hold(button, true);
    hold(button, false);
  }
}

void VirtualPad::hold(SDL_GameControllerButton button, bool down) {
  SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
  puppet_.frame();
}

void VirtualPad::tilt(SDL_GameControllerAxis axis, float amount) {
  SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
}

void VirtualPad::walk_to(float x) {
  puppet_.walk_to(x, [&](int way) { tilt(SDL_CONTROLLER_AXIS_LEFTX, static_cast<float>(way)); });
}

void VirtualPad::pounce_to(Vec2 feet) {
  tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  puppet_.wait(0.7F);
  // A player would move the stick until the dots end there.
  const Run& run = puppet_.run();
  Pointing wanted;
  wanted.point_at(feet);
  const Vec2 lean =
      wanted.pounce(run).velocity() * (0.95F / pounce_speed(run.site(), run.self(), puppet_.self().charge));
  tilt(SDL_CONTROLLER_AXIS_RIGHTX, lean.x);
  tilt(SDL_CONTROLLER_AXIS_RIGHTY, -lean.y);
  puppet_.frame();
  tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  puppet_.until_landed();
  for (const auto axis : {SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY}) tilt(axis, 0);
}

void VirtualPad::hop_to(std::string_view device, WiringTool& shadow) {
  constexpr std::array<std::pair<Vec2, SDL_GameControllerButton>, 4> ways{
      {{{-1, 0}, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
       {{1, 0}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
       {{0, 1}, SDL_CONTROLLER_BUTTON_DPAD_UP},
       {{0, -1}, SDL_CONTROLLER_BUTTON_DPAD_DOWN}}};
  const Run run = puppet_.run();
  shadow.lay_out(run.site(), *puppet_.window.camera());
  shadow.hop(run, {});
  std::deque<std::pair<WiringTool, std::vector<SDL_GameControllerButton>>> frontier{{shadow, {}}};
  for (std::set<Entity> seen; frontier.front().first.cursor().hovered != run.stage->find(device);) {
    for (const auto& [way, button] : ways) {
      auto [tool, presses] = frontier.front();
      tool.hop(run, way);
      presses.push_back(button);
      if (seen.insert(tool.cursor().hovered).second) frontier.emplace_back(tool, presses);
    }
    frontier.pop_front();
    if (frontier.empty()) throw std::runtime_error(fmt::format("no hops lead to {}", device));
  }
  shadow = frontier.front().first;
  for (const SDL_GameControllerButton button : frontier.front().second) tap({button});
}

}  // namespace story
