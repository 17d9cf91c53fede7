#include "story/app/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "commands.hpp"
#include "story/base/error.hpp"
#include "story/base/text.hpp"

namespace story {
namespace {

CLI::App* declare_run(CLI::App& app, RunOptions& options, std::string& difficulty) {
  CLI::App* run = app.add_subcommand("run", "Play a level with no window, and report how it ended");
  run->add_option("LEVEL", options.level, "The level file")->required();
  auto* plan = run->add_option("--plan", options.plan, "Play this plan")->type_name("FILE");
  auto* replay = run->add_option("--replay", options.replay, "Play this replay")->type_name("FILE");
  run->add_flag("--json", options.json, "Report as one JSON object");
  run->add_option("--difficulty", difficulty, "Which time limit applies (standard)")
      ->transform(CLI::IsMember(names_of(Difficulty{}), CLI::ignore_case));
  run->add_option("--gear", options.gear, "Bring this too, unless the level bans it (may repeat)")
      ->allow_extra_args(false)
      ->transform(CLI::IsMember(names_of(Gear{}), CLI::ignore_case));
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
  app.require_subcommand(0, 1);
  app.footer(
      "Exit status: 0 done; 1 a plan's step failed or a check found an error; 2 a file or an argument cannot "
      "be used.");

  std::string file;
  CLI::App* play = app.add_subcommand("play", "Open the window and play a level");
  play->add_option("LEVEL", file, "The level file")->required();
  CLI::App* edit = app.add_subcommand("edit", "Open the window and edit a level");
  edit->add_option("LEVEL", file, "The level file, which need not exist yet");
  CLI::App* watch = app.add_subcommand("watch", "Open the window and watch a replay");
  watch->add_option("REPLAY", file, "The replay file")->required();
  std::vector<std::string> levels;
  CLI::App* check =
      app.add_subcommand("check", "List each level's problems, then play its proof and the plans beside it");
  check->add_option("LEVEL", levels, "The level files")->required();
  RunOptions options;
  std::string difficulty = name_of(options.difficulty);
  CLI::App* run = declare_run(app, options, difficulty);

  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    app.parse(arguments);
    options.difficulty = named<Difficulty>(keyword(difficulty)).value_or(options.difficulty);
    if (run->parsed()) return run_level(options, console);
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
