#include "story/level/problems.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "placement_problems.hpp"
#include "story/base/alphabet.hpp"
#include "story/base/text.hpp"
#include "story/level/kinds.hpp"

namespace story {
namespace {

class Checker {
 public:
  explicit Checker(const Level& level) : level_(level) {}

  Problems check() {
    check_size();
    check_cast();
    check_own_words();
    for (index_ = 0; index_ < level_.things.size(); ++index_) {
      check_id();
      if (is_landing(thing().kind)) ++landings_[{thing().kind, thing().shaft}];
      if (info(thing().kind).device) circuits_in_use_.insert(thing().circuit);
    }
    for (index_ = 0; index_ < level_.things.size(); ++index_) {
      check_place();
      check_links();
      check_words();
      check_purpose();
    }
    add_placement_problems(level_, problems_);
    return problems_;
  }

 private:
  const Thing& thing() const { return level_.things[index_]; }

  void report(Severity severity, std::string_view field, std::string_view cause) {
    problems_.push_back({severity, fmt::format("{}: {}: {}", label(thing(), index_), field, cause), index_});
  }

  void check_size() {
    const auto [width, height] = level_.size;
    if (width > 0 && height > 0 && width <= widest_level && height <= tallest_level) return;
    problems_.push_back(
        {Severity::error, fmt::format("size: must be above 0 and at most {} by {} m, not {} by {}",
                                      widest_level, tallest_level, width, height)});
  }

  void check_cast() {
    const auto selves = static_cast<std::size_t>(std::ranges::count(level_.things, Kind::self, &Thing::kind));
    if (selves == 0 || selves > most_selves) {
      problems_.push_back(
          {Severity::error, fmt::format("things: a level has 1 to {} selves, not {}", most_selves, selves)});
    }
    if (std::ranges::count(level_.things, Kind::exit, &Thing::kind) == 0) {
      problems_.push_back({Severity::warning, "things: there is no exit, so the level cannot be won"});
    }
    const auto has_pack = [](const Thing& thing) {
      return thing.kind == Kind::pack || (thing.kind == Kind::self && thing.pack);
    };
    if (selves > 0 && std::ranges::none_of(level_.things, has_pack))
      problems_.push_back({Severity::warning, "things: there is no pack, so the level cannot be won"});
  }

  void check_id() {
    if (std::ranges::any_of(thing().id, [](unsigned char byte) { return byte < ' '; }))
      report(Severity::error, "id",
             "a plan could not name it: it has a line break or another control character");
    std::vector ids{thing().id};
    if (thing().kind == Kind::self) {
      if (thing().pack) ids.push_back(pack_id(thing()));
      for (std::size_t clacker = 0; clacker < clackers_each; ++clacker)
        ids.push_back(clacker_id(thing(), clacker));
    }
    for (const std::string& id : ids) {
      if (id.empty()) continue;
      const auto [owner, is_new] = ids_.emplace(id, index_);
      if (is_new) continue;
      report(Severity::error, "id",
             fmt::format("{} is already used by thing {}", in_quotes(id), owner->second + 1));
      return;
    }
  }

  void check_place() {
    constexpr double rounding = 1e-6;
    const auto inside = [&](double x, double y) {
      return x >= 0 && y >= 0 && x <= level_.size[0] + rounding && y <= level_.size[1] + rounding;
    };
    const auto outside = [&] {
      return fmt::format("outside the level, which is {} by {} m", level_.size[0], level_.size[1]);
    };
    const auto [x, y] = thing().at;
    const auto [width, height] = thing().size;
    if (!inside(x, y)) {
      report(Severity::error, "at", fmt::format("[{}, {}] is {}", x, y, outside()));
    } else if (info(thing().kind).sized() && (width <= 0 || height <= 0)) {
      report(Severity::error, "size", fmt::format("must be above 0, not [{}, {}]", width, height));
    } else if (!inside(x + width, y + height)) {
      report(Severity::error, "size", "reaches " + outside());
    }
    if (const auto& patrol = thing().patrol;
        patrol && !(inside((*patrol)[0], 0) && inside((*patrol)[1], 0))) {
      report(Severity::error, "patrol", "reaches " + outside());
    }
  }

