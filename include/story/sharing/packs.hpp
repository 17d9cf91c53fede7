// Installing and exporting packs. A failure is an InputError that names the file and the cause.
#pragma once

#include "story/campaign/campaign.hpp"
#include "story/drafting/catalogue.hpp"
#include "story/platform/folders.hpp"
#include "story/platform/task.hpp"
#include "story/sharing/pack_files.hpp"

namespace story {

/// The folder of the installed pack that has that id.
std::optional<Path> installed_pack(const PlayerFolder& player, const std::string& id);

/// Writes it as a folder in the player's levels, whole or not at all, and returns that. One that has its id
/// goes to the trash, and the progress stays.
Path install_pack(const PlayerFolder& player, const PackFiles& pack);

/// Empty if the level's proof, or a plan beside it, wins.
std::string why_unproved(const Path& level_file, const Disk& disk, const Cancelled& cancelled = {});

/// Writes one zip file among the player's exports, and returns it. Missions that the pack does not list are
/// left out. It refuses a pack that has anything broken or missing, a mission that is not proved, or a
/// request for more than its level has.
Path export_pack(const PlayerFolder& player, const Path& folder, const Catalogue& catalogue,
                 const Cancelled& cancelled = {});

}  // namespace story
