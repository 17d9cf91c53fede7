#include <fmt/format.h>

#include "screens/library_card.hpp"
#include "screens/menu_backdrop.hpp"
#include "screens/screens.hpp"
#include "shell.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/proof.hpp"
#include "story/sharing/level_code.hpp"
#include "story/ui/clipboard.hpp"
#include "story/ui/prompts.hpp"
#include "story/ui/widgets.hpp"

namespace story {
namespace {

constexpr Shortcut paste_key{SDLK_v, true};
constexpr Shortcut search_key{SDLK_f, true};
constexpr Shortcut undo_key{SDLK_z, true};

class CustomLevelsScreen : public MenuScreen {
 public:
  CustomLevelsScreen(Game& game, const Path& selected)
      : MenuScreen(game, "Custom levels"), view_(game.library_view) {
    game.use_pictures({});  // So that no stranger's picture can hold up the screen that deletes it.
    read(selected);
  }

  void frame(float elapsed) override {
    ui_.want_every_alphabet();
    ui_.widget_input().listen();
    play_proofs();
    backdrop_.draw(game_, elapsed);
    ui_.fill({{}, ui_.size()}, palette::night.faded(0.8F));
    const Box page = Box::around(ui_.size() / 2, {560, 236}).moved({0, -8});
    const std::string place =
        folder() == top() ? "Custom levels" : to_text(folder().lexically_relative(top()));
    ui_.text_within(page.low - Vec2{0, 52}, view_.search.empty() ? place : "All your levels", 560,
                    {Face::headline});
    // The key that ends the typing must not also choose a card.
    const bool was_typing = std::exchange(is_typing_, ImGui::GetIO().WantTextInput);
    if (!popup_) draw_search_bar({{page.high.x - 540, page.low.y - 76}, {page.high.x + 10, page.low.y - 30}});
    grid_.takes_input = !popup_ && !is_typing_ && !was_typing;

    const bool is_chosen =
        grid_.run(ui_, input_, page, LibraryCard::size, shown_.size(),
                  [&](std::size_t index, const Box& box) { cards_[shown_[index]].draw(game_, box); });
    if (shown_.empty())
      ui_.text(
          page.low + Vec2{0, 10},
          view_.search.empty()
              ? "Make one in the editor, drop a level or a pack on this window, or paste a link or a code."
              : "Nothing is called that.",
          {Face::body, palette::muted});
    if (card() != nullptr)
      ui_.text_within(
          {page.low.x, page.high.y + 26},
          (view_.search.empty() ? "" : to_text(card()->entry.path.lexically_relative(top())) + "   ") +
              card()->note,
          page.width(), {Face::body, palette::muted});
    if (popup_) return run_popup();
    if (grid_.takes_input) game_.try_to_go([&] { return take_prompts(is_chosen, page); });
  }

 private:
  using Type = LibraryEntry::Type;

  Path top() const { return game_.paths.player.levels(); }
  Path folder() const { return view_.folder.empty() ? top() : view_.folder; }
  const LibraryCard* card() const {
    return grid_.selected < shown_.size() ? &cards_[shown_[grid_.selected]] : nullptr;
  }

  void read(const Path& selected) {
    const std::vector<LibraryEntry> entries = list_library(top());
    proving_ = {};
    cards_.clear();
    for (const LibraryEntry& entry : entries) cards_.push_back(LibraryCard::read(game_, entry));
    game_.sync_files();
    std::error_code unknown;
    const auto found = std::ranges::find_if(cards_, [&](const LibraryCard& one) {
      return std::filesystem::equivalent(one.entry.path, selected, unknown);
    });
    if (found != cards_.end() && !is_listed(*found))
      view_ = {found->entry.path.parent_path(), {}, view_.order, view_.deleted};
    if (is_missing(folder())) view_.folder.clear();
    list(found != cards_.end() ? found->entry.path : Path());
  }

  bool is_listed(const LibraryCard& one) const {
    if (view_.search.empty()) return one.entry.path.parent_path() == folder();
    return widgets::matches(view_.search, one.name + ' ' + one.author);
  }

  void list(const Path& selected) {
    shown_.clear();
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      if (is_listed(cards_[index])) shown_.push_back(index);
    }
    std::ranges::stable_sort(shown_, {}, [&](std::size_t index) {
      const LibraryCard& one = cards_[index];
      const auto age = view_.order == LibraryOrder::newest
                           ? -static_cast<double>(one.changed.time_since_epoch().count())
                           : 0;
      return std::tuple{!one.is(Type::folder), age,
                        view_.order == LibraryOrder::author ? keyword(one.author) : "", keyword(one.name)};
    });
    const auto found =
        std::ranges::find(shown_, selected, [&](std::size_t index) { return cards_[index].entry.path; });
    if (found != shown_.end()) grid_.selected = static_cast<std::size_t>(found - shown_.begin());
    grid_.selected = std::min(grid_.selected, std::max<std::size_t>(shown_.size(), 1) - 1);
  }

