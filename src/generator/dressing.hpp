// Turns a layout into a level: names, furniture, a sign and a briefing.
#pragma once

#include "chains.hpp"
#include "story/generator/generator.hpp"

namespace story {

/// It also adds the objective, the first self and the exit. Seeds that follow each other go through all the
/// trades, and all their loot, before any comes again.
Level dress(BuildingLayout& layout, const Route& route, const Chains& chains, const GeneratorAssets& assets,
            std::uint64_t seed);

}  // namespace story
