#pragma once

#include "core/analysis/hole_fit.h"
#include "core/analysis/rule_check.h"
#include "core/analysis/shot_map.h"
#include "files/json_text.h"

namespace hoophole {

// The instruments' results as the command line prints them: as JSON for scripts, and as text for people.

/// `checks` are of `start`, against `book`.
Json rulesJson(std::span<const RuleCheck> checks, const Frame& start, const Rulebook& book);
std::string rulesText(std::span<const RuleCheck> checks, const Frame& start, const Rulebook& book);

Json shotMapJson(const ShotMap& map);
std::string shotMapText(const ShotMap& map);

Json fitJson(const HoleFit& fit);
std::string fitText(const HoleFit& fit);

} // namespace hoophole