  void show(Path place, const Path& selected) {
    view_.folder = std::move(place);
    view_.search.clear();
    grid_.selected = 0;
    list(selected);
  }

  void sort_by(LibraryOrder order) {
    view_.order = order;
    grid_.selected = 0;
    list({});
  }

  /// A file's word is not taken for it: a level is proved once its proof has won here.
  void play_proofs() {
    const auto next = std::ranges::find(cards_, false, &LibraryCard::is_tried);
    if (next == cards_.end()) return;
    if (!proving_) {
      proving_ = Task<std::optional<Tick>>(
          [stage = next->stage](const Cancelled& cancelled) { return proved_time(stage, cancelled); });
    } else if (proving_.is_ready()) {
      next->proved = proving_.take();
      next->is_tried = true;
    }
  }

  void draw_search_bar(const Box& box) {
    const widgets::Theme theme{ui_};
    widgets::panel("search", box, ImGuiWindowFlags_NoBackground, [&] {
      if (ui_.widget_input().pressed() == search_key) ImGui::SetKeyboardFocusHere();
      ImGui::SetNextItemWidth(widgets::px(280));
      if (widgets::text_box("##search", view_.search, ("Search  " + search_key.text()).c_str()))
        sort_by(view_.order);
      ImGui::SameLine();
      const std::array<std::string, 3> orders{"By name", "Newest", "By author"};
      if (const auto order = widgets::choice(orders, static_cast<std::size_t>(view_.order)))
        sort_by(static_cast<LibraryOrder>(*order));
    });
  }

  /// It is taken out while it runs, since its answer may open another.
  void run_popup() {
    std::optional<Popup> popup = std::exchange(popup_, std::nullopt);
    if (popup && popup->run(ui_, input_)) popup_ = std::move(popup);
    is_typing_ = true;
  }

  /// Makes a change to the files, and selects what it returns.
  void change(const std::function<Path()>& work) {
    game_.try_to([&] { read(work()); });
  }

  void delete_entry(const LibraryCard& doomed) {
    change([&] {
      view_.deleted.push_back(move_to_trash(game_.paths.player, doomed.entry.path));
      game_.tell(
          fmt::format("{} is in the Trash. {} brings it back.", in_quotes(doomed.name), undo_key.text()));
      return Path();
    });
  }

  void undo_delete() {
    if (view_.deleted.empty()) return;
    change([&] {
      if (is_missing(view_.deleted.back().to)) {
        view_.deleted.pop_back();
        throw InputError("It is no longer in the Trash.");
      }
      Path place = restore(view_.deleted.back());
      view_.deleted.pop_back();
      game_.tell("It is back.");
      return place;
    });
  }

  void ask_where_to_move(const LibraryEntry& entry) {
    std::vector<MenuItem> places;
    const auto offer = [&](std::string label, const Path& place) {
      const bool is_inside_it =
          std::mismatch(entry.path.begin(), entry.path.end(), place.begin(), place.end()).first ==
          entry.path.end();
      if (place != entry.path.parent_path() && !is_inside_it)
        places.push_back({std::move(label), {}, [this, entry, place] {
                            change([&] { return move_to_folder(entry, place); });
                          }});
    };
    offer("Custom levels", top());
    for (const LibraryCard& other : cards_) {
      if (other.is(Type::folder))
        offer(to_text(other.entry.path.lexically_relative(top())), other.entry.path);
    }
    places.push_back(
        {"A new folder", {}, [this, entry] {
           popup_.emplace("Name the folder", "", [this, entry](const std::string& name) {
             change([&] { return move_to_folder(entry, make_subfolder(entry.path.parent_path(), name)); });
           });
         }});
    popup_.emplace("Move to", "", std::move(places));
  }

  std::vector<MenuItem> choices_for(const LibraryCard& chosen) {
    const LibraryEntry entry = chosen.entry;
    const Popup::Accept rename = [this, entry](const std::string& name) {
      change([&] { return rename_with_progress(entry, name); });
    };
    std::vector<MenuItem> items{
        {"Rename", {}, [this, rename, name = chosen.name] { popup_.emplace("Rename", name, rename); }}};
    if (chosen.is(Type::level) || chosen.is(Type::pack))
      items.push_back({"Duplicate", {}, [this, entry] { change([&] { return duplicate_entry(entry); }); }});
    items.push_back({"Move to a folder", {}, [this, entry] { ask_where_to_move(entry); }});
    if (chosen.is(Type::level))
      items.push_back({"Copy as a code", {}, [this, entry] { copy_as_code(entry.path); }});
    items.push_back({"Delete", "Delete", [this, &chosen] { delete_entry(chosen); }});
    return items;
  }

