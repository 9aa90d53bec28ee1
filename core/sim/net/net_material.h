#pragma once

#include "core/sim/defs/net_def.h"

namespace hoophole {

/// A net's masses, stiffnesses and drag, in the form that the solvers use.
struct NetMaterial {
    explicit NetMaterial(const NetDef& def);

    double meanKnotMass;
    std::vector<double> mobilities; ///< For each knot: the mean mass over its own, or 0 for a pin.
    std::vector<double> drags;      ///< For each knot: its deceleration in air of unit density, at unit speed.
    /// For each link: its compliance times the reduced mass of its knots, in s². A substep h takes up the share
    /// 1 / (1 + softness / h²) of its extension, which is the implicit step, and so is stable at any stiffness.
    std::vector<double> cordSoftnesses;
    std::vector<double> springSoftnesses;
};

} // namespace hoophole
