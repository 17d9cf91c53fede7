#include "story/app/command_line.hpp"

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"

namespace story {
namespace {

/// An option whose values are an enum's names, in any case. `take` is called with each.
template <NamedEnum E, class Take>
CLI::Option* declare_names(CLI::App& command, const std::string& flag, const std::string& help, Take take) {
  return command.add_option(flag, help)
      ->type_name("NAME")
      ->transform(CLI::IsMember(names_of(E{}), CLI::ignore_case))
      ->each([take](const std::string& name) { take(named<E>(keyword(name)).value_or(E{})); });
}

void declare_conditions(CLI::App& command, Difficulty& difficulty, std::vector<Gear>& gear) {
  declare_names<Difficulty>(command, "--difficulty", "Which time limit applies (standard)",
                            [&](Difficulty named) { difficulty = named; });
  declare_names<Gear>(command, "--gear", "Bring this too, unless the level bans it (may repeat)",
                      [&](Gear piece) { gear.push_back(piece); })
      ->take_all();
}

CLI::App* declare_solve(CLI::App& app, SolveOptions& options) {
  CLI::App* solve = app.add_subcommand("solve", "Search for a winning plan, and print it");
  solve->add_option("LEVEL", options.level, "The level file")->required();
  const auto is_a_time = [](const std::string& typed) {
    return to_number(typed).value_or(0) > 0 ? std::string()
                                            : "expected a number above 0, not " + in_quotes(typed);
  };
  solve->add_option("--seconds", options.solver.seconds, "Give up after so long (60)")
      ->type_name("N")
      ->check(is_a_time);
  declare_names<Means>(*solve, "--forbid", "Do without links, violence or further selves (may repeat)",
                       [&](Means means) { options.solver.forbidden.insert(means); })
      ->take_all();
  solve
      ->add_option("--without", options.without,
                   "As if this device were dead, or this self never played (may repeat)")
      ->type_name("ID")
      ->allow_extra_args(false);
  solve->add_flag("--json", options.json, "Report as one JSON object");
  declare_conditions(*solve, options.difficulty, options.gear);
  return solve;
}

CLI::App* declare_generate(CLI::App& app, Recipe& recipe) {
  CLI::App* generate = app.add_subcommand("generate", "Make a level, and print it with its proof");
  const auto is_a_seed = [](const std::string& typed) {
    const bool is_whole =
        !typed.empty() && typed.size() <= 18 && typed.find_first_not_of("0123456789") == std::string::npos;
    return is_whole ? std::string() : "expected a whole number of up to 18 digits, not " + in_quotes(typed);
  };
  const auto is_a_date = [](const std::string& typed) {
    return to_date(typed) ? std::string() : "expected a date such as 2027-01-31, not " + in_quotes(typed);
  };
  // CLI11 would read a seed with a leading 0 as octal.
  auto* seed = generate->add_option("--seed", "Each gives another level")
                   ->type_name("N")
                   ->check(is_a_seed)
                   ->each([&](const std::string& typed) { recipe.seed = std::stoull(typed); });
  auto* depth = generate->add_option("--depth", recipe.depth, "How many indirect causes its win needs (2)")
                    ->type_name("N")
                    ->check(CLI::Range(1, deepest_job));
  auto* selves = generate->add_option("--selves", recipe.selves, "How many selves it needs (1)")
                     ->type_name("N")
                     ->check(CLI::Range(1, most_selves_in_a_job));
  auto* without =
      generate->add_option("--without", recipe.without, "Leave out a device, a rank or errands (may repeat)")
          ->type_name("NAME")
          ->transform(CLI::IsMember(ingredients(), CLI::ignore_case))
          ->allow_extra_args(false);
  auto* date =
      generate->add_option("--date", "That day's job")
          ->type_name("YYYY-MM-DD")
          ->check(is_a_date)
          ->each([&](const std::string& typed) { recipe = Recipe::of_day(to_date(typed).value_or(Date{})); })
          ->excludes(seed, depth, selves, without);
  generate->callback([seed, date] {
    if (seed->empty() && date->empty()) throw CLI::RequiredError("--seed or --date");
  });
  return generate;
}

CLI::App* declare_run(CLI::App& app, RunOptions& options) {
  CLI::App* run = app.add_subcommand("run", "Play a level with no window, and report how it ended");
  run->add_option("LEVEL", options.level, "The level file")->required();
  auto* plan = run->add_option("--plan", options.plan, "Play this plan")->type_name("FILE");
  auto* replay = run->add_option("--replay", options.replay, "Play this replay")->type_name("FILE");
  run->add_flag("--json", options.json, "Report as one JSON object");
  declare_conditions(*run, options.difficulty, options.gear);
  run->add_option("--record", options.record, "Write the run as a replay")->type_name("FILE");
  run->add_option("--screenshot", options.screenshot, "Draw the last tick, at 1280x720")
      ->type_name("FILE.png");
  run->add_flag("--autosave", options.autosave, "Write autosaves to the player's folder");
  auto* resume = run->add_flag("--continue", options.resume, "Start from this level's newest readable save");
  auto* from = run->add_option("--from", options.from, "Start from this save")->type_name("SAVE");
  replay->excludes(plan, resume, from);
  from->excludes(resume);
  return run;
}

}  // namespace

ExitStatus run_command_line(std::vector<std::string> arguments, const Console& console) {
  CLI::App app{
      "Second Story: break in, rewire the building, and work with your earlier selves.\n"
      "With no command, it opens at the title screen.",
      "second-story"};
  app.set_version_flag("--version", "Second Story " STORY_VERSION);
  app.allow_windows_style_options(false);  // Otherwise on Windows a path that starts with / is an option.
  app.require_subcommand(0, 1);
  app.footer(
      "Exit status: 0 done; 1 a plan's step failed, a check found an error or no solution was found; 2 a "
      "file or an argument cannot be used.");

  std::string file;
  CLI::App* play = app.add_subcommand("play", "Open the window and play a level or a pack");
  play->add_option("LEVEL", file, "The level file, or a pack's folder or zip file")->required();
  CLI::App* edit = app.add_subcommand("edit", "Open the window and edit a level or a pack");
  edit->add_option("LEVEL", file, "The level file, which need not exist yet, or a pack's folder");
  CLI::App* watch = app.add_subcommand("watch", "Open the window and watch a replay");
  watch->add_option("REPLAY", file, "The replay file")->required();
  std::vector<std::string> levels;
  CLI::App* check =
      app.add_subcommand("check", "List each level's problems, then play its proof and the plans beside it");
  check->add_option("LEVEL", levels, "The level files, or packs")->required();
  RunOptions options;
  CLI::App* run = declare_run(app, options);
  SolveOptions solving;
  CLI::App* solve = declare_solve(app, solving);
  Recipe recipe;
  CLI::App* generate = declare_generate(app, recipe);

  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    app.parse(arguments);

    if (run->parsed()) return run_level(options, console);
    if (solve->parsed()) return solve_level(solving, console);
    if (generate->parsed()) return generate_level(recipe, console);
    if (check->parsed()) return check_levels(levels, console);
    if (edit->parsed()) return open_window(Opening::editor, to_path(file), console);
    if (play->parsed()) return open_window(Opening::level, to_path(file), console);
    return open_window(watch->parsed() ? Opening::replay : Opening::title, to_path(file), console);
  } catch (const CLI::ParseError& error) {
    return app.exit(error, console.out, console.errors) == 0 ? ExitStatus::done : ExitStatus::unusable;
  } catch (const InputError& error) {
    console.errors << error.what() << '\n';
    return ExitStatus::unusable;
  }
}

}  // namespace story