  Path rename_with_progress(const LibraryEntry& entry, const std::string& name) {
    if (entry.type != Type::level) return rename_entry(entry, name);
    const Level before = load_level(entry.path).level;
    Path file = rename_entry(entry, name);
    game_.level_index.note_save(file, &before, load_level(file).level);
    return file;
  }

  void copy_as_code(const Path& file) {
    if (game_.try_to([&] { copy_to_clipboard(level_code(load_level(file).level)); }))
      game_.tell("The level is on the clipboard, as one line.");
  }

  void offer_more() {
    std::vector<MenuItem> items = card() != nullptr ? choices_for(*card()) : std::vector<MenuItem>();
    if (!view_.deleted.empty())
      items.push_back({"Undo the last delete", undo_key.text(), [this] { undo_delete(); }});
    items.push_back({"New folder", {}, [this] {
                       popup_.emplace("Name the folder", "", [this](const std::string& name) {
                         change([&] { return make_subfolder(folder(), name); });
                       });
                     }});
    const auto next = static_cast<LibraryOrder>((static_cast<std::size_t>(view_.order) + 1) %
                                                names_of(LibraryOrder{}).size());
    items.push_back({"Sort by " + name_of(next), {}, [this, next] { sort_by(next); }});
    popup_.emplace(card() != nullptr ? card()->name : "Custom levels", "", std::move(items));
  }

  ScreenPtr go_back() {
    if (view_.search.empty() && folder() == top()) return title_screen(game_);
    show(view_.search.empty() ? folder().parent_path() : folder(), folder());
    return nullptr;
  }

  ScreenPtr open(const LibraryEntry& entry) {
    if (entry.type == Type::level) return start_level(game_, entry.path);
    if (entry.type != Type::folder) return play_pack(game_, entry.path);
    show(entry.path, {});
    return nullptr;
  }

  ScreenPtr paste() const {
    Game& game = game_;
    const std::string pasted = clipboard_text();
    if (std::optional<Linked> linked = read_web_link(pasted)) return open_linked(game, std::move(*linked));
    const std::string text = within("The clipboard", [&] { return level_text_in(pasted); });
    return install_level_text(
        game, text, "The clipboard", [&game](const Path& file) { return custom_levels_screen(game, file); },
        [&game] { return custom_levels_screen(game); });
  }

  std::vector<Prompt> prompts() const {
    std::vector<Prompt> prompts{
        {Action::more, "More"},
        {Action::new_level, "New"},
        {input_.medium() == Medium::gamepad ? "" : paste_key.text(), "Paste a level", Action::paste},
        {Action::back, "Back"}};
    if (card() == nullptr) return prompts;
    prompts.insert(prompts.begin(), {Action::show_file, shell::show_file_label()});
    if (card()->is(Type::level)) prompts.insert(prompts.begin(), {Action::copy_link, "Copy as a link"});
    if (card()->is(Type::level) || card()->is(Type::pack))
      prompts.insert(prompts.begin(), {Action::editor, "Edit"});
    prompts.insert(prompts.begin(), {Action::confirm, card()->is(Type::folder) ? "Open" : "Play"});
    return prompts;
  }

  /// Returns the screen to go to, if any.
  ScreenPtr take_prompts(bool is_chosen, const Box& page) {
    const std::optional<Shortcut> key = ui_.widget_input().pressed();
    const std::optional<Action> action = draw_prompts(ui_, {page.low.x, ui_.prompt_line()}, prompts());
    if (action == Action::paste) shell::require_clipboard_without(paste_key);
    if (key == paste_key || action == Action::paste) return paste();
    if (key == undo_key) undo_delete();
    if (ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeySuper) return nullptr;  // F alone shows the file.
    if (action == Action::back) return go_back();
    if (action == Action::new_level) return editor_screen(game_, Workfile::untitled());
    if (action == Action::more) offer_more();
    if (card() == nullptr) return nullptr;
    const LibraryEntry entry = card()->entry;
    if (key == Shortcut{SDLK_DELETE}) delete_entry(*card());
    if (action == Action::show_file) shell::show_file(entry.path);
    if (action == Action::copy_link)
      copy_web_link(game_, [&] { return web_link_to(load_stage(entry.path)->level()); });
    if (action == Action::editor)
      return entry.type == Type::pack ? edit_pack(game_, entry.path)
                                      : editor_screen(game_, Workfile::open(real_disk(), entry.path));
    return is_chosen || action == Action::confirm ? open(entry) : nullptr;
  }

  LibraryView& view_;
  std::vector<LibraryCard> cards_;  // Of every folder.
  std::vector<std::size_t> shown_;
  CardGrid grid_;
  std::optional<Popup> popup_;
  bool is_typing_ = false;
  Task<std::optional<Tick>> proving_;
};

}  // namespace

ScreenPtr custom_levels_screen(Game& game, const Path& selected) {
  return std::make_unique<CustomLevelsScreen>(game, selected);
}

}  // namespace story
