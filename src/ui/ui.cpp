#include "story/ui/ui.hpp"

#include <bit>
#include <cfloat>

#include <imgui.h>

#include "story/base/alphabet.hpp"

namespace story {
namespace {

enum FontFile : std::size_t { medium, semibold, display };

struct Typeface {
  FontFile file;
  float em;
  float tracking = 0;
};

/// In the order of Face.
constexpr std::array<Typeface, 9> typefaces{{{semibold, 11, 1.8F},
                                             {semibold, 12},
                                             {medium, 12.5F},
                                             {medium, 14},
                                             {semibold, 16},
                                             {semibold, 18},
                                             {semibold, 20},
                                             {display, 32},
                                             {display, 76}}};
constexpr float line_height_per_em = 1.21F;  // ImGui sizes a font by its line.

/// All that the game's own text needs. It is a quarter of the time and the memory.
constexpr auto western =
    std::to_array<ImWchar>({0x20, 0xff, 0x2010, 0x203a, 0x20ac, 0x20ac, 0x2116, 0x2116, 0});
constexpr auto letters_of_title =
    std::to_array<ImWchar>({' ', ' ', 'S', 'S', 'c', 'e', 'n', 'o', 'r', 't', 'y', 'y', 0});

bool is_western(std::string_view utf8) {
  return std::ranges::all_of(utf8, [](unsigned char byte) { return byte <= 0xc3 || byte == 0xe2; });
}

ImU32 packed(Colour colour) {
  return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a});
}
ImVec2 to_imgui(Vec2 point) { return {point.x, point.y}; }
ImDrawList& overlay() { return *ImGui::GetBackgroundDrawList(); }

/// Enough to stay within a sixth of a pixel of a circle with that radius.
int sides_for(float radius) { return std::clamp(static_cast<int>(5.7F * std::sqrt(radius)), 8, 128); }

std::vector<ImVec2> scaled(std::span<const Vec2> points, float scale) {
  std::vector<ImVec2> pixels;
  for (const Vec2 point : points) pixels.push_back(to_imgui(point * scale));
  return pixels;
}

/// ImGui draws plain colour with a white pixel of its font. In software, no texture at all is seven times
/// quicker.
void submit(const Canvas& canvas, const ImDrawList& list) {
  const ImFontAtlas& font = *ImGui::GetIO().Fonts;
  std::vector<SDL_Vertex> run;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4 edges = command.ClipRect;
    const Box clip{{std::floor(edges.x), std::floor(edges.y)}, {std::floor(edges.z), std::floor(edges.w)}};
    if (clip.width() <= 0 || clip.height() <= 0) continue;
    SDL_Texture* texture = nullptr;
    const auto end_run = [&] {
      canvas.draw(run, texture, clip);
      run.clear();
    };
    const auto vertex = [&](unsigned index) -> const ImDrawVert& {
      return list.VtxBuffer.Data[command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + index]];
    };
    const auto is_white = [&](unsigned index) {
      return vertex(index).uv.x == font.TexUvWhitePixel.x && vertex(index).uv.y == font.TexUvWhitePixel.y;
    };
    for (unsigned index = 0; index < command.ElemCount; ++index) {
      if (index % 3 == 0) {
        const bool is_plain = command.TextureId == font.TexID && is_white(index) && is_white(index + 1);
        auto* wanted = static_cast<SDL_Texture*>(is_plain ? nullptr : command.TextureId);
        if (wanted != texture) end_run();
        texture = wanted;
      }
      const auto& [place, uv, colour] = vertex(index);
      run.push_back({{place.x, place.y}, std::bit_cast<SDL_Color>(colour), {uv.x, uv.y}});
    }
    end_run();
  }
}

}  // namespace

Ui::Ui(const Canvas& canvas, const Input& input, Path fonts_folder)
    : canvas_(canvas), input_(input), fonts_folder_(std::move(fonts_folder)) {
  context_ = ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  WidgetInput::set_up();
}

Ui::~Ui() { ImGui::DestroyContext(context_); }

void Ui::build_fonts() {
  const auto read = [&](const char* name) { return real_disk().read(fonts_folder_ / name, 8 * megabyte); };
  std::array files{read("Inter-Medium.otf"), read("Inter-SemiBold.otf"), read("InterDisplay-SemiBold.otf")};
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
  fonts_.clear();
  has_every_alphabet_ = wants_every_alphabet_;
  const ImWchar* letters = has_every_alphabet_ ? font_ranges.data() : western.data();
  for (const Typeface& face : typefaces) {
    // Small faces grow, and never past the smallest heading.
    const float em = std::max(face.em, std::min(face.em * text_size_, 18.0F));
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = em * scale_ < 24 ? 2 : 1;
    config.GlyphExtraSpacing.x = face.tracking * scale_;
    config.RasterizerMultiply = 1.1F;
    std::string& file = files[face.file];
    fonts_.push_back(atlas.AddFontFromMemoryTTF(
        file.data(), static_cast<int>(file.size()), em * line_height_per_em * scale_, &config,
        &face == &typefaces.back() ? letters_of_title.data() : letters));
  }
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
  glyphs_ = canvas_.image_of(
      *owned(SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4, SDL_PIXELFORMAT_RGBA32),
             "load the fonts"));
  atlas.SetTexID(glyphs_.texture.get());
  atlas.ClearTexData();
  atlas.ClearInputData();  // It has copied the file for each face.
}

void Ui::begin_frame(Vec2 screen, float elapsed, float text_size) {
  screen_ = screen;
  if (scale_ != scale_of(screen) || text_size_ != text_size || has_every_alphabet_ != wants_every_alphabet_) {
    text_size_ = text_size;
    scale_ = scale_of(screen);
    build_fonts();
  }
  ImGui::GetIO().DisplaySize = to_imgui(screen);
  ImGui::GetIO().DeltaTime = std::max(elapsed, 0.001F);
  widget_input_.feed();
  ImGui::NewFrame();
}

