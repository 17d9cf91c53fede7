// Every screen, and the ways from one to another.
#pragma once

#include "session.hpp"
#include "story/sharing/web_link.hpp"
#include "story/ui/popup.hpp"

namespace story {

ScreenPtr title_screen(Game& game);
ScreenPtr map_screen(Game& game, CampaignPtr campaign, const std::string& selected = {});
/// `mission` is selected again on the way back.
ScreenPtr shop_screen(Game& game, CampaignPtr campaign, const std::string& mission);
ScreenPtr credits_screen(Game& game, CampaignPtr campaign);
/// Over a paused mission, if there is one.
ScreenPtr settings_screen(Game& game, SessionPtr session = {});
MenuItem difficulty_item(Game& game);
ScreenPtr calendar_screen(Game& game, Date selected);
ScreenPtr odd_jobs_screen(Game& game);
ScreenPtr replays_screen(Game& game);
/// It opens at the folder of the level or the pack that is to be `selected`.
ScreenPtr custom_levels_screen(Game& game, const Path& selected = {});
/// `back` follows, unless the answer leads somewhere.
ScreenPtr question_screen(Game& game, Popup question, NextScreen back);
MenuItem answer(Game& game, std::string label, NextScreen next);
/// The screen that the campaign's map is reached from.
ScreenPtr screen_before_map(Game& game, const Campaign& campaign);
/// Puts the line on the clipboard, and says so.
void copy_result(Game& game, const std::string& line);
/// The list that the mission is on.
ScreenPtr list_screen_for(Game& game, const std::string& mission);

ScreenPtr editor_screen(Game& game, Workfile workfile);
ScreenPtr editor_screen(Game& game, std::shared_ptr<Editor> editor);
/// Returns from a playtest, or breaks into a mission.
ScreenPtr editor_screen(SessionPtr session);

/// With `taking_over`, the played self repeats its track until the player steps in.
ScreenPtr play_screen(SessionPtr session, bool taking_over = false);
ScreenPtr pause_screen(SessionPtr session);
ScreenPtr death_screen(SessionPtr session);
ScreenPtr all_saves_screen(SessionPtr session);
ScreenPtr change_self_screen(SessionPtr session);
ScreenPtr result_screen(SessionPtr session, Reward reward);
/// `mission` is where the saves go if the player takes over, and `back` makes the screen to return to.
ScreenPtr watch_screen(Game& game, History replay, std::string mission, NextScreen back);

/// The pause menu or the death menu, whichever fits the run.
ScreenPtr menu_screen(SessionPtr session);
/// Play or the death menu, likewise.
ScreenPtr resumed_screen(SessionPtr session);
/// The keys shared by play, the pause menu and the death menu. Returns whether one changed the screen.
bool take_time_action(const SessionPtr& session, Action action);

// These throw an InputError if a file cannot be used.
/// The mission, after its messages if they have not been read.
ScreenPtr take_contract(Game& game, const CampaignPtr& campaign, std::size_t contract);
/// What follows a win: its messages likewise, and then the credits, the map, or the `next` contract.
ScreenPtr close_contract(Game& game, const CampaignPtr& campaign, std::size_t contract,
                         std::optional<std::size_t> next = {});
ScreenPtr reread_messages(Game& game, const CampaignPtr& campaign, std::size_t contract);
/// `file` is the level's, if it has one.
ScreenPtr begin_session(Game& game, Playthrough playthrough, const Path& file);
ScreenPtr start_level(Game& game, const Path& file);
// These show their progress first, if the job has yet to be made.
ScreenPtr start_days_job(Game& game, Date date);
ScreenPtr start_odd_job(Game& game);
/// The mission's newest save, unless that run went on to be won.
std::optional<SaveId> unfinished_save(Game& game, const std::string& mission);
ScreenPtr resume_mission(Game& game, SaveId save);
ScreenPtr open_replay(Game& game, const Path& file);
/// A replay, a save, a backup, or a level or a pack, which is installed. An open editor takes a level or a
/// picture instead.
ScreenPtr open_file(Game& game, const Path& file);
ScreenPtr import_backup(Game& game, const Path& file);
/// It plays at once, and nothing is installed.
ScreenPtr open_linked(Game& game, Linked linked);
ScreenPtr open_web_link(Game& game, std::string_view text);

/// Puts it on the clipboard, and says so or why not.
void copy_web_link(Game& game, const std::function<std::string()>& link);
/// Nothing for a level that the player has already.
std::optional<MenuItem> keep_level_item(const SessionPtr& session, const NextScreen& then);
std::vector<MenuItem> backup_items(Game& game);

/// What follows once a level's file or a pack's folder is among the player's levels.
using AfterInstall = std::function<ScreenPtr(const Path&)>;
// These ask before they replace another version, and go `back` if the player cancels.
ScreenPtr install_level_text(Game& game, std::string text, const std::string& source,
                             const AfterInstall& then, const NextScreen& back);
ScreenPtr install_pack_file(Game& game, const Path& zip_or_folder, const AfterInstall& then,
                            const NextScreen& back);
/// Its map. A zip is installed first, and a folder is played where it is.
ScreenPtr play_pack(Game& game, const Path& zip_or_folder);
ScreenPtr edit_pack(Game& game, const Path& folder);

}  // namespace story
