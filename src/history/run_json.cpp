#include <limits>

#include <nlohmann/json.hpp>

#include "story/history/archive.hpp"
#include "story/level/level_file.hpp"

namespace story {
namespace {

// A change is stored as the ticks since the last one, these bits, and the numbers that some of them call
// for.
constexpr unsigned steering_bits = 2;
enum CommandBit : unsigned {
  hop_bit = 4,
  charge_bit,
  punch_bit,
  pounce_bit,
  use_bit,
  rewire_bit,
  undo_bit,
  pistol_left_bit,
  pistol_right_bit,
  fire_bit,
  toss_bit,
  command_bits
};

void append_command(std::vector<int>& numbers, const Command& command) {
  const auto flag = [](bool set, CommandBit bit) { return static_cast<int>(set) << bit; };
  numbers.push_back((command.x + 1) | (command.y + 1) << steering_bits | flag(command.hop, hop_bit) |
                    flag(command.charge, charge_bit) | flag(command.punch, punch_bit) |
                    flag(command.pounce.has_value(), pounce_bit) |
                    flag(command.use != Entity::none, use_bit) |
                    flag(command.rewire.has_value(), rewire_bit) | flag(command.undo, undo_bit) |
                    flag(command.pistol < 0, pistol_left_bit) | flag(command.pistol > 0, pistol_right_bit) |
                    flag(command.fire.has_value(), fire_bit) | flag(command.toss.has_value(), toss_bit));
  for (const std::optional<Aim>& aim : {command.pounce, command.fire, command.toss}) {
    if (aim) numbers.insert(numbers.end(), {aim->x, aim->y});
  }
  if (command.use != Entity::none) numbers.push_back(static_cast<int>(command.use));
  if (command.rewire) {
    numbers.insert(numbers.end(),
                   {static_cast<int>(command.rewire->from), static_cast<int>(command.rewire->to)});
  }
}

Json track_to_json(const Track& track) {
  std::vector<int> changes;
  for (std::size_t index = 0; index < track.changes.size(); ++index) {
    changes.push_back(
        (track.changes[index].from - (index == 0 ? Tick{} : track.changes[index - 1].from)).count);
    append_command(changes, track.changes[index].command);
  }
  std::vector<int> trail;
  Track::Footprint last;
  for (std::size_t index = 0; index < track.trail.size(); last = track.trail[index++]) {
    trail.insert(trail.end(), {track.trail[index].x - last.x, track.trail[index].y - last.y});
  }
  return {{"length", track.length.count}, {"changes", changes}, {"trail", trail}};
}

class NumberReader {
 public:
  explicit NumberReader(const Json& list) : list_(as_list(list)) {}

  bool has_more() const { return next_ < list_.size(); }
  int take(int least, int most) {
    if (!has_more()) throw InputError("the list ends too soon");
    return as_whole(list_[next_++], least, most);
  }
  /// The next number, added to `base`.
  std::int16_t take_short(int base = 0) {
    using Limits = std::numeric_limits<std::int16_t>;
    return static_cast<std::int16_t>(base + take(Limits::min() - base, Limits::max() - base));
  }

 private:
  const Json& list_;
  std::size_t next_ = 0;
};

Command take_command(NumberReader& numbers, const Stage& stage) {
  const auto bits = static_cast<unsigned>(numbers.take(0, (1 << command_bits) - 1));
  const auto has = [=](CommandBit bit) { return (bits >> bit & 1U) != 0; };
  const auto axis = [=](unsigned shift) { return std::min(static_cast<int>(bits >> shift & 3U) - 1, 1); };
  const auto entity = [&] {
    return static_cast<Entity>(numbers.take(-1, static_cast<int>(stage.entity_count()) - 1));
  };

  Command command = Command::steering(axis(0), axis(steering_bits));
  command.hop = has(hop_bit);
  command.charge = has(charge_bit);
  command.punch = has(punch_bit);
  command.undo = has(undo_bit);
  command.pistol = static_cast<std::int8_t>(static_cast<int>(has(pistol_right_bit)) -
                                            static_cast<int>(has(pistol_left_bit)));
  for (const auto& [bit, aim] :
       {std::pair{pounce_bit, &command.pounce}, {fire_bit, &command.fire}, {toss_bit, &command.toss}}) {
    if (has(bit)) *aim = Aim{numbers.take_short(), numbers.take_short()};
  }
  if (has(use_bit)) command.use = entity();
  if (has(rewire_bit)) command.rewire = Rewire{entity(), entity()};
  return command;
}

Track track_from_json(const Json& json, const Stage& stage) {
  Track track;
  track.length.count =
      read_member(json, "length", [](const Json& value) { return as_whole(value, 0, longest_run.count); });
  read_member(json, "changes", [&](const Json& list) {
    Tick from;
    for (NumberReader numbers{list}; numbers.has_more();) {
      from = from + Tick{numbers.take(track.changes.size() == 0 ? 0 : 1, (track.length - from).count - 1)};
      track.changes.push_back({from, take_command(numbers, stage)});
    }
  });
  read_member(json, "trail", [&](const Json& list) {
    if (as_list(list).size() != static_cast<std::size_t>(track.length.count / trail_interval.count) * 2) {
      throw InputError("it is not as long as the track");
    }
    Track::Footprint last;
    for (NumberReader numbers{list}; numbers.has_more();) {
      last = {numbers.take_short(last.x), numbers.take_short(last.y)};
      track.trail.push_back(last);
    }
  });
  return track;
}

}  // namespace

Json to_json(const Run& run) {
  Json json = to_json_without_level(run);
  json["level"] = to_json(run.stage->level());
  return json;
}

Json to_json_without_level(const Run& run) {
  Json json{{"difficulty", name_of(run.difficulty)},
            {"played", run.played},
            {"following", run.following},
            {"lived-before", run.lived_before.count}};
  json["brought"] = Json::array();
  for (const Gear piece : run.brought) json["brought"].push_back(name_of(piece));
  json["world"] = to_json(run.world);
  for (const Track& track : run.tracks) json["tracks"].push_back(track_to_json(track));
  return json;
}

Run run_from_json(const Json& json) {
  return run_on(std::make_shared<const Stage>(playable(read_member(json, "level", read_draft), "level")),
                json);
}

Run run_on(std::shared_ptr<const Stage> stage, const Json& json) {
  Run run{std::move(stage)};
  const auto selves = static_cast<int>(run.stage->selves().size());
  run.difficulty = read_member(json, "difficulty", as_enum<Difficulty>);
  read_member(json, "brought", [&](const Json& list) {
    for (const Json& piece : as_list(list)) run.brought.push_back(as_enum<Gear>(piece));
  });
  run.played = read_member(json, "played", [&](const Json& value) { return as_whole(value, 0, selves - 1); });
  run.following = read_member(json, "following", as_bool);
  run.lived_before.count =
      read_member(json, "lived-before", [](const Json& value) { return as_whole(value, 0, 1 << 30); });
  run.world = read_member(json, "world", [&](const Json& value) { return world_from_json(value, run); });
  read_member(json, "tracks", [&](const Json& list) {
    if (std::ssize(as_list(list)) != selves) throw InputError("there is not one for each self");
    for (const Json& track : list) run.tracks.push_back(track_from_json(track, *run.stage));
  });
  if (run.world.tick > run.track().length || run.world.selves[run.self()].stance == Stance::waiting) {
    throw InputError("the world is not on the played self's track");
  }
  return run;
}

}  // namespace story
