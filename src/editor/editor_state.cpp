#include "editor_state.hpp"

#include <fmt/format.h>

#include "actions.hpp"
#include "story/ui/descriptions.hpp"

namespace story {

Selection OpenLevel::untouchable() const {
  Selection both = locked;
  both.insert(hidden.begin(), hidden.end());
  return both;
}

EditorState::EditorState(EditorHost game, Workfile workfile)
    : host(std::move(game)),
      actions(editor_actions(host.shell)),
      own_catalogue(Catalogue::load(host.assets / "furniture")),
      catalogue(own_catalogue),
      work(std::make_unique<OpenLevel>(std::move(workfile))),
      recovery(host.player.recovery()) {
  load_pictures();
  refresh();
}

EditorState::~EditorState() = default;

void EditorState::preview(const Document::Edit& change) const {
  if (!work->document.preview(change))
    host.warn(fmt::format("A level holds {} things at most.", most_things));
}

void EditorState::edit(std::string label, const Document::Edit& change) {
  settle();
  preview(change);
  // A deleted thing keeps its marks, in case of an undo, until a new thing takes its key.
  for (Selection* marked : {&work->locked, &work->hidden})
    std::erase_if(
        *marked, [&](Key key) { return draft().index_of(key) && !work->document.committed().index_of(key); });
  work->document.commit(std::move(label));
  refresh();
}

void EditorState::add(std::string label, const std::function<Selection(Draft&)>& change) {
  Selection added;
  edit(std::move(label), [&](Draft& draft) { added = change(draft); });
  selection() = added;
  refresh();
}

void EditorState::amend(const std::string& label, const Document::Edit& change) {
  if (amending != label) settle();
  amending = label;
  preview(change);
}

void EditorState::settle() {
  if (!amending.empty()) work->document.commit(std::exchange(amending, {}));
  work->document.cancel();
  gesture.reset();
}

void EditorState::refresh() const {
  const Document& document = work->document;
  std::erase_if(work->selection, [&](Key key) {
    return !document.draft().index_of(key) || !document.committed().index_of(key);
  });
  if (std::exchange(work->draft_stage_revision, document.revision()) == document.revision()) return;
  work->draft_stage = DraftStage::of(draft(), catalogue);
  work->world = opening_world(*work->draft_stage.stage, Cast().set());
  work->nodes.reset();
  work->buildings.reset();
  work->without_hidden.reset();
}

void EditorState::load_pictures() {
  Pictures found = pictures_for(work->saved.file);
  if (found == pictures) return;
  pictures = std::move(found);
  catalogue = own_catalogue.with(pictures);
  swatches_are_stale = true;
  work->draft_stage_revision.reset();
}

const std::vector<Building>& EditorState::buildings() const {
  if (!work->buildings) work->buildings = find_buildings(draft());
  return *work->buildings;
}

std::optional<std::pair<Building, std::size_t>> EditorState::storey_in_hand() const {
  const Vec2 place = selection().empty() ? viewport.focus() : bounds(draft()[*selection().begin()]).centre();
  for (const Building& building : buildings()) {
    if (building.box.grown({wall_thickness, 0}).contains(place))
      return std::pair{building, building.storey_at(place.y)};
  }
  return std::nullopt;
}

void EditorState::choose(Tool chosen) {
  settle();
  tool = chosen;
  link_source.reset();
  resting_at.reset();
}

void EditorState::hold(Snippet snippet) {
  choose(Tool::place);
  brush = std::move(snippet);
}

void EditorState::look_at(const Selection& things) {
  if (things.empty()) return look_at_level();
  viewport.frame(catalogue.outline(draft().copies_of(things)).grown({6, 3}));
}

void EditorState::look_at_level() { viewport.frame(work->draft_stage.stage->extent().grown(0.5F)); }

std::string display_name(const Thing& thing) {
  if (thing.kind != Kind::decor) return noun_for(thing);
  std::string name = thing.art;
  std::ranges::replace(name, '-', ' ');
  return name;
}

}  // namespace story
