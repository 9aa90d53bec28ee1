#pragma once

#include "core/stage/frame.h"

#include <stop_token>

namespace hoophole {

/// One prop that stands on a ground, and one hole, played by the preview's own code.
class SwallowTrial {
public:
    /// Of `hole` and `ground` it takes all but their sizes. Once `stop` is requested, answers mean nothing.
    SwallowTrial(const WorldSettings& world, const GroundDef& ground, const HoleDef& hole, const PropDef& prop,
                 const Quat& tilt, std::stop_token stop);

    // These are found by bisection, to about half a percent. Each is empty if no value within a hole's range
    // does.

    /// The least radius that swallows it from under its centre.
    [[nodiscard]] std::optional<double> leastCentredRadius() const;
    /// The least from there or from toward one end, where a long prop can tip in. `centred` is the answer above.
    [[nodiscard]] double leastRadius(double centred) const;
    /// The least from which on it is swallowed by a hole that is steered under its centre at this speed and stops
    /// there, along its length, across, and aslant. A prop that tips as the hole arrives needs more room than an
    /// upright one. A bot's hole is steered by its bot, which frees what wedges.
    [[nodiscard]] std::optional<double> leastDrivenRadius(double centred, double speed) const;
    /// The highest speed at which a hole that passes under its centre catches it along its length, across, and aslant.
    [[nodiscard]] std::optional<double> highestSpeed(double radius) const;

private:
    [[nodiscard]] bool swallowsFromEachSide(double radius, HoleControl control, double speed) const;
    /// The hole starts at `from`. On a path it runs on through the prop's centre, and a player's stops there.
    [[nodiscard]] bool swallows(double radius, const Vec2& from, HoleControl control = {}, double speed = 0) const;

    WorldSettings m_world;
    GroundDef m_ground;
    HoleDef m_hole;
    std::shared_ptr<const BodyDef> m_prop;
    Quat m_tilt;
    Bounds m_box;
    double m_reach; // Of its box from its centre, seen from above.
    std::stop_token m_stop;
};

} // namespace hoophole
