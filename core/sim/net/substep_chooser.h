#pragma once

#include "core/sim/defs/net_def.h"

namespace hoophole {

class Archive;

/// Chooses a net's automatic substeps. A cord that snaps taut stretches by about the distance that its knot moves in
/// one, so they follow the speeds of knots and balls, and the stretch that results.
class SubstepChooser {
public:
    explicit SubstepChooser(const NetDef& def);

    /// `extent` is from the origin to the furthest knot.
    void beginStep(double gravity, double extent);
    /// For a ball at this speed whose surface is `gap` from the net.
    [[nodiscard]] double longestNear(double ballSpeed, double gap) const;
    /// The next substep, which divides the time `remaining` in the step evenly.
    double choose(double remaining, double knotSpeed, double longestForBalls);
    /// Takes the stretch that the last substep's first pass met.
    void observe(double stretch);
    void continueFrom(const SubstepChooser& other) { m_wanted = other.m_wanted; }

    /// How far something that touches the net may travel in a substep.
    [[nodiscard]] double longestTravel() const;
    [[nodiscard]] static bool isOverstretched(double stretch);

    void transfer(Archive& archive);

private:
    double m_shortestCord = infinity;
    double m_shortest;
    double m_longest = 0;
    double m_wanted = infinity; // What the stretch of the cords allows.
};

} // namespace hoophole
