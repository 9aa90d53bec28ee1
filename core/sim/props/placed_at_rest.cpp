#include "core/sim/props/placed_at_rest.h"

#include "core/sim/math/footprint.h"

namespace hoophole {
namespace {

constexpr float levelNormal = 0.9999F;
/// An outline that overhangs its support by no more than this is wholly supported.
constexpr double flush = 1e-4;
/// Of a prop's reach: the least leeway that the solver is sure to hold.
constexpr double leastLeeway = 0.02;

/// For a prop whose weight is carried at these points, which are measured from its centre, by things that cannot tip.
double leewayOver(const Prop& prop, std::span<const Vec3> supports) {
    const Points outline = supports.size() >= 3 ? footprintOf(supports) : Points();
    if (outline.size() < 3) {
        return 0;
    }
    const auto isOver = [&](const Vec3& corner) {
        return proximityTo(outline, plan(prop.axes * corner)).distance < flush;
    };
    return std::ranges::all_of(prop.kind->corners, isOver) ? infinity : -proximityTo(outline, Vec2(0)).distance;
}

double leewayOfSleeper(const Prop& prop) {
    if (prop.footing == Footing::Loose || prop.kind->isBox) {
        return prop.footing == Footing::Loose ? prop.leeway : infinity;
    }
    std::vector<Vec3> foot;
    for (const Vec3& local : prop.kind->corners) {
        if (const Vec3 corner = prop.axes * local;
            prop.motion.pose.position.y + corner.y < prop.bounds.min.y + standingGap) {
            foot.push_back(corner);
        }
    }
    return leewayOver(prop, foot);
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

double RestCheck::leewayOf(const Prop& prop, const PropGrid& sleepers, const SceneryColliders& scenery,
                           const CollisionFilter& filter) {
    m_supports.clear();
    m_overlaps = false;
    const Mover mover(prop);
    const Bounds near = prop.bounds.grown(standingGap);
    double leeway = infinity;
    std::size_t mostFromOne = 0;
    bool mayTipOne = false; // If it shares the load, which then lies at its points and not under the prop's centre.
    sleepers.forEachIn(near, [&](const Prop& other) {
        const std::size_t first = m_supports.size();
        if (!other.isHosted() && filter.meetsBody(prop.id, other.id) &&
            addSupports(m_propCollider.collide(mover, Mover(other)), mover.axes)) {
            const double allowed = leewayOfSleeper(other);
            const Vec2 centre = plan(other.motion.pose.position - mover.position);
            leeway = std::min(leeway, allowed - glm::length(centre));
            mostFromOne = std::max(mostFromOne, m_supports.size() - first);
            for (const Vec3& point : std::span(m_supports).subspan(first)) {
                mayTipOne = mayTipOne || glm::distance(plan(point), centre) > allowed;
            }
        }
    });
    scenery.forEachIn(near, [&](const SceneryColliders::Piece& other) {
        if (!filter.meetsScenery(prop.id, other.owner)) {
            return;
        }
        for (const Convex& piece : prop.kind->pieces) {
            const Closing still{.slack = bodySlack};
            addSupports(m_collider.collide(prop.placed(piece), other.placed, still, mover.position), glm::mat3(1));
        }
        leeway = other.motion->isStill() ? leeway : 0;
    });
    leeway = m_overlaps || (mayTipOne && m_supports.size() > mostFromOne)
                 ? 0
                 : std::min(leeway, leewayOver(prop, m_supports));
    return leeway > leastLeeway * prop.kind->reach ? leeway : 0;
}

} // namespace hoophole
