#include "core/sim/net/substep_chooser.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double longestSubstep = 1.0 / 480;
/// The most that gravity * substep² * net's length / cord's length² may be. It measures the sag of the top cords, and
/// at five times this the order in which cords are solved causes jitter that never dies down.
constexpr double mostSag = 4e-4;
constexpr double shortestSubstep = 1.0 / 200000;
/// A large net has longer ones still, so that a simulated second takes seconds and not minutes.
constexpr double mostCordSolvesASecond = 3e8;
/// The share of the shortest cord that a touching ball may travel in a substep,
constexpr double ballTravel = 0.01;
/// and likewise the fastest knot, which in a whipping net outruns the ball.
constexpr double knotTravel = 0.02;
/// The stretch, before a pass corrects it, that the substeps are steered toward.
constexpr double wantedStretch = 0.006;
/// A cord's sag turns into speed when the substep shrinks, so it shrinks by this share at a time,
constexpr double usualShrink = 0.2;
/// or by up to this one when the cords are already stretched too far.
constexpr double rescueShrink = 0.75;
constexpr double fastestGrowth = 0.01;

} // namespace

SubstepChooser::SubstepChooser(const NetDef& def)
    : m_shortest(std::max(shortestSubstep, static_cast<double>(def.cords.size()) / mostCordSolvesASecond)) {
    for (const NetDef::Link& cord : def.cords) {
        m_shortestCord = std::min(m_shortestCord, def.restLength(cord));
    }
}

void SubstepChooser::beginStep(double gravity, double extent) {
    m_longest = std::min(longestSubstep, m_shortestCord * std::sqrt(mostSag / (gravity * extent + 1e-12)));
}

double SubstepChooser::longestNear(double ballSpeed, double gap) const {
    return (longestTravel() + usualShrink * std::max(gap, 0.0)) / (ballSpeed + 1e-9);
}

double SubstepChooser::choose(double remaining, double knotSpeed, double longestForBalls) {
    const double forKnots = std::max(knotTravel * m_shortestCord / (knotSpeed + 1e-9), m_wanted * (1 - usualShrink));
    m_wanted = std::max(std::min({m_wanted, m_longest, forKnots, longestForBalls}), m_shortest);
    return remaining / std::ceil(remaining / m_wanted - 1e-6);
}

void SubstepChooser::observe(double stretch) {
    // An elastic cord shows its load late, when it reaches its limit, so the answer to that has to be steep.
    m_wanted *= std::clamp(squared(wantedStretch / (stretch + 1e-12)), 1 - rescueShrink, 1 + fastestGrowth);
}

double SubstepChooser::longestTravel() const {
    return ballTravel * m_shortestCord;
}

bool SubstepChooser::isOverstretched(double stretch) {
    return stretch > wantedStretch;
}

} // namespace hoophole
