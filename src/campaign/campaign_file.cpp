#include "story/campaign/campaign_file.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/campaign/story.hpp"
#include "story/level/pictures.hpp"
#include "story/platform/file_names.hpp"
#include "story/platform/json_file.hpp"

namespace story {
namespace {

constexpr int campaign_file_format = 1;

int as_money(const Json& value) { return as_whole(value, 0, most_money); }

std::map<Measure, double> as_limits(const Json& object) {
  std::map<Measure, double> limits;
  for (const auto& item : as_object(object).items())
    limits[as_enum<Measure>(item.key())] = as_number(item.value(), 0, 1e6);
  return limits;
}

Request as_request(const Json& json) {
  return {read_member(json, "text", as_campaign_text), read_member_or_default(json, "bonus", as_money),
          read_member_or_default(json, "most", as_limits), read_member_or_default(json, "least", as_limits)};
}

std::map<std::string, double> as_heights(const Json& object) {
  std::map<std::string, double> heights;
  for (const auto& item : as_object(object).items())
    heights[keyword(item.key())] =
        within(in_quotes(item.key()), [&] { return as_number(item.value(), 0.1, largest_picture.y); });
  return heights;
}

void add_contract(CampaignFile& file, const Json& job) {
  const std::string id = read_member(job, "id", as_campaign_text);
  within(in_quotes(id), [&] {
    if (!is_mission_id(id))
      throw InputError("an id is a plain name with no dot or plus in it, and is not cast, shop or credits");
    if (std::ranges::any_of(file.contracts,
                            [&](const Contract& other) { return keyword(other.mission) == keyword(id); }))
      throw InputError("it is listed twice");
    if (file.contracts.size() == most_missions)
      throw InputError(fmt::format("the limit is {} missions", most_missions));
    file.contracts.push_back({id, file.chapters.size(), read_member_or_default(job, "pay", as_money),
                              read_member_or_default(job, "request", as_request),
                              read_member_or_default(job, "optional", as_bool)});
  });
}

Json contract_to_json(const Contract& contract) {
  Json json{{"id", contract.mission}, {"pay", contract.pay}};
  if (contract.is_optional) json["optional"] = true;
  if (contract.request == Request{}) return json;
  json["request"] = {{"text", contract.request.text}, {"bonus", contract.request.bonus}};
  for (const auto& [measure, most] : contract.request.most) json["request"]["most"][name_of(measure)] = most;
  for (const auto& [measure, least] : contract.request.least)
    json["request"]["least"][name_of(measure)] = least;
  return json;
}

}  // namespace

bool is_mission_id(const std::string& id) {
  const std::string word = keyword(id);  // Windows and macOS ignore a name's capitals.
  return is_plain_file_name(id) && id.find_first_of(".+") == std::string::npos && word != "cast" &&
         word != "shop" && word != "credits";
}

bool Request::is_met_by(const Rating& rating) const {
  return std::ranges::all_of(most, [&](const auto& limit) { return rating[limit.first] <= limit.second; }) &&
         std::ranges::all_of(least, [&](const auto& limit) { return rating[limit.first] >= limit.second; });
}

bool Request::is_lost_on(Measure measure, const Site& site) const {
  const Rating rating = rating_of(site);
  if (most.contains(measure) && rating[measure] > most.at(measure)) return true;
  const double alive = static_cast<double>(site.stage.guards().size()) - rating.killed;
  return measure == Measure::knocked_out && least.contains(measure) && alive < least.at(measure);
}

int ShopItem::stock() const { return info(gear).most; }

CampaignFile CampaignFile::load(const Path& file, const Disk& disk) {
  CampaignFile campaign_file;
  load_json(disk, file, campaign_file_format, [&](const Json& document) {
    campaign_file.id = read_member_or_default(document, "id", as_campaign_text);
    campaign_file.name = read_member_or_default(document, "name", as_campaign_text);
    campaign_file.author = read_member_or_default(document, "author", as_campaign_text);
    campaign_file.version = read_member_or_default(
        document, "version", [](const Json& value) { return as_whole(value, 0, last_pack_version); });
    campaign_file.picture_heights = read_member_or_default(document, "art", as_heights);
    for (const Json& chapter : read_member(document, "chapters", as_list)) {
      for (const Json& job : read_member(chapter, "missions", as_list)) add_contract(campaign_file, job);
      campaign_file.chapters.push_back(read_member_or_default(chapter, "name", as_campaign_text));
    }
    for (const Json& ware : read_member_or_default(document, "shop", as_list)) {
      const std::string first = read_member(ware, "from", as_campaign_text);
      const std::optional<std::size_t> from = campaign_file.index_of(first);
      if (!from) throw InputError("shop: no mission is called " + in_quotes(first));
      const Gear gear = read_member(ware, "gear", as_enum<Gear>);
      if (std::ranges::count(campaign_file.shop, gear, &ShopItem::gear) > 0)
        throw InputError("shop: " + name_of(gear) + " is listed twice");
      campaign_file.shop.push_back({gear, read_member(ware, "price", as_money), *from});
    }
  });
  return campaign_file;
}

Json CampaignFile::to_json() const {
  Json json{{"format", campaign_file_format},
            {"id", id},
            {"name", name},
            {"author", author},
            {"version", version},
            {"art", picture_heights},
            {"chapters", Json::array()},
            {"shop", Json::array()}};
  for (const std::string& chapter : chapters)
    json["chapters"].push_back({{"name", chapter}, {"missions", Json::array()}});
  for (const Contract& contract : contracts)
    json["chapters"][contract.chapter]["missions"].push_back(contract_to_json(contract));
  for (const ShopItem& ware : shop)
    json["shop"].push_back(
        {{"gear", ware.gear}, {"price", ware.price}, {"from", contracts[ware.from].mission}});
  return json;
}

std::size_t CampaignFile::number_of(std::size_t contract) const {
  return 1 + static_cast<std::size_t>(
                 std::ranges::count(std::span(contracts).first(contract), false, &Contract::is_optional));
}

bool CampaignFile::is_the_last(std::size_t contract) const {
  return !contracts[contract].is_optional &&
         std::ranges::all_of(std::span(contracts).subspan(contract + 1), &Contract::is_passed_over);
}

std::optional<std::size_t> CampaignFile::index_of(std::string_view mission) const {
  const auto found = std::ranges::find(contracts, mission, &Contract::mission);
  return found == contracts.end() ? std::nullopt : std::optional<std::size_t>(found - contracts.begin());
}

}  // namespace story
