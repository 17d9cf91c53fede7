// A campaign's order, pay and shop, from its campaign.json.
#pragma once

#include "story/base/json.hpp"
#include "story/platform/disk.hpp"
#include "story/sim/rating.hpp"

namespace story {

inline constexpr std::size_t most_missions = 100;
inline constexpr int most_money = 1'000'000;
inline constexpr int last_pack_version = 1'000'000;

/// An id also names the mission's story file, and its folder of saves.
bool is_mission_id(const std::string& id);

/// What a client would like besides, as limits on the rating's figures. With no text, there is none.
struct Request {
  std::string text;
  int bonus = 0;
  std::map<Measure, double> most;
  std::map<Measure, double> least;

  bool is_met_by(const Rating& rating) const;
  /// Whether the limit on that figure has been broken, or can no longer be reached.
  bool is_lost_on(Measure measure, const Site& site) const;

  friend bool operator==(const Request&, const Request&) = default;
};

struct Contract {
  std::string mission;
  std::size_t chapter = 0;
  int pay = 0;
  Request request;
  bool is_optional = false;  // No later mission waits for it.
  std::string trouble;       // Why its level cannot be played, if it cannot.

  bool is_passed_over() const { return is_optional || !trouble.empty(); }
  const Request* request_if_any() const { return request.text.empty() ? nullptr : &request; }
  friend bool operator==(const Contract&, const Contract&) = default;
};

struct ShopItem {
  Gear gear = Gear::pistol;
  int price = 0;
  std::size_t from = 0;  // The first contract that it is on sale for.

  /// Upgrades can be bought more than once.
  int stock() const;

  friend bool operator==(const ShopItem&, const ShopItem&) = default;
};

struct CampaignFile {
  std::vector<std::string> chapters;
  std::vector<Contract> contracts;
  std::vector<ShopItem> shop;
  std::string id;  // What a pack's progress goes under. The game's own campaign has none.
  std::string name;
  std::string author;
  int version = 0;
  std::map<std::string, double> picture_heights;

  /// Throws an InputError that names the file and the cause.
  static CampaignFile load(const Path& file, const Disk& disk = real_disk());
  Json to_json() const;

  std::optional<std::size_t> index_of(std::string_view mission) const;
  /// Its place in the story, from 1. Optional missions are not counted.
  std::size_t number_of(std::size_t contract) const;
  /// Whether winning it ends the story.
  bool is_the_last(std::size_t contract) const;

  friend bool operator==(const CampaignFile&, const CampaignFile&) = default;
};

}  // namespace story
