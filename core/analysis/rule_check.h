#pragma once

#include "core/params/spec.h"
#include "core/rules/rulebook.h"
#include "core/stage/frame.h"

namespace hoophole {

/// One rule, held against one object as it was generated.
struct RuleCheck {
    /// A first guess at what would meet the rule. A number or vector is added to the field, and a choice replaces it.
    struct Remedy {
        const char* key;
        ParamValue change;
    };

    ObjectId object = worldId;
    std::string_view rule;
    Message label;
    Unit unit = Unit::Metres;
    double measured = 0; ///< To the micrometre or milligram, as are the bounds.
    Allowed allowed;
    Remedy remedy;
    Vec3 from{0}; ///< Where it was measured, in world axes. The two are equal for what is not a distance.
    Vec3 to{0};

    [[nodiscard]] bool ok() const { return measured >= allowed.min && measured <= allowed.max; }
};

/// Each rule of the book for each hoop, ball and court, in the frame's order. A ball is held to the size that is
/// nearest its own. Heights and rebounds are on the floor under the object, or at y = 0 on the usual ground.
std::vector<RuleCheck> checkRules(const Frame& start, const Rulebook& book);

} // namespace hoophole
