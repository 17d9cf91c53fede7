#include "story/pilot/proof.hpp"

#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "story/base/json.hpp"
#include "story/sim/abilities.hpp"

namespace story {
namespace {

Json hold_to_json(const Stage& stage, const Command& command, Tick time) {
  Json hold{{"ticks", time.count}};
  const auto name = [&](const char* key, Entity thing) {
    if (thing != Entity::none) hold[key] = stage.thing(thing).id;
  };
  for_each_command_field([&]<class T>(const CommandField<T>& field) {
    const T& value = command.*field.member;
    if (value == Command{}.*field.member) return;
    if constexpr (std::integral<T>) hold[field.key] = value;
    if constexpr (std::same_as<T, Entity>) name(field.key, value);
    if constexpr (std::same_as<T, std::optional<Aim>>) hold[field.key] = {value->x, value->y};
    if constexpr (std::same_as<T, std::vector<Rewire>>) {
      if (value.size() == 1) return name(field.key, value[0].from), name("to", value[0].to);
      for (const auto [from, to] : value) {
        hold["links"].push_back(Json::array({stage.thing(from).id}));
        if (to != Entity::none) hold["links"].back().push_back(stage.thing(to).id);
      }
    }
  });
  return hold;
}

Entity entity_named(const Stage& stage, const std::string& id) {
  if (stage.find(id) == Entity::none) throw InputError("nothing in the level has the id " + in_quotes(id));
  return stage.find(id);
}

std::size_t self_named(const Stage& stage, const std::string& id) {
  const Entity self = entity_named(stage, id);
  if (!stage.is_self(self)) throw InputError(in_quotes(id) + " is not a self");
  return stage.index_of_self(self);
}

Aim as_aim(const Json& value) {
  using Limits = std::numeric_limits<std::int16_t>;
  if (as_list(value).size() != 2) throw InputError("expected two numbers");
  return {static_cast<std::int16_t>(as_whole(value[0], Limits::min(), Limits::max())),
          static_cast<std::int16_t>(as_whole(value[1], Limits::min(), Limits::max()))};
}

std::vector<Rewire> rewires_in(const Json& list, const Stage& stage) {
  if (as_list(list).size() > most_rewires)
    throw InputError("there are more than " + std::to_string(most_rewires));
  std::vector<Rewire> rewires;
  for (const Json& ends : list) {
    if (as_list(ends).empty() || ends.size() > 2)
      throw InputError("expected two ids for a link, or one for a cut");
    rewires.push_back({entity_named(stage, as_text(ends[0])),
                       ends.size() == 2 ? entity_named(stage, as_text(ends[1])) : Entity::none});
  }
  return rewires;
}

Command command_in(const Json& hold, const Stage& stage) {
  const auto thing = [&](const char* key) {
    return hold.contains(key) ? entity_named(stage, as_text(hold[key])) : Entity::none;
  };
  Command command;
  for_each_command_field([&]<class T>(const CommandField<T>& field) {
    if (!hold.contains(field.key)) return;
    T& value = command.*field.member;
    if constexpr (std::same_as<T, std::int8_t>) value = static_cast<T>(as_whole(hold[field.key], -1, 1));
    if constexpr (std::same_as<T, bool>) value = as_bool(hold[field.key]);
    if constexpr (std::same_as<T, Entity>) value = thing(field.key);
    if constexpr (std::same_as<T, std::optional<Aim>>) value = read_member(hold, field.key, as_aim);
    if constexpr (std::same_as<T, std::vector<Rewire>>) value = {Rewire{thing(field.key), thing("to")}};
  });
  if (hold.contains("links"))
    command.rewires = read_member(hold, "links", [&](const Json& list) { return rewires_in(list, stage); });
  return command;
}

/// The first thing that goes wrong, of all that the selves do.
struct FirstFault {
  std::optional<std::string> what;
  Tick when = longest_run;

