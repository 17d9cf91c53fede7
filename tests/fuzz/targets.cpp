#include "fuzz/targets.hpp"

#include <future>
#include <tuple>

#include <nlohmann/json.hpp>
#include <zstd.h>

#include "story/campaign/campaign.hpp"
#include "story/campaign/career.hpp"
#include "story/drafting/document.hpp"
#include "story/drafting/draft_stage.hpp"
#include "story/drafting/level_files.hpp"
#include "story/drafting/placing.hpp"
#include "story/drafting/recovery.hpp"
#include "story/drafting/snippets.hpp"
#include "story/history/archive.hpp"
#include "story/history/replay.hpp"
#include "story/input/input.hpp"
#include "story/level/level_file.hpp"
#include "story/pilot/pilot.hpp"
#include "story/pilot/proof.hpp"
#include "story/pilot/report.hpp"
#include "story/saves/level_index.hpp"
#include "story/sharing/backup.hpp"
#include "story/sharing/level_code.hpp"
#include "story/sharing/web_link.hpp"
#include "story/view/painter.hpp"
#include "support/arena.hpp"
#include "support/files.hpp"
#include "support/sample_pack.hpp"

namespace story {
namespace {

using Texts = std::vector<std::string>;

void insist(bool holds, const std::string& fault) {
  if (!holds) throw std::logic_error(fault);
}

/// What the game itself has written, it must read back.
template <class Check>
void insist_on_reading_back(const std::string& what, Check is_the_same) {
  try {
    insist(is_the_same(), what + " changed on being written and read");
  } catch (const InputError& error) {
    insist(false, what + " was written and cannot be read: " + error.what());
  }
}

void play_on(Run& run, Tick time) {
  Monkey monkey{static_cast<unsigned>(hash_of(run.world))};
  for (Tick played; played < time && run.outcome() == Outcome::running; ++played) run.play(monkey.next(run));
  report(run, {});
}

void play_and_save(const std::shared_ptr<const Stage>& stage) {
  if (stage->selves().empty()) return;  // The editor draws such a draft, and refuses to play it.
  Run run = Run::start(stage, Difficulty::standard);
  play_on(run, 2.0_s);
  insist_on_reading_back("a run", [&] { return run_on(stage, to_json_without_level(run)) == run; });
}

/// A proof may rightly ask for a day of play.
void try_proof_briefly(const std::shared_ptr<const Stage>& stage) {
  if (stage->level().proof.empty()) return;
  Cancelled cancelled = false;
  auto proving = std::async(std::launch::async, [&] { return proved_time(stage, cancelled); });
  proving.wait_for(std::chrono::milliseconds(200));
  cancelled = true;
  std::ignore = proving.get();
}

void feed_level(std::string_view text) {
  const ParsedLevel parsed = parse_level(parse_json(text));
  const Path file = to_path(safe_stem(parsed.level.name));
  insist(file == file.filename() && to_text(file).find('.') == std::string::npos,
         "its name has become a path");
  const std::string written = level_text(parsed.level);
  // The editor opens and plays a level whatever its errors.
  if (has_errors(parsed.problems))
    return play_and_save(DraftStage::of(Draft::of(parsed.level), furniture()).stage);

  insist_on_reading_back("a level", [&] { return parse_level(parse_json(written)).level == parsed.level; });
  const auto stage = std::make_shared<const Stage>(parsed.level);
  play_and_save(stage);
  try_proof_briefly(stage);
}

/// The first line names a level among the tests', after a `#`.
void feed_plan(std::string_view text) {
  static const auto stages = [] {
    std::map<std::string, std::shared_ptr<const Stage>, std::less<>> by_name;
    for (const PlanCase& test : plans_under(source_file("tests/plans")))
      by_name["#" + to_text(test.level.stem())] = stage_in(test.level);
    return by_name;
  }();
  const Plan plan = parse_plan(text, "plan");
  insist_on_reading_back("a proof", [&] { return parse_json(proof_of(plan)).size() == plan.steps.size(); });
  const auto named = stages.lower_bound(text.substr(0, text.find('\n')));
  SaveStore store;
  Playthrough playthrough{store, {"job", (named == stages.end() ? stages.begin() : named)->second}};
  Tick played;
  play_plan(plan, playthrough, [&](const Events& /*events*/) {
    if (++played > 30.0_s) throw InputError("that will do");
  });
  report(playthrough.run(), playthrough.cards());
}

/// No mutation of packed bytes passes the checksum, so JSON is packed on its way in.
std::string packed(std::string_view bytes) {
  if (!bytes.starts_with('{')) return std::string(bytes);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1));
  return frame;
}

