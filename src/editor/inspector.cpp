#include <fmt/format.h>
#include <fmt/ranges.h>

#include "actions.hpp"
#include "panels.hpp"
#include "story/base/text.hpp"
#include "story/drafting/edits.hpp"
#include "story/drafting/openings.hpp"
#include "story/level/weather.hpp"
#include "story/pilot/proof.hpp"
#include "story/sim/tuning.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

/// A widget for each type that a field can have. Each returns whether the value has changed.
struct FieldWidget {
  const EditorState& editor;
  std::string_view key;
  double least;
  double most;
  std::vector<std::string> choices;  // For text that must be one of a few.
  Pair suggestion{};                 // For a pair that is being turned on.

  bool is_prose() const { return key == "briefing" || key == "text" || key == "clue"; }

  static bool edit(bool& value) { return ImGui::Checkbox("##value", &value); }
  bool edit(double& value) const { return widgets::number_box("##value", value, least, most); }

  bool edit(int& value) const {
    if (most > circuit_count)
      return ImGui::DragInt("##value", &value, 0.1F, static_cast<int>(least), static_cast<int>(most), "%d",
                            ImGuiSliderFlags_AlwaysClamp);
    const auto pressed =
        widgets::choice(std::array<std::string, circuit_count>{"1", "2", "3", "4", "5"}, value - 1);
    if (pressed) value = static_cast<int>(*pressed) + 1;
    return pressed.has_value();
  }

  bool edit(std::string& value) const {
    if (choices.empty())
      return is_prose() ? widgets::long_text_box("##value", value, key == "briefing" ? 4 : 2)
                        : widgets::text_box("##value", value);
    const auto known = static_cast<std::size_t>(std::ranges::find(choices, value) - choices.begin());
    const auto picked =
        widgets::drop_down("##value", choices, known < choices.size() ? std::optional(known) : std::nullopt);
    if (picked) value = choices[*picked];
    return picked.has_value();
  }

  bool edit(Pair& value) const {
    const float width = (ImGui::GetContentRegionAvail().x - widgets::px(3)) / 2;
    const double lowest = key == "size" ? 0.05 : 0;
    ImGui::SetNextItemWidth(width);
    const bool changed = widgets::number_box("##first", value[0], lowest, widest_level);
    ImGui::SameLine(0, widgets::px(2));
    ImGui::SetNextItemWidth(width);
    return widgets::number_box("##second", value[1], lowest,
                               key == "patrol" ? widest_level : tallest_level) ||
           changed;
  }

  template <NamedEnum E>
  static bool edit(E& value) {
    const auto pressed = widgets::choice(names_of(value), static_cast<std::size_t>(value));
    if (pressed) value = static_cast<E>(*pressed);
    return pressed.has_value();
  }

  template <class T>
  bool edit(std::optional<T>& value) const {
    bool is_set = value.has_value();
    if (ImGui::Checkbox("##set", &is_set)) {
      value = is_set ? std::optional(first_value<T>()) : std::nullopt;
      return true;
    }
    if (!value) return false;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    return edit(*value);
  }

  template <class T>
  T first_value() const {
    if constexpr (std::same_as<T, Pair>) return suggestion;
    if constexpr (std::same_as<T, int>) return tuning::charges;
    if constexpr (std::same_as<T, double>) return tuning::pounce_height;
    return {};
  }

  /// A device's links, or the circuits' names.
  bool edit(std::vector<std::string>& names) const {
    const std::vector<std::string> before = names;
    ImGui::BeginGroup();
    key == "links" ? edit_links(names) : edit_circuits(names);
    ImGui::EndGroup();
    return names != before;
  }

  static void edit_links(std::vector<std::string>& ids) {
    if (ids.empty()) widgets::text("None: see Wires", palette::muted);
    std::erase_if(ids, [](const std::string& id) {
      ImGui::PushID(id.c_str());
      const bool is_cut = widgets::button("Cut");
      ImGui::PopID();
      ImGui::SameLine();
      widgets::text(id);
      return is_cut;
    });
  }

  static void edit_circuits(std::vector<std::string>& names) {
    std::vector<std::string> all = names;
    all.resize(std::max<std::size_t>(all.size(), circuit_count));
    for (int circuit = 0; circuit < circuit_count; ++circuit) {
      ImGui::SetNextItemWidth(-1);
      if (!widgets::text_box(fmt::format("##{}", circuit).c_str(), all[circuit],
                             fmt::format("Circuit {}", circuit + 1).c_str()))
        continue;
      names = all;
      while (!names.empty() && names.back().empty()) names.pop_back();
    }
  }

