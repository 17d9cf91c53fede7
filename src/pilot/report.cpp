#include "story/pilot/report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace story {
namespace {

double to_thousandths(double value) { return std::round(value * 1000) / 1000 + 0.0; }

/// Something without an id goes by its place in the level's list.
Json id_of(const Stage& stage, Entity entity) {
  if (entity == Entity::none) return nullptr;
  const std::string& id = stage.thing(entity).id;
  return id.empty() ? fmt::format("thing {}", index_of(entity) + 1) : id;
}

void report_self(const Site& site, Entity entity, Json& json) {
  const Self& self = site.world.selves[entity];
  const bool has_own_state = self.stance == Stance::dead || self.stance == Stance::hanging;
  json["state"] = has_own_state ? name_of(self.stance) : "alive";
  json["stance"] = name_of(self.stance);
  json["facing"] = name_of(self.facing);
  json["pack"] = self.has_pack();
  json["riding"] = id_of(site.stage, site.world.bodies[entity].carrier);
}

}  // namespace

Json report_thing(const Site& site, Entity entity) {
  const World& world = site.world;
  Json json{{"at", site.stage.thing(entity).at}};
  if (const Body* body = world.bodies.find(entity))
    json["at"] = {to_thousandths(body->at.x), to_thousandths(body->at.y)};
  if (const Pane* pane = world.panes.find(entity)) json["on"] = pane->broken;
  if (const Terminal* terminal = world.terminals.find(entity)) json["on"] = terminal->hacked;
  if (const Prize* prize = world.prizes.find(entity)) json["on"] = prize->pack != Entity::none;
  if (const Device* device = world.devices.find(entity)) {
    json["on"] = device->on;
    json["links"] = Json::array();
    if (device->link.to != Entity::none) json["links"].push_back(id_of(site.stage, device->link.to));
  }
  if (const Guard* guard = world.guards.find(entity)) {
    json["state"] = name_of(guard->condition);
    json["duty"] = name_of(guard->duty);
    json["facing"] = name_of(guard->facing);
  }
  if (world.selves.contains(entity)) report_self(site, entity, json);
  if (site.stage.kind(entity) == Kind::pack) json["wearer"] = id_of(site.stage, site.wearer_of(entity));
  return json;
}

Json report_summary(const Run& run) {
  const Cause cause = run.world.selves[run.self()].cause;
  return {{"outcome", name_of(run.outcome())},
          {"cause", cause == Cause::none ? Json() : Json(name_of(cause))},
          {"tick", run.world.tick.count},
          {"hash", fmt::format("{:016x}", hash_of(run.world))}};
}

Json report(const Run& run, std::span<const Card> cards) {
  Json json = report_summary(run);
  Json& things = json["things"] = Json::object();
  for (std::size_t index = 0; index < run.stage->entity_count(); ++index) {
    const std::string& id = run.stage->thing(entity_at(index)).id;
    if (!id.empty()) things[id] = report_thing(run.site(), entity_at(index));
  }
  Json& saves = json["saves"] = Json::array();
  for (const Card& card : cards) {
    saves.push_back(
        {{"number", card.info.name.number}, {"age", to_thousandths(card.age.value_or(Tick{}).seconds())}});
    if (!card.info.file.empty()) saves.back()["file"] = to_text(card.info.file);
  }
  return json;
}

}  // namespace story
