#include "core/sim/props/placed_at_rest.h"

#include "core/sim/math/footprint.h"

namespace hoophole {
namespace {

constexpr float levelNormal = 0.9999F;
/// Of a prop's reach: how exactly it must be centred on another, or its outline be supported.
constexpr double tolerance = 0.02;

/// For a prop whose weight is carried over this outline, which is measured from its centre.
Bearing bearingOver(const Prop& prop, const Points& outline) {
    const auto isOver = [&](const Vec3& corner) {
        return proximityTo(outline, plan(prop.axes * corner)).distance < tolerance * prop.kind->reach;
    };
    return std::ranges::all_of(prop.kind->corners, isOver) ? Bearing::Anything : Bearing::Centred;
}

} // namespace

bool RestCheck::addSupports(std::span<const ConvexContact> contacts, const glm::mat3& toWorld) {
    const std::size_t before = m_supports.size();
    for (const ConvexContact& contact : contacts) {
        m_overlaps = m_overlaps || contact.distance < -shallowOverlap;
        if (contact.distance < standingGap && (toWorld * contact.normal).y > levelNormal) {
            m_supports.emplace_back(toWorld * contact.point);
        }
    }
    return m_supports.size() > before;
}

Bearing RestCheck::bearingOf(const Prop& prop, const PropGrid& sleepers, const SceneryColliders& scenery) {
    m_supports.clear();
    m_overlaps = false;
    const Mover mover(prop);
    const Bounds near = prop.bounds.grown(standingGap);
    const double slack = tolerance * prop.kind->reach;
    bool isOnlyCentred = false;
    bool mayTip = false;
    sleepers.forEachIn(near, [&](const Prop& other) {
        if (addSupports(m_propCollider.collide(mover, Mover(other)), mover.axes) &&
            other.bearing != Bearing::Anything) {
            isOnlyCentred = true;
            mayTip = mayTip || other.bearing == Bearing::Nothing ||
                     glm::length(plan(other.motion.pose.position - mover.position)) > slack;
        }
    });
    scenery.forEachIn(near, [&](const SceneryColliders::Piece& other) {
        for (const Convex& piece : prop.kind->pieces) {
            const Closing still{.slack = bodySlack};
            addSupports(m_collider.collide(prop.placed(piece), other.placed, still, mover.position), glm::mat3(1));
        }
        mayTip = mayTip || !other.motion->isStill();
    });
    if (m_overlaps || mayTip || m_supports.size() < 3) {
        return Bearing::Nothing;
    }
    const Points outline = footprintOf(m_supports);
    if (outline.size() < 3 || proximityTo(outline, Vec2(0)).distance > -2 * slack) {
        return Bearing::Nothing;
    }
    return isOnlyCentred ? Bearing::Centred : bearingOver(prop, outline);
}

} // namespace hoophole