void feed_save(std::string_view bytes) {
  Save save = decode_save(packed(bytes));
  History history{save.run};
  if (save.run.world.tick < 60.0_s) history.wait_for_past();
  history.seek(save.run.world.tick - 1.0_s);
  play_on(save.run, 2.0_s);
  save.run.change_self((save.run.played + 1) % save.run.tracks.size());
  play_on(save.run, 2.0_s);
}

void feed_replay(std::string_view bytes) {
  History replay = decode_replay(packed(bytes));
  replay.seek(replay.latest());
  report(replay.run(), {});
  replay.seek(Tick{replay.latest().count / 2});
  Run taken_over = replay.run();
  play_on(taken_over, 1.0_s);
}

/// Both views of a save, on a screen small enough to be quick.
void feed_picture(std::string_view bytes) {
  constexpr Vec2 screen{160, 90};
  static const auto surface =
      owned(SDL_CreateRGBSurfaceWithFormat(0, 160, 90, 32, SDL_PIXELFORMAT_RGB888), "draw");
  static const auto renderer = owned(SDL_CreateSoftwareRenderer(surface.get()), "draw");
  static const ArtFolder art{source_file("assets/art")};
  static const Canvas canvas{*renderer};
  static Painter painter{art, canvas};
  const Run run = decode_save(packed(bytes)).run;
  Shot shot{run.site(), Camera::on(*run.stage, screen, run.site().box(run.self()).centre())};
  shot.camera.metre = art_pixels_per_metre * shot.camera.scale;  // Each other size draws all the art anew.
  const std::string refusal = error_from([&] {
    painter.paint(run.stage, shot);
    shot.wiring = WiringCursor{run.self()};
    painter.paint(run.stage, shot);
  });
  insist(refusal == "no error", "a save was opened and cannot be drawn: " + refusal);
  SDL_RenderFlush(&canvas.renderer());
}

void feed_settings(std::string_view text) {
  std::vector<std::string> faults;
  Settings settings = Settings::from_json(parse_json(text), faults);
  drop_unknown_controls(settings.controls, faults);
  Input input;
  input.configure(settings);
  for (std::size_t action = 0; action < names_of(Action{}).size(); ++action)
    input.key_name(static_cast<Action>(action));
  settings.controls = input.bindings().changes();
  for (const Option& option : every_option()) option.adjust(settings, text.size() % 2 == 0 ? 1 : -1);
  insist_on_reading_back("the settings", [&] {
    return Bindings(settings.controls).changes() == settings.controls &&
           Settings::from_json(parse_json(settings.to_json().dump()), faults) == settings;
  });
  static const auto stage = stage_in(source_file("tests/plans/window.json"));
  Run run = Run::start(stage, settings.difficulty);
  play_on(run, 0.1_s);
}

void feed_progress(std::string_view text) {
  static const CampaignFile campaign_file = CampaignFile::load(source_file("levels/campaign.json"));
  static const auto stage = stage_in(source_file("tests/plans/window.json"));
  Progress progress = Progress::from_json(parse_json(text));
  const Career career{campaign_file, progress};
  const std::size_t next = career.next().value_or(0);
  const std::string& mission = campaign_file.contracts[next].mission;
  career.skip(next);
  career.refund(campaign_file.shop.front());
  for (const ShopItem& ware : campaign_file.shop) career.buy(ware);
  Run run = Run::start(stage, Difficulty::standard, career.gear_for(mission));
  play_on(run, 0.5_s);
  career.win({mission, {.time = run.world.tick}, 1});
  progress.merge({}, Progress::from_json(parse_json(text)));
  insist_on_reading_back(
      "progress", [&] { return Progress::from_json(parse_json(progress.to_json().dump())) == progress; });
}

