#pragma once

#include "core/analysis/rule_check.h"
#include "core/document/scene.h"
#include "core/progress.h"

namespace hoophole {

/// Changes one object until it meets this rule, and still meets each that it met. With no rule named, it is to meet
/// them all. `start` is the scene's. A failure names the rule that is out of reach, and changes nothing.
Result<> fixRule(Scene& scene, const Frame& start, const Rulebook& book, ObjectId object, std::string_view rule = {});

/// The same for every object that fails. Courts go first, since hoops are placed by their lines.
Result<> fixAllRules(Scene& scene, const Rulebook& book, const Progress& progress = {});

} // namespace hoophole