  static bool edit(std::vector<Gear>& gear) {
    std::vector<std::string> carried(gear.size());
    std::ranges::transform(gear, carried.begin(), name_of<Gear>);
    if (!ImGui::BeginCombo("##value",
                           gear.empty() ? "Nothing" : fmt::format("{}", fmt::join(carried, ", ")).c_str(),
                           ImGuiComboFlags_HeightLarge))
      return false;
    const std::vector<Gear> before = gear;
    for (const Gear piece : every<Gear>()) {
      bool has = std::ranges::count(gear, piece) > 0;
      if (ImGui::Checkbox(name_of(piece).c_str(), &has) && std::erase(gear, piece) == 0)
        gear.push_back(piece);
    }
    ImGui::EndCombo();
    return gear != before;
  }

  bool edit(std::map<Difficulty, double>& limits) const {
    const auto before = limits;
    const std::optional<Playtest>& proof = editor.work->replayer.proof();
    const auto suggested =
        proof ? suggested_limits(proof->run)
              : decltype(before){
                    {Difficulty::relaxed, 180}, {Difficulty::standard, 90}, {Difficulty::swift, 60}};
    bool is_timed = !limits.empty();
    if (ImGui::Checkbox("##set", &is_timed)) limits = is_timed ? suggested : decltype(before){};
    if (proof && limits != suggested) {
      ImGui::SameLine();
      if (widgets::button(fmt::format("Use {}, {}, {} s", suggested.at(Difficulty::relaxed),
                                      suggested.at(Difficulty::standard), suggested.at(Difficulty::swift))))
        limits = suggested;
      widgets::tooltip({}, "From the proof's time, with room for a person.");
    }
    for (auto& [difficulty, seconds] : limits) {
      widgets::caption("  " + name_of(difficulty), {});
      widgets::number_box(("##" + name_of(difficulty)).c_str(), seconds, least, most, "%.6g s");
    }
    return limits != before;
  }
};

std::vector<std::string> choices_for(const EditorState& editor, const Thing& thing, std::string_view key) {
  std::vector<std::string> names;
  if (key == "art") {
    for (const auto& [art, prop] : editor.catalogue.props) names.push_back(art);
  }
  if (key != "style") return names;
  if (thing.kind == Kind::room) return editor.catalogue.room_styles();
  if (thing.kind == Kind::prize) return editor.catalogue.prize_styles;
  for (const auto& [style, colour] : neon_colours) names.emplace_back(style);
  return names;
}

/// Draws the field's row for a copy of its value, and calls `store(member, value)` if that changes.
template <class Owner, class Store>
void draw_field(const Field<Owner>& field, const Owner& owner, const FieldWidget& widget, Store store) {
  ImGui::PushID(field.key.data(), field.key.data() + field.key.size());
  std::visit(
      [&](auto member) {
        auto value = owner.*member;
        if (widget.edit(value)) store(member, value);
      },
      field.member);
  ImGui::PopID();
}

void draw_thing_field(EditorState& editor, const Field<Thing>& field) {
  const Selection selection = editor.selection();
  const Thing first = editor.draft()[*selection.begin()];
  const auto differs = [&](Key key) {
    return std::visit([&](auto member) { return editor.draft()[key].*member != first.*member; },
                      field.member);
  };
  const bool is_mixed = std::ranges::any_of(selection, differs);
  widgets::caption(std::string(field.key) + (is_mixed ? " *" : ""),
                   std::string(field.help) + (is_mixed ? " These things differ in it." : ""));
  const FieldWidget widget{editor,
                           field.key,
                           field.least,
                           field.most,
                           choices_for(editor, first, field.key),
                           {std::max(tidy(first.at[0] - 3), 0.0), tidy(first.at[0] + 3)}};
  draw_field(field, first, widget, [&]<class T>(T Thing::*member, const T& value) {
    editor.amend(fmt::format("Set {}", field.key), [&](Draft& draft) {
      if constexpr (std::same_as<T, std::string>) {
        if (member == &Thing::id) return rename(draft, *selection.begin(), value);
      }
      with_walls_healed(draft, selection, [&] {
        for (const Key key : selection) draft[key].*member = value;
      });
    });
  });
}