void feed_level_index(std::string_view text) {
  const LevelIndex::Entries entries = LevelIndex::from_json(parse_json(text));
  insist_on_reading_back("the index of levels", [&] {
    const auto is_one_name = [](const auto& entry) {
      return to_path(entry.first).filename() == to_path(entry.first);
    };
    return std::ranges::all_of(entries, is_one_name) &&
           LevelIndex::from_json(LevelIndex::to_json(entries)) == entries;
  });
}

void feed_recovery(std::string_view text) {
  const Level level = Recovered::from_json(parse_json(text)).level;
  insist_on_reading_back("recovered work", [&] {
    return Fingerprint::of(parse_level(parse_json(level_text(level))).level).name ==
           Fingerprint::of(level).name;
  });
}

void feed_paste(std::string_view text) {
  static const Level level = stage_in(source_file("tests/plans/lights-out.json"))->level();
  const Snippet snippet = read_snippet(text);
  Document document{level};
  document.preview([&](Draft& draft) { place(draft, furniture(), snippet.things, {12, 2}); });
  document.commit("Paste");
  insist_on_reading_back("a sheet", [&] {
    return parse_level(parse_json(level_text(document.draft().level))).level.things.size() ==
           document.draft().keys.size();
  });
  play_and_save(DraftStage::of(document.draft(), furniture()).stage);
  document.undo();
  insist(document.draft().level == level, "undoing a paste left something behind");
}

void read_pack(const PackFiles& files) {
  for (const auto& [name, bytes] : files.files)
    insist(to_path(name).is_relative() && std::ranges::count(to_path(name), Path("..")) == 0,
           "a name leads out of the pack");
  const Campaign pack = Campaign::pack(files.root, files);
  Progress progress;
  const Career career{pack.file, progress};
  for (const Contract& contract : pack.file.contracts) {
    insist(to_path(contract.mission) == to_path(contract.mission).filename(), "an id has become a path");
    career.win({.mission = contract.mission});
  }
  PackFiles again = files;
  const CampaignFile file = load_pack_file(files.root, files);
  again.files["campaign.json"] = file.to_json().dump();
  insist_on_reading_back("a pack",
                         [&] { return load_pack_file(again.root, again).contracts == file.contracts; });
}

/// No mutation of a zipped file passes its checksum, so JSON stands for each of a pack's own files.
void feed_pack(std::string_view bytes) {
  if (!bytes.starts_with('{')) return read_pack(PackFiles::unzip(bytes, "pack.zip"));
  PackFiles files = sample_pack();
  for (const char* name : {"story/one.json", "story/cast.json", "story/shop.json", "story/credits.json"})
    files.files[name] = bytes;
  read_pack(files);
  files.files["campaign.json"] = bytes;
  read_pack(files);
}

void feed_art(std::string_view bytes) { decode_picture(std::string(bytes), {48, 32}); }

void feed_code(std::string_view text) { parse_level(parse_json(level_text_in(text))); }

void feed_link(std::string_view text) { read_web_link(text); }

void feed_backup(std::string_view bytes) {
  const TempFolder outer;
  for (int time = 0; time < 2; ++time) merge_files({outer.path() / "home"}, read_backup(bytes));
  insist(real_disk().list(outer.path()).size() <= 1, "a backup wrote outside the player's folder");
}

Texts link_seeds() {
  return {web_link_to(stage_in(source_file("tests/plans/window.json"))->level()),
          web_link_to(std::chrono::year(2027) / 1 / 31)};
}

Texts backup_seeds() {
  const TempFolder home;
  const auto stage = stage_in(source_file("tests/plans/window.json"));
  home.write("Saves/job/autosave-000001.sav", encode_save({1, {}, Run::start(stage, Difficulty::standard)}));
  home.write("Levels/pack/campaign.json", "{}");
  home.write("progress.json", R"({"format": 1, "wins": {}})");
  return {contents_of(export_backup({home.path()}))};
}