void Ui::end_frame() {
  ImGui::Render();
  const ImDrawData& frame = *ImGui::GetDrawData();
  for (const ImDrawList* list : std::span(frame.CmdLists, frame.CmdListsCount)) submit(canvas_, *list);
  canvas_.end_frame();  // ImGui keeps no texture alive.
}

float Ui::text(Vec2 at, std::string_view words, const TextStyle& style) const {
  if (words.empty()) return 0;
  const ImFont* font = this->font(style.face);
  const float width = width_of(words, style.face);
  const float left = at.x - width * static_cast<float>(style.align) / 2;
  overlay().AddText(font, font->FontSize,
                    to_imgui(rounded({left * scale_, at.y * scale_ - font->FontSize / 2 - 0.5F})),
                    packed(style.colour), words.data(), words.data() + words.size());
  return width;
}

void Ui::label(Vec2 at, std::string_view words, Colour colour, Align align) const {
  text(at, upper_case(words), {Face::label, colour, align});
}

float Ui::paragraph(Vec2 at, std::string_view words, float width, const TextStyle& style) const {
  for (const std::string& line : wrapped(words, style.face, width)) {
    text(at, line, style);
    at.y += line_height(style.face);
  }
  return at.y;
}

float Ui::width_of(std::string_view words, Face face) const {
  if (!is_western(words)) want_every_alphabet();
  const ImFont* font = this->font(face);
  return words.empty()
             ? 0
             : font->CalcTextSizeA(font->FontSize, FLT_MAX, 0, words.data(), words.data() + words.size()).x /
                   scale_;
}

std::string Ui::fitted(std::string_view words, Face face, float width) const {
  constexpr std::string_view ellipsis = "\xE2\x80\xA6";
  const std::string_view first_line = words.substr(0, words.find('\n'));
  if (first_line == words && width_of(words, face) <= width) return std::string(words);
  const ImFont* font = this->font(face);
  const char* rest = first_line.data();
  font->CalcTextSizeA(font->FontSize, (width - width_of(ellipsis, face)) * scale_, 0, rest,
                      rest + first_line.size(), &rest);
  return std::string(words.data(), rest).append(ellipsis);
}

std::vector<std::string> Ui::wrapped(std::string_view words, Face face, float width,
                                     std::size_t most_lines) const {
  const ImFont* font = this->font(face);
  std::vector<std::string> lines;
  while (!words.empty() && lines.size() + 1 < most_lines) {
    const std::string_view paragraph = words.substr(0, words.find('\n'));
    const char* end =
        font->CalcWordWrapPositionA(1, paragraph.data(), paragraph.data() + paragraph.size(), width * scale_);
    lines.emplace_back(words.data(), end);
    words.remove_prefix(std::min(words.find_first_not_of(" \n", lines.back().size()), words.size()));
  }
  if (!words.empty()) lines.push_back(fitted(words, face, width));
  return lines;
}

void Ui::panel(const Box& box, Colour fill, Colour border, float rounding, float thickness) const {
  const ImVec2 low = to_imgui(rounded(box.low * scale_));
  const ImVec2 high = to_imgui(rounded(box.high * scale_));
  overlay().AddRectFilled(low, high, packed(fill), rounding * scale_);
  overlay().AddRect(low, high, packed(border), rounding * scale_, 0, thickness * scale_);
}

void Ui::fade(const Box& box, Colour left, Colour right) const {
  overlay().AddRectFilledMultiColor(to_imgui(box.low * scale_), to_imgui(box.high * scale_), packed(left),
                                    packed(right), packed(right), packed(left));
}

void Ui::picture(const Image& image, const Box& box, Colour tint) const {
  const Vec2 corner = rounded(box.low * scale_);
  overlay().AddImageRounded(image.texture.get(), to_imgui(corner),
                            to_imgui(corner + rounded(box.size() * scale_)), {0, 0}, {1, 1}, packed(tint),
                            5 * scale_, ImDrawFlags_RoundCornersTop);
}

void Ui::line(std::span<const Vec2> points, Colour colour, float thickness) const {
  overlay().AddPolyline(scaled(points, scale_).data(), static_cast<int>(points.size()), packed(colour), 0,
                        thickness * scale_);
}

void Ui::cross(Vec2 centre, float half, Colour colour, float thickness) const {
  for (const Vec2 arm : {Vec2{half, half}, Vec2{half, -half}})
    line(std::array{centre - arm, centre + arm}, colour, thickness);
}

void Ui::chevron(Vec2 tip, Vec2 way, Colour colour, float size, float thickness) const {
  const Vec2 across = perpendicular(way) * size;
  line(std::array{tip - way * size + across, tip, tip - way * size - across}, colour, thickness);
}

void Ui::shape(std::span<const Vec2> clockwise, Colour colour) const {
  overlay().AddConvexPolyFilled(scaled(clockwise, scale_).data(), static_cast<int>(clockwise.size()),
                                packed(colour));
}

void Ui::disc(Vec2 centre, float radius, Colour colour) const {
  overlay().AddCircleFilled(to_imgui(centre * scale_), radius * scale_, packed(colour),
                            sides_for(radius * scale_));
}

void Ui::ring(Vec2 centre, float radius, Colour colour, float thickness) const {
  overlay().AddCircle(to_imgui(centre * scale_), radius * scale_, packed(colour), sides_for(radius * scale_),
                      thickness * scale_);
}

}  // namespace story
