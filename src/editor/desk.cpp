#include "desk.hpp"

#include <fmt/format.h>

#include "story/ui/wording.hpp"

namespace story {

Desk::Desk(EditorHost game, Workfile workfile)
    : host(std::move(game)),
      catalogue(Catalogue::load(host.furniture)),
      work(std::make_unique<Work>(std::move(workfile))),
      recovery(host.player.recovery()) {
  refresh();
}

void Desk::preview(const Document::Edit& change) const {
  if (!work->document.preview(change))
    host.warn(fmt::format("A level holds {} things at most.", most_things));
}

void Desk::edit(std::string label, const Document::Edit& change) {
  settle();
  preview(change);
  work->document.commit(std::move(label));
  refresh();
}

void Desk::add(std::string label, const std::function<Selection(Sheet&)>& change) {
  Selection added;
  edit(std::move(label), [&](Sheet& sheet) { added = change(sheet); });
  selection() = added;
  refresh();
}

void Desk::amend(const std::string& label, const Document::Edit& change) {
  if (amending != label) settle();
  amending = label;
  preview(change);
}

void Desk::settle() {
  if (!amending.empty()) work->document.commit(std::exchange(amending, {}));
  work->document.cancel();
  gesture.reset();
}

void Desk::refresh() const {
  const Document& document = work->document;
  std::erase_if(work->selection, [&](Key key) {
    return !document.sheet().index_of(key) || !document.committed().index_of(key);
  });
  if (std::exchange(work->mockup_revision, document.revision()) == document.revision()) return;
  work->mockup = Mockup::of(sheet(), catalogue);
  work->world = opening_world(*work->mockup.stage, Cast().set());
  work->nodes.reset();
}

void Desk::choose(Tool chosen) {
  settle();
  tool = chosen;
  link_source.reset();
  resting_at.reset();
}

void Desk::hold(Clipping clipping) {
  choose(Tool::place);
  brush = std::move(clipping);
}

void Desk::look_at(const Selection& things) {
  if (things.empty()) return look_at_level();
  viewport.frame(catalogue.outline(sheet().copies_of(things)).grown({6, 3}));
}

void Desk::look_at_level() { viewport.frame(work->mockup.stage->extent().grown(0.5F)); }

std::string display_name(const Thing& thing) {
  if (thing.kind != Kind::decor) return noun_for(thing);
  std::string name = thing.art;
  std::ranges::replace(name, '-', ' ');
  return name;
}

}  // namespace story
