#include "core/sim/props/convex_collider.h"

#include "core/sim/props/contact.h"
#include "core/sim/props/contact_thinning.h"
#include "core/sim/props/gjk.h"

#include <algorithm>

namespace hoophole {

namespace {

/// A vertex this near the edge of the other side is kept whole, so that equal boxes meet at four points and not eight.
constexpr float clipTolerance = 1e-4F;
/// Cosines between a side's normal and a contact's: from the first the side may touch too, and from the second it does.
constexpr float nearlyFacing = 0.98F;
constexpr float facing = 0.99999F;
constexpr float wellApart = 0.01F;

/// Sutherland and Hodgman: keeps what lies behind a plane, and returns how many points that is. It has no branches,
/// since they could not be predicted.
std::size_t clipByPlane(std::span<const glm::vec3> polygon, const glm::vec3& normal, float offset, glm::vec3* kept) {
    std::size_t count = 0;
    glm::vec3 from = polygon.back();
    float fromHeight = glm::dot(from, normal) - offset;
    for (const glm::vec3 to : polygon) {
        const float height = glm::dot(to, normal) - offset;
        kept[count] = from + (to - from) * (fromHeight / (fromHeight - height));
        count += static_cast<std::size_t>(std::max(std::min(fromHeight, height), -std::max(fromHeight, height)) <
                                          -clipTolerance);
        kept[count] = to;
        count += static_cast<std::size_t>(height <= clipTolerance);
        from = to;
        fromHeight = height;
    }
    return count;
}

/// Pieces that touch are first lifted apart along the hint's normal, on which they have this separation. The normal is
/// then improved from their closest points.
std::optional<ConvexContact> deepestPoints(const PiecePair& pair, PieceHint& hint, float separation,
                                           const Closing& closing) {
    constexpr float clearance = 5e-4F;
    constexpr int mostRounds = 3;
    for (int round = 1;; ++round) {
        const glm::vec3 lift = hint.normal * std::max(0.0F, clearance - separation);
        std::optional<ConvexContact> closest = closestPoints(pair, lift, hint, closing);
        if (!closest) {
            return std::nullopt;
        }
        const bool isExact = closest->distance < 1.2F * clearance || separation >= clearance;
        closest->distance -= glm::dot(lift, closest->normal);
        if (isExact || round == mostRounds || closest->distance > closing.marginAlong(closest->normal)) {
            return closest;
        }
        hint.normal = closest->normal;
        separation = closest->distance;
    }
}

} // namespace

std::span<ConvexContact> ConvexCollider::collide(const PiecePair& pair, const Closing& closing, PieceHint& hint) {
    m_contacts.clear();
    if (pair.first.isBox && pair.second.isBox) {
        collideBoxes(pair, closing);
    } else {
        collideHulls(pair, closing, hint);
    }
    thinOut(m_contacts, 0, Manifold::mostPoints);
    return m_contacts;
}

std::span<const ConvexContact> ConvexCollider::collide(const PlacedConvex& first, const PlacedConvex& second,
                                                       const Closing& closing, const Vec3& origin) {
    const glm::mat3 toWorld = first.axes;
    const glm::mat3 axes = glm::transpose(first.axes) * second.axes;
    PieceHint hint;
    for (ConvexContact& contact :
         collide({*first.convex, *second.convex, axes, (second.centre - first.centre) * first.axes},
                 closing.seenIn(toWorld), hint)) {
        contact = {glm::vec3(first.centre - origin) + toWorld * contact.point, toWorld * contact.normal,
                   contact.distance};
    }
    return m_contacts;
}

void ConvexCollider::collideBoxes(const PiecePair& pair, const Closing& closing) {
    const std::optional<SideAxis> side = bestSideOf(pair, closing);
    if (!side) {
        return;
    }
    const bool staysApart = std::min(side->separation, side->afterStep - closing.turning) > -shallowOverlap;
    const float toBeat = side->separation + (staysApart ? 2 * shallowOverlap : clipTolerance);
    if (const std::optional<ConvexContact> edges = crossingEdgesOf(pair, toBeat)) {
        if (edges->distance > closing.marginAlong(edges->normal)) {
            return;
        }
        if (!staysApart || edges->distance + closing.travelAlong(edges->normal) > side->afterStep) {
            spread(pair, *edges, closing);
            return;
        }
    }
    clip(pair, side->normal, side->isFirsts, closing.marginAlong(side->normal));
    if (m_contacts.empty() && side->afterStep < -shallowOverlap) { // A corner is nearing an edge.
        PieceHint hint;
        collideHulls(pair, closing, hint);
    }
}

void ConvexCollider::collideHulls(const PiecePair& pair, const Closing& closing, PieceHint& hint) {
    // The last normal will do for pieces that it still keeps apart, unless they are about to meet.
    if (hint.normal != glm::vec3(0) && hint.distance > std::min(wellApart, closing.marginAlong(hint.normal))) {
        const float separation = pair.separationAlong(hint.normal);
        if (separation > closing.marginAlong(hint.normal)) {
            hint.distance = separation;
            return;
        }
        if (std::min(separation, separation + closing.travelAlong(hint.normal)) >
            std::max(wellApart, hint.distance / 2)) {
            const glm::vec3 middle =
                pair.first.corners[hint.corners[0][0]] + pair.first.corners[hint.corners[hint.cornerCount - 1][0]];
            m_contacts.push_back({middle / 2.0F, hint.normal, separation});
            return;
        }
    }
    // Those that were well apart most likely still are, and then need no lift.
    std::optional<ConvexContact> closest =
        hint.distance > shallowOverlap ? closestPoints(pair, glm::vec3(0), hint, closing) : std::nullopt;
    if (!closest && hint.normal != glm::vec3(0)) {
        closest = deepestPoints(pair, hint, pair.separationAlong(hint.normal), closing);
    }
    if (const std::optional<SideAxis> side = closest ? std::nullopt : bestSideOf(pair, closing)) {
        hint.normal = side->normal;
        closest = deepestPoints(pair, hint, side->separation, closing);
    }
    if (!closest) {
        hint = {};
        return;
    }
    hint.normal = closest->normal;
    hint.distance = closest->distance;
    if (closest->distance > closing.marginAlong(hint.normal)) {
        return;
    }
    if (std::min(closest->distance, closest->distance + closing.travelAlong(hint.normal)) > wellApart) {
        m_contacts.push_back(*closest);
        return;
    }
    // What slides over a row of things must not catch on the side of the next.
    if (closest->distance + closing.travelAlong(hint.normal) < -shallowOverlap) {
        const std::optional<SideAxis> side = passingSideOf(pair, closing, closest->distance);
        if (!side) {
            return;
        }
        if (std::min(side->separation, side->afterStep - closing.turning) > -shallowOverlap) {
            clip(pair, side->normal, side->isFirsts, closing.marginAlong(side->normal));
            return;
        }
    }
    spread(pair, *closest, closing);
}

void ConvexCollider::spread(const PiecePair& pair, const ConvexContact& closest, const Closing& closing) {
    const glm::vec3 firsts = -pair.first.sideFacing(-closest.normal).normal;
    const glm::vec3 seconds = pair.axes * pair.second.sideFacing(closest.normal * pair.axes).normal;
    const bool isFirsts = glm::dot(firsts - seconds, closest.normal) > 0;
    const glm::vec3& sideNormal = isFirsts ? firsts : seconds;
    const float alignment = glm::dot(sideNormal, closest.normal);
    const glm::vec3& normal = alignment > facing ? sideNormal : closest.normal;
    if (alignment > nearlyFacing) {
        clip(pair, normal, isFirsts, closing.marginAlong(normal));
    }
    float nearest = std::numeric_limits<float>::max();
    for (ConvexContact& contact : m_contacts) {
        nearest = std::min(nearest, contact.distance);
        contact.distance = std::max(contact.distance, closest.distance);
    }
    if (nearest > closest.distance + clipTolerance) {
        m_contacts.push_back({closest.point, normal, closest.distance});
    }
}

[[gnu::flatten]] void ConvexCollider::clip(const PiecePair& pair, const glm::vec3& normal, bool referenceIsFirst,
                                           float margin) {
    // The work is done in the reference's frame.
    const glm::vec3 direction = referenceIsFirst ? -normal : normal * pair.axes;
    const glm::mat3 incidentAxes = referenceIsFirst ? pair.axes : glm::transpose(pair.axes);
    const glm::vec3 incidentCentre = referenceIsFirst ? pair.offset : -pair.offset * pair.axes;
    const Convex::Side& side = (referenceIsFirst ? pair.first : pair.second).sideFacing(direction);
    const Convex::Side& incident = (referenceIsFirst ? pair.second : pair.first).sideFacing(-direction * incidentAxes);
    std::size_t count = incident.outline.size();
    if (const std::size_t room = 2 * (count + side.outline.size()) + 2; m_polygon.size() < room) {
        m_polygon.resize(room);
        m_clipped.resize(room);
    }
    for (std::size_t index = 0; index < count; ++index) {
        m_polygon[index] = incidentCentre + incidentAxes * incident.outline[index];
    }
    for (std::size_t edge = 0; edge < side.outline.size() && count > 0; ++edge) {
        const glm::vec3& outward = side.outward[edge];
        const float offset = glm::dot(outward, side.outline[edge]);
        float lowest = std::numeric_limits<float>::max();
        float highest = offset;
        for (const glm::vec3& point : std::span(m_polygon).first(count)) {
            lowest = std::min(lowest, glm::dot(point, outward));
            highest = std::max(highest, glm::dot(point, outward));
        }
        if (lowest > offset - shallowOverlap) { // In a block of cubes, none rests on the edge of the next stack.
            return;
        }
        if (highest > offset + clipTolerance) {
            count =
                std::min(clipByPlane(std::span(m_polygon).first(count), outward, offset, m_clipped.data()), count + 1);
            m_polygon.swap(m_clipped);
        }
    }
    const float slant = 1 / std::max(glm::dot(side.normal, direction), 0.1F);
    m_contacts.resize(count);
    std::size_t kept = 0;
    for (const glm::vec3& local : std::span(m_polygon).first(count)) {
        const float distance = (glm::dot(local, side.normal) - side.offset) * slant;
        m_contacts[kept] = {referenceIsFirst ? local + normal * distance : pair.offset + pair.axes * local, normal,
                            distance};
        kept += static_cast<std::size_t>(distance < margin);
    }
    m_contacts.resize(kept);
}

} // namespace hoophole