/// What the file has that the game cannot read. Returns the key of one that is to be removed.
std::optional<std::string> draw_unknown_keys(const UnknownKeys& keys) {
  std::optional<std::string> removed;
  for (const auto& [key, value] : keys) {
    ImGui::PushID(key.c_str());
    if (widgets::button("Remove")) removed = key;
    ImGui::PopID();
    ImGui::SameLine();
    widgets::paragraph(in_quotes(key) + ": " + value.substr(0, 200), palette::caution);
  }
  return removed;
}

void draw_action_buttons(EditorState& editor, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (name != *names.begin()) ImGui::SameLine();
    draw_button(editor, action_called(editor, name));
  }
}

void draw_storey_buttons(EditorState& editor) {
  widgets::heading(editor.host.ui, "This storey");
  bool starts_line = true;
  for (const auto& [action, label] : {std::pair{"Insert a storey above", "Insert above"},
                                      {"Insert a storey below", "Insert below"},
                                      {"Move the storey up", "Move up"},
                                      {"Move the storey down", "Move down"},
                                      {"Copy the storey", "Copy"},
                                      {"Remove the storey", "Remove"}}) {
    if (!std::exchange(starts_line, !starts_line)) ImGui::SameLine();
    draw_button(editor, action_called(editor, action), label);
  }
}

}  // namespace

void draw_inspector(EditorState& editor) {
  if (editor.selection().empty()) return widgets::paragraph("Select something to see and change it here.");
  const std::size_t count = editor.selection().size();
  const Key key = *editor.selection().begin();
  const Thing first = editor.draft()[key];
  std::set<Kind> kinds;
  for (const Key each : editor.selection()) kinds.insert(editor.draft()[each].kind);

  ImGui::PushID(
      static_cast<int>(key));  // Or a box that is being typed in would carry over to the next thing.
  ImGui::PushFont(editor.host.ui.font(Face::card));
  widgets::text(count == 1 ? capitalised(display_name(first)) : fmt::format("{} things", count));
  ImGui::PopFont();
  if (kinds.size() == 1 && !has_trait(first.kind, Wiring::gun)) widgets::paragraph(info(first.kind).help);
  for (const Field<Thing>& field : info(first.kind).fields) {
    const bool is_its_own = field.key == "id" || field.key == "at" || field.key == "links";
    const bool is_shared = std::ranges::all_of(kinds, [&](Kind kind) { return info(kind).has(field.key); });
    if (is_shared && (count == 1 || !is_its_own)) draw_thing_field(editor, field);
  }
  if (const auto removed = count == 1 ? draw_unknown_keys(first.unknown) : std::nullopt)
    editor.edit("Remove a key", [&](Draft& draft) { draft[key].unknown.erase(*removed); });
  ImGui::PopID();

  ImGui::Spacing();
  if (kinds.contains(Kind::room)) draw_action_buttons(editor, {"Furnish these rooms"});
  if (count == 1 && is_landing(first.kind)) draw_action_buttons(editor, {"Delete only this landing"});
  if (count > 1) draw_action_buttons(editor, {"Save as a prefab"});
  draw_action_buttons(editor, {"Duplicate", "Mirror", "Delete"});
  if (kinds.contains(Kind::room)) draw_storey_buttons(editor);
}

void draw_level_settings(EditorState& editor) {
  for (const Field<Level>& field : level_fields()) {
    widgets::caption(field.key, field.help);
    draw_field(field, editor.draft().level,
               {editor, field.key, field.least, field.most,
                field.key == "sky" ? names_of(Weather{}) : std::vector<std::string>{}},
               [&](auto member, const auto& value) {
                 editor.amend(fmt::format("Set the level's {}", field.key),
                              [&](Draft& draft) { draft.level.*member = value; });
               });
  }
  if (const auto removed = draw_unknown_keys(editor.draft().level.unknown))
    editor.edit("Remove a key", [&](Draft& draft) { draft.level.unknown.erase(*removed); });
  if (!editor.draft().level.unreadable.empty() && widgets::button("Remove things of no known kind"))
    editor.edit("Remove unknown things", [](Draft& draft) { draft.level.unreadable.clear(); });
}

}  // namespace story