  void note(Tick tick, const std::string& cause) {
    if (!what || tick < when) *this = {fmt::format("at {}, {}", clock_text(tick), cause), tick};
  }
};

/// It stops short of a command that cannot be read.
Track track_in(const Json& holds, const Stage& stage, FirstFault& unreadable) {
  Track track;
  for (const Json& hold : as_list(holds)) {
    try {
      track.changes.push_back({track.length, command_in(as_object(hold), stage)});
    } catch (const InputError& error) {
      unreadable.note(track.length, error.what());
      break;
    }
    track.length.count += read_member(hold, "ticks", [&](const Json& ticks) {
      return as_whole(ticks, 1, (longest_run - track.length).count);
    });
  }
  return track;
}

std::string describe_loss(const Run& run) {
  const Cause cause = run.world.selves[run.self()].cause;
  return fmt::format("it does not win: the outcome is {}{} at {}", name_of(run.outcome()),
                     cause == Cause::none ? "" : " (" + name_of(cause) + ")", clock_text(run.world.tick));
}

void note_refusals(const Run& run, const Run& script, FirstFault& refused) {
  const Site site = run.site();
  const Tick now = run.world.tick;
  for (std::size_t index = 0; index < script.tracks.size(); ++index) {
    const Track& track = script.tracks[index];
    const Entity self = run.stage->selves()[index];
    const Entity thing = now < track.length ? track.at(now).use : Entity::none;
    const bool is_new = now == Tick{} || thing == Entity::none || track.at(now - Tick{1}).use != thing;
    if (thing != Entity::none && is_new && !use_of(site, self, thing))
      refused.note(now, fmt::format("{} cannot use {} from where it is", in_quotes(run.stage->thing(self).id),
                                    in_quotes(run.stage->thing(thing).id)));
  }
}

PartialRun play_commands(const std::shared_ptr<const Stage>& stage, const Json& proof,
                         const Cancelled& cancelled) {
  Run script = Run::start(stage, Difficulty::standard);
  script.played = self_named(*stage, read_member(proof, "played", as_text));
  FirstFault unreadable;
  read_member(proof, "tracks", [&](const Json& tracks) {
    for (const auto& track : as_object(tracks).items())
      script.tracks[self_named(*stage, track.key())] = track_in(track.value(), *stage, unreadable);
  });

  // Playing the commands into new tracks gives each its trail.
  Run run = Run::start(stage, Difficulty::standard);
  run.played = script.played;
  run.world = script.opening();
  FirstFault refused;
  while (run.world.tick < std::min(script.track().length, unreadable.when) &&
         run.outcome() == Outcome::running) {
    if (cancelled) throw InputError("it was not played to its end");
    if (!refused.what) note_refusals(run, script, refused);
    const Commands commands = script.commands_at(run.world.tick);
    step(*stage, run.world, commands);
    for (std::size_t self = 0; self < run.tracks.size(); ++self) {
      if (run.world.tick <= script.tracks[self].length)
        run.tracks[self].append(commands[self], run.world.bodies[stage->selves()[self]].at);
    }
  }
  if (unreadable.what || run.outcome() == Outcome::won) return {run, unreadable.what};
  return {run, refused.what ? *refused.what + ", and " + describe_loss(run) : describe_loss(run)};
}

Plan plan_in(const Json& lines, const std::string& source) {
  std::string text;
  within(source, [&] {
    for (const Json& line : as_list(lines)) text += as_text(line) + "\n";
  });
  return parse_plan(text, source);
}

/// In a proof of commands, every text is an id, and so is each key of `tracks`.
void rename_in_commands(Json& value, const std::string& from, const std::string& to) {
  if (value == from) value = to;
  if (!value.is_structured()) return;
  for (Json& inner : value) rename_in_commands(inner, from, to);
  if (!value.contains("tracks") || !value["tracks"].contains(from)) return;
  Json track = std::move(value["tracks"][from]);
  value["tracks"].erase(from);
  value["tracks"][to] = std::move(track);
}

}  // namespace

std::string proof_of(const Run& run) {
  const Stage& stage = *run.stage;
  Json proof{{"played", stage.thing(run.self()).id}, {"tracks", Json::object()}};
  for (std::size_t self = 0; self < run.tracks.size(); ++self) {
    const Track& track = run.tracks[self];
    const Tick end = std::min(track.length, run.world.tick);
    for (Tick from, to; from < end; from = to) {
      while (to < end && track.at(to) == track.at(from)) ++to;
      proof["tracks"][stage.thing(stage.selves()[self]).id].push_back(
          hold_to_json(stage, track.at(from), to - from));
    }
  }
  return proof.dump();
}

std::string proof_of(const Plan& plan) {
  Json lines = Json::array();
  for (const Step& step : plan.steps) lines.push_back(step.text);
  return lines.dump();
}

std::string renamed_in_proof(const std::string& proof, const std::string& from, const std::string& to) {
  const auto rename = [&] {
    Json json = parse_json(proof);
    if (json.is_object()) rename_in_commands(json, from, to);
    for (std::size_t index = 0; json.is_array() && index < json.size(); ++index) {
      for (const Step& step : parse_plan(as_text(json[index]), "proof").steps) {
        if (const std::string text = text_with_id_changed(step, from, to); text != step.text)
          json[index] = text;
      }
    }
    return json.dump();
  };
  return if_readable(rename).value_or(proof);
}

PartialRun attempt_proof(const std::shared_ptr<const Stage>& stage, const std::string& source,
                         const Cancelled& cancelled) {
  try {
    const Json proof = within(source, [&] { return parse_json(stage->level().proof); });
    PartialRun attempt = proof.is_object()
                             ? within(source, [&] { return play_commands(stage, proof, cancelled); })
                             : attempt_plan(plan_in(proof, source), stage, cancelled);
    if (attempt.failure && proof.is_object()) attempt.failure = source + ": " + *attempt.failure;
    if (!attempt.failure && attempt.run.outcome() != Outcome::won)
      attempt.failure = source + ": " + describe_loss(attempt.run);
    return attempt;
  } catch (const InputError& error) {
    return {Run::start(stage, Difficulty::standard), error.what()};
  }
}

Run play_proof(const std::shared_ptr<const Stage>& stage, const std::string& source,
               const Cancelled& cancelled) {
  PartialRun attempt = attempt_proof(stage, source, cancelled);
  if (attempt.failure) throw InputError(*attempt.failure);
  return std::move(attempt.run);
}

std::optional<Tick> proved_time(const std::shared_ptr<const Stage>& stage, const Cancelled& cancelled) {
  return if_readable([&] { return play_proof(stage, "proof", cancelled).world.tick; });
}

std::map<Difficulty, double> suggested_limits(const Run& run) {
  double longest = 0;
  for (const Track& track : run.tracks)
    longest = std::max(longest, std::min(track.length, run.world.tick).seconds());
  const auto times = [&](double factor) {
    return std::clamp(std::ceil(longest * factor / 5) * 5, 5.0, longest_run.seconds());
  };
  return {
      {Difficulty::relaxed, times(5)}, {Difficulty::standard, times(2.5)}, {Difficulty::swift, times(1.5)}};
}

}  // namespace story