  void check_links() {
    if (thing().links.size() > most_links(thing().kind)) {
      report(Severity::error, "links", "a device has one link at most, and a splitter two");
    }
    for (const std::string& id : thing().links) {
      const auto found = ids_.find(id);
      if (found == ids_.end()) {
        report(Severity::error, "links", "nothing has the id " + in_quotes(id));
        continue;
      }
      const Thing& target = level_.things[found->second];
      if (!info(target.kind).device) {
        report(Severity::error, "links", in_quotes(id) + " is not a device");
      } else if (&target == &thing()) {
        report(Severity::error, "links", "a device cannot be linked to itself");
      } else if (target.circuit != thing().circuit && !thing().fixed) {
        report(Severity::warning, "links",
               in_quotes(id) + " is on another circuit: once cut, this link is gone");
      }
    }
  }

  void check_words() {
    for (const auto& [field, text] :
         {std::pair{"name", &thing().name}, {"text", &thing().text}, {"clue", &thing().clue}}) {
      if (!text->empty() && !undrawable_in(*text).empty())
        report(Severity::warning, field, describe_undrawable(*text));
    }
    if (thing().kind == Kind::sign && characters_of(thing().text).size() > longest_sign)
      report(Severity::warning, "text",
             fmt::format("a sign shows only its first {} characters", longest_sign));
  }

  void check_own_words() {
    const auto check_text = [&](std::string_view field, const std::string& text) {
      if (!undrawable_in(text).empty())
        problems_.push_back({Severity::warning, fmt::format("{}: {}", field, describe_undrawable(text))});
    };
    for (const Field<Level>& field : level_fields()) {
      if (const auto* member = std::get_if<std::string Level::*>(&field.member))
        check_text(field.key, level_.**member);
    }
    for (const std::string& name : level_.circuits) check_text("circuits", name);
  }

  void check_purpose() {
    if (!thing().until.empty() && !ids_.contains(thing().until))
      report(Severity::warning, "until", "nothing has the id " + in_quotes(thing().until));
    if (thing().kind == Kind::box && !circuits_in_use_.contains(thing().circuit))
      report(Severity::warning, "circuit", fmt::format("no device is on circuit {}", thing().circuit));
    if (is_landing(thing().kind) && landings_[{thing().kind, thing().shaft}] == 1)
      report(Severity::warning, "shaft",
             thing().kind == Kind::stairs ? "no other stairs have the same, so these lead nowhere"
                                          : "no other lift has the same, so this goes nowhere");
  }

  const Level& level_;
  std::size_t index_ = 0;
  std::map<std::string, std::size_t> ids_;
  std::map<std::pair<Kind, std::string>, int> landings_;
  std::set<int> circuits_in_use_;
  Problems problems_;
};

}  // namespace

Problems find_problems(const Level& level) { return Checker(level).check(); }

std::string describe_undrawable(std::string_view text) {
  const std::string missing = undrawable_in(text);
  // The font lacks them in this message too, so it says where the first one is.
  const std::string_view before = text.substr(0, text.find(characters_of(missing).front()));
  return fmt::format("the game's font lacks {}, from character {} on", in_quotes(missing),
                     characters_of(before).size() + 1);
}

bool has_errors(std::span<const Problem> problems) {
  return std::ranges::count(problems, Severity::error, &Problem::severity) > 0;
}

std::string label(const Thing& thing, std::size_t index) {
  return fmt::format("thing {} ({}{})", index + 1, name_of(thing.kind),
                     thing.id.empty() ? "" : " " + in_quotes(thing.id));
}

}  // namespace story
