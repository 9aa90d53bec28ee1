#include "core/sim/props/convex_collider.h"

#include "core/sim/props/contact_thinning.h"

#include <algorithm>

namespace hoophole {

namespace {

/// Pieces that overlap by less than this along an axis are still taken as lying on either side of it.
constexpr double shallow = 0.001;
/// A vertex this near the edge of the other side is kept whole, so that equal boxes meet at four points and not eight.
constexpr double clipTolerance = 1e-4;
constexpr std::size_t mostContacts = 8;

/// The normal of one piece's side, as a separating axis.
struct Axis {
    Vec3 normal{0}; ///< From the second piece toward the first.
    bool isFirsts = false;
    double separation = -infinity;
    double afterStep = -infinity; ///< The separation once both have travelled.
};

/// Of two axes that both separate the pieces, the one that goes on doing so is better. Otherwise a box that slides
/// over a row of others would catch on the side of the next.
bool isBetter(const Axis& axis, const Axis& best) {
    return axis.separation > -shallow && best.separation > -shallow ? axis.afterStep > best.afterStep + 1e-9
                                                                    : axis.separation > best.separation;
}

/// Returns false if one of the sides keeps the pieces apart whatever happens in the step.
bool trySides(const PlacedConvex& owner, const PlacedConvex& other, bool isFirsts, const Closing& closing, Axis& best) {
    const Vec3 between = owner.directionToLocal(other.centre - owner.centre);
    for (const Convex::Side& side : owner.convex->sides) {
        const double along = glm::dot(side.normal, between);
        if (along < 0) {
            continue;
        }
        const Vec3 outward = owner.axes * side.normal;
        Axis axis{isFirsts ? -outward : outward, isFirsts,
                  along - side.offset - other.convex->extentAlong(other.directionToLocal(-outward))};
        if (axis.separation > closing.marginAlong(outward)) {
            return false;
        }
        axis.afterStep = axis.separation + glm::dot(closing.firstTravel - closing.secondTravel, axis.normal);
        if (isBetter(axis, best)) {
            best = axis;
        }
    }
    return true;
}

/// Sutherland and Hodgman: keeps what lies behind a plane.
void clipByPlane(const std::vector<Vec3>& polygon, const Vec3& normal, double offset, std::vector<Vec3>& kept) {
    kept.clear();
    const Vec3* from = &polygon.back();
    double fromHeight = glm::dot(*from, normal) - offset;
    for (const Vec3& to : polygon) {
        const double height = glm::dot(to, normal) - offset;
        if (std::min(fromHeight, height) < -clipTolerance && std::max(fromHeight, height) > clipTolerance) {
            kept.push_back(glm::mix(*from, to, fromHeight / (fromHeight - height)));
        }
        if (height <= clipTolerance) {
            kept.push_back(to);
        }
        from = &to;
        fromHeight = height;
    }
}

} // namespace

std::span<const ConvexContact> ConvexCollider::collide(const PlacedConvex& first, const PlacedConvex& second,
                                                       const Closing& closing) {
    m_contacts.clear();
    Axis axis;
    if (!trySides(second, first, false, closing, axis) || !trySides(first, second, true, closing, axis)) {
        return {};
    }
    const auto clipAlong = [&](const Vec3& normal, bool isFirsts) {
        isFirsts ? clip(first, second, -normal, true, closing.marginAlong(normal))
                 : clip(second, first, normal, false, closing.marginAlong(normal));
    };
    clipAlong(axis.normal, axis.isFirsts);
    const bool staysApart = std::min(axis.separation, axis.afterStep - closing.turning) > -shallow;
    const bool isExact = axis.separation > -shallow && nearestDistance() < axis.separation + clipTolerance;
    // Otherwise edges may be what meet, or the overlap is deep.
    if (const std::optional<ConvexContact> closest =
            staysApart || isExact ? std::nullopt : closestPoints(first, second)) {
        m_contacts.clear();
        const Vec3& normal = closest->normal;
        if (closest->distance > closing.marginAlong(normal)) {
            return {};
        }
        const auto alignment = [](const PlacedConvex& piece, const Vec3& outward) {
            const Vec3 local = piece.directionToLocal(outward);
            return glm::dot(piece.convex->sideFacing(local).normal, local);
        };
        clipAlong(normal, alignment(first, -normal) > alignment(second, normal));
        if (nearestDistance() > closest->distance + clipTolerance) {
            m_contacts.push_back(*closest);
        }
        for (ConvexContact& contact : m_contacts) {
            contact.distance = std::max(contact.distance, closest->distance);
        }
    }
    thinOut(m_contacts, 0, mostContacts);
    return m_contacts;
}

void ConvexCollider::clip(const PlacedConvex& reference, const PlacedConvex& incident, const Vec3& outward,
                          bool referenceIsFirst, double margin) {
    const Vec3 direction = reference.directionToLocal(outward);
    const Convex::Side& side = reference.convex->sideFacing(direction);
    m_polygon.clear();
    for (const Vec3& corner : incident.convex->sideFacing(incident.directionToLocal(-outward)).outline) {
        m_polygon.push_back(reference.directionToLocal(incident.toWorld(corner) - reference.centre));
    }
    const Vec3* from = &side.outline.back();
    for (const Vec3& to : side.outline) {
        const Vec3 aside = directionOr(glm::cross(to - *from, direction), Vec3(0));
        clipByPlane(m_polygon, aside, glm::dot(aside, to), m_clipped);
        m_polygon.swap(m_clipped);
        if (m_polygon.empty()) {
            return;
        }
        from = &to;
    }
    const double slant = 1 / std::max(glm::dot(side.normal, direction), 0.1);
    for (const Vec3& local : m_polygon) {
        if (const double distance = (glm::dot(local, side.normal) - side.offset) * slant; distance < margin) {
            const Vec3 point = reference.toWorld(local);
            m_contacts.push_back(referenceIsFirst ? ConvexContact{point - outward * distance, -outward, distance}
                                                  : ConvexContact{point, outward, distance});
        }
    }
}

double ConvexCollider::nearestDistance() const {
    return m_contacts.empty() ? infinity : std::ranges::min(m_contacts, {}, &ConvexContact::distance).distance;
}

} // namespace hoophole
