// Turns a layout into a level: names, furniture, a sign and a briefing.
#pragma once

#include "chains.hpp"
#include "story/generator/generator.hpp"

namespace story {

/// It also adds the objective, the first self and the exit.
Level dress(BuildingLayout& layout, const Route& route, const Chains& chains, const GeneratorAssets& assets);

}  // namespace story