Texts pack_seeds() {
  Texts seeds{sample_pack().zipped(), sample_pack().files["campaign.json"]};
  for (const char* name : {"cast", "shop", "bad-debts"})
    seeds.push_back(contents_of(source_file("levels/story/" + std::string(name) + ".json")));
  return seeds;
}

Texts art_seeds() {
  return {std::string(sample_svg), contents_of(source_file("assets/art/icon.svg")),
          contents_of(source_file("assets/art/props/desk-oak.svg"))};
}

Texts code_seeds() { return {level_code(stage_in(source_file("tests/plans/window.json"))->level())}; }

/// A seed from each of the tests' plans.
template <class Make>
Texts from_each_plan(Make make) {
  Texts seeds;
  for (const PlanCase& test : plans_under(source_file("tests/plans"))) seeds.push_back(make(test));
  return seeds;
}

History played(const PlanCase& test) {
  History history{run_plan(load_plan(test.plan), stage_in(test.level))};
  history.wait_for_past();
  return history;
}

Texts level_seeds() {
  return from_each_plan([](const PlanCase& test) {
    const Run run = played(test).run();
    Level level = run.stage->level();
    level.proof = run.world.tick.count % 2 == 0 ? proof_of(run) : proof_of(load_plan(test.plan));
    return level_text(level);
  });
}

Texts plan_seeds() {
  return from_each_plan(
      [](const PlanCase& test) { return "#" + to_text(test.level.stem()) + "\n" + contents_of(test.plan); });
}

Texts save_seeds() {
  Texts seeds = from_each_plan([](const PlanCase& test) {
    History history = played(test);
    history.seek(Tick{history.run().world.tick.count * 2 / 3});
    return unpack_archive(encode_save({2, {{1, Tick{}}}, history.run()})).dump();
  });
  seeds.push_back(contents_of(source_file("tests/fixtures/1/autosave-000004.sav")));
  return seeds;
}

Texts replay_seeds() {
  return from_each_plan([](const PlanCase& test) {
    History history = played(test);
    return unpack_archive(encode_replay(history)).dump();
  });
}

Texts paste_seeds() {
  Texts seeds = from_each_plan(
      [](const PlanCase& test) { return to_json(stage_in(test.level)->level())["things"].dump(); });
  for (const Path& prefab : json_files_in(source_file("assets/prefabs")))
    seeds.push_back(contents_of(prefab));
  seeds.emplace_back(R"({"kind": "decor", "art": "safe", "at": [1, 0]},)");
  return seeds;
}

Texts level_index_seeds() {
  const Fingerprint print = Fingerprint::of(stage_in(source_file("tests/plans/window.json"))->level());
  return {LevelIndex::to_json({{"window-0123abcd", {"Levels/window.json", print}}}).dump()};
}

std::function<Texts()> fixture_called(const std::string& name) {
  return [name] { return Texts{contents_of(source_file("tests/fixtures/1/" + name))}; };
}

}  // namespace

const std::vector<FuzzTarget>& fuzz_targets() {
  static const std::vector<FuzzTarget> targets{
      {"level", feed_level, level_seeds},
      {"plan", feed_plan, plan_seeds},
      {"save", feed_save, save_seeds},
      {"replay", feed_replay, replay_seeds},
      {"picture", feed_picture, save_seeds},
      {"settings", feed_settings, fixture_called("settings.json")},
      {"progress", feed_progress, fixture_called("progress.json")},
      {"level-index", feed_level_index, level_index_seeds},
      {"recovery", feed_recovery, fixture_called("recovery/5a17c0de.json")},
      {"paste", feed_paste, paste_seeds},
      {"pack", feed_pack, pack_seeds},
      {"art", feed_art, art_seeds},
      {"code", feed_code, code_seeds},
      {"link", feed_link, link_seeds},
      {"backup", feed_backup, backup_seeds}};
  return targets;
}

}  // namespace story
