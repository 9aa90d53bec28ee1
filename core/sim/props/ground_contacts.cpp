#include "core/sim/props/ground_contacts.h"

#include "core/sim/holes/speed_limits.h"
#include "core/sim/props/contact_thinning.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A body sunk less than this rides over a boundary. Without it, one that slides over the ground would catch on them.
constexpr double rideOverDepth = 0.005;
/// How far, in radians, a contact's normal may lie outside those of the faces beside its edge.
constexpr double normalTolerance = 0.02;
constexpr double wallThickness = 0.5;
/// Away from any edge, a round base stands as well on this many of its corners.
constexpr std::size_t mostOnWholeGround = 6;
/// One that is not yet flat on the ground, to within this, keeps up to this many.
constexpr double flatWithin = 2e-4;
constexpr std::size_t mostLanding = 32;

} // namespace

const std::vector<GroundContact>& GroundContacts::find(const GroundState& from, const GroundState& to, double duration,
                                                       const Prop& prop, double margin) {
    m_margin = margin;
    m_duration = duration;
    m_widestMargin = margin + std::max(from.topHoleSpeed, to.topHoleSpeed) * duration;
    m_turning = glm::length(prop.motion.spin) * prop.kind->reach * duration;
    m_contacts.clear();
    if (!touchWholeGround(from, to, prop)) {
        for (const Convex& piece : prop.kind->pieces) {
            if (prop.placed(piece).bounds().min.y - margin < from.highestOpening) {
                touchWithPiece(from, to, piece, prop);
            }
        }
    }
    return m_contacts;
}

bool GroundContacts::touchWholeGround(const GroundState& from, const GroundState& to, const Prop& prop) {
    const Bounds& bounds = prop.bounds;
    bool isNearAHole = false;
    for (const GroundState* groundState : {&from, &to}) {
        groundState->holeIndex.forEachNear(bounds, m_widestMargin + wallThickness,
                                           [&](std::size_t /*hole*/) { isNearAHole = true; });
    }
    if (isNearAHole) {
        return false;
    }
    const Ground* under = nullptr;
    for (const Ground& ground : to.grounds) {
        if (bounds.min.y < ground.height + m_margin && bounds.max.y >= ground.height) {
            if (under != nullptr || ground.cells || bounds.min.y < ground.height - rideOverDepth ||
                !ground.isSolidUnder(bounds.grown(m_margin))) {
                return false;
            }
            under = &ground;
        }
    }
    if (under == nullptr) {
        return true;
    }
    const Vec3 upward(prop.axes[0].y, prop.axes[1].y, prop.axes[2].y);
    const double height = prop.motion.pose.position.y - under->height;
    for (const IndexRange& group : prop.kind->cornerGroups) {
        const std::size_t first = m_contacts.size();
        for (const Vec3& corner : group.of(prop.kind->corners)) {
            if (const double distance = height + glm::dot(corner, upward); distance < m_margin) {
                m_contacts.push_back({corner, up, distance, under->surface.friction});
            }
        }
        thinOnWholeGround(first); // For each piece, so that each keeps its deepest corner.
    }
    for (GroundContact& contact : m_contacts) { // Only those that are kept need world axes.
        contact.point = prop.motion.pose.position + prop.axes * contact.point;
    }
    return true;
}

/// The corners that may land in this step come first. A round prop that lost one would sink, be eased out, and so roll
/// for ever.
void GroundContacts::thinOnWholeGround(std::size_t first) {
    const std::span all = std::span(m_contacts).subspan(first);
    if (all.size() <= mostOnWholeGround) {
        return;
    }
    const double lowest = std::ranges::min_element(all, {}, &GroundContact::distance)->distance;
    std::size_t count = 0;
    bool isFlat = true;
    for (GroundContact& contact : all) {
        if (contact.distance < std::max(lowest, 0.0) + m_turning + shallowOverlap) {
            isFlat = isFlat && contact.distance < lowest + flatWithin;
            std::swap(contact, all[count++]);
        }
    }
    if (count < mostOnWholeGround) {
        thinOut(m_contacts, first + count, mostOnWholeGround - count);
    } else {
        m_contacts.resize(first + count);
        thinOut(m_contacts, first, isFlat ? mostOnWholeGround : mostLanding);
    }
}

void GroundContacts::touchWithPiece(const GroundState& from, const GroundState& to, const Convex& piece,
                                    const Prop& prop) {
    m_body = &piece.polytope;
    m_pose = {prop.motion.pose.position + prop.axes * piece.centre, prop.motion.pose.orientation};
    m_bounds = {};
    m_corners.clear();
    for (const Vec3& vertex : piece.polytope.vertices) {
        m_bounds.include(m_corners.emplace_back(m_pose.position + prop.axes * vertex));
    }
    for (std::size_t index = 0; index < from.grounds.size(); ++index) {
        const Ground& ground = from.grounds[index];
        if (!ground.cells && m_bounds.min.y < ground.height + m_margin && m_bounds.max.y >= ground.height) {
            // One that lies on top loses its support in this very step. One that has sunk meets the edge coming.
            touchGround(m_bounds.min.y < ground.height - rideOverDepth ? ground : to.grounds[index]);
        }
    }
    from.holeIndex.forEachNear(plan(m_pose.position), wallThickness,
                               [&](std::size_t hole) { touchWall(from, from.holes[hole]); });
    from.seamIndex.forEachNear(m_bounds, m_widestMargin, [&](std::size_t seam) { touchSeam(from.seams[seam]); });
}

void GroundContacts::addMoving(GroundContact contact, const Vec2& velocity, double opening) {
    double fastest = fastestLift / std::max(contact.normal.y, 1e-9);
    contact.inHole = m_pose.position.y < opening;
    if (!contact.inHole) {
        fastest = std::min(fastest, fastestShove);
    }
    contact.speed =
        std::min(glm::dot(velocity, plan(contact.normal)), fastest + std::max(contact.distance, 0.0) / m_duration);
    m_contacts.push_back(contact);
}

void GroundContacts::touchGround(const Ground& ground) {
    const double reach = glm::length(plan(m_bounds.size())) / 2 + wallThickness;
    m_nearBoundaries.clear();
    ground.forBoundariesNear(plan(m_bounds.centre()), reach + m_widestMargin, [&](const Boundary& boundary) {
        const double depth = boundary.depthOf(plan(m_bounds.centre()));
        if (depth < reach + marginFor(boundary.velocity) || boundary.radius == 0) {
            m_nearBoundaries.push_back(&boundary);
        }
    });
    const std::size_t first = m_contacts.size();
    touchWithCorners(ground);
    if (std::ranges::all_of(m_nearBoundaries, [&](const Boundary* boundary) {
            return boundary->isClearOf(m_bounds.grown(marginFor(boundary->velocity)));
        })) {
        thinOnWholeGround(first);
        return;
    }
    for (const Boundary* boundary : m_nearBoundaries) {
        if (std::abs(boundary->depthOf(plan(m_bounds.centre()))) <
            reach - wallThickness + marginFor(boundary->velocity)) {
            for (std::size_t edge = 0; edge < m_body->edges.size(); ++edge) {
                touchWithEdge(ground, *boundary, edge);
            }
        }
    }
    touchGroundCorners(ground);
}

void GroundContacts::touchWithCorners(const Ground& ground) {
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        const Vec3& corner = m_corners[index];
        const double height = corner.y - ground.height;
        // One that is nearer to a boundary than to the surface has come in under the boundary, and is not lifted,
        // unless it lies beyond a hole's wall: then the body was placed sunk in the ground, or the hole has left it.
        const double needed = std::max(0.0, -height - rideOverDepth);
        const auto isWellInside = [&](const Boundary* boundary) {
            return boundary->depthOf(plan(corner)) >= (boundary->radius > 0 ? std::min(needed, wallThickness) : needed);
        };
        if (height < m_margin && std::ranges::all_of(m_nearBoundaries, isWellInside) && !topsASunkEdge(ground, index)) {
            m_contacts.push_back({corner, up, height, ground.surface.friction});
        }
    }
}

/// A body that has gone under must not be caught by a top corner: one that is struck from the side would be levered
/// back out, and one that parting holes have left in too narrow a well would hang by its roof.
bool GroundContacts::topsASunkEdge(const Ground& ground, std::size_t corner) const {
    constexpr double clearly = 0.05;
    const Vec3& top = m_corners[corner];
    const auto sinks = [&](const Vec3& foot) {
        const auto isInside = [&](const Boundary* boundary) { return boundary->depthOf(plan(foot)) > 0; };
        return foot.y < std::min(top.y, ground.height) - clearly &&
               (top.y - foot.y > glm::distance(plan(top), plan(foot)) ||
                std::ranges::all_of(m_nearBoundaries, isInside));
    };
    return m_pose.position.y < ground.height && std::ranges::any_of(
                                                    m_body->edges,
                                                    [&](const auto& ends) {
                                                        return (ends[0] == corner && sinks(m_corners[ends[1]])) ||
                                                               (ends[1] == corner && sinks(m_corners[ends[0]]));
                                                    });
}

void GroundContacts::touchWithEdge(const Ground& ground, const Boundary& boundary, std::size_t edge) {
    const Vec3& from = m_corners[m_body->edges[edge][0]];
    const Vec3& to = m_corners[m_body->edges[edge][1]];
    const Vec3 along = to - from;
    const double lowest = std::min(from.y, to.y) - ground.height;
    if (lowest > m_margin) {
        return;
    }
    const auto outwardRun = [&](const Vec3& point) { return glm::dot(plan(along), boundary.towardVoid(plan(point))); };

    // A flat edge is met where it passes over the boundary.
    for (const double share : boundary.crossings(plan(from), plan(along))) {
        if (share < 0 || share > 1) {
            continue;
        }
        const Vec3 point = from + along * share;
        const Vec3& solidEnd = outwardRun(point) > 0 ? from : to;
        const bool reachesOver = ground.height - point.y <= boundary.depthOf(plan(solidEnd)) + rideOverDepth;
        if (std::abs(along.y) <= std::abs(outwardRun(point)) && reachesOver) {
            addEdgeContact(ground, boundary, edge, point, false);
        }
    }

    // A steep edge is met where it passes through the ground's plane.
    if (lowest < -rideOverDepth && std::max(from.y, to.y) > ground.height) {
        const Vec3 point = from + along * ((ground.height - from.y) / along.y);
        if (std::abs(along.y) > std::abs(outwardRun(point)) && boundary.depthOf(plan(point)) < -lowest) {
            addEdgeContact(ground, boundary, edge, point, true);
        }
    }
}

void GroundContacts::addEdgeContact(const Ground& ground, const Boundary& boundary, std::size_t edge, const Vec3& point,
                                    bool steep) {
    const Vec3 toVoid = atHeight(boundary.towardVoid(plan(point)), 0);
    const Vec3 along = m_corners[m_body->edges[edge][1]] - m_corners[m_body->edges[edge][0]];
    Vec3 normal = directionOr(glm::cross(along, glm::cross(toVoid, up)), up);
    normal *= glm::dot(normal, steep ? toVoid : up) < 0 ? -1 : 1;

    const Vec2 onBoundary = boundary.nearest(plan(point));
    const double distance = glm::dot(point - atHeight(onBoundary, ground.height), normal);
    if (distance >= m_margin + std::max(0.0, glm::dot(boundary.velocity, plan(normal))) * m_duration) {
        return;
    }
    const bool outermost = std::ranges::all_of(m_corners, [&](const Vec3& corner) {
        return glm::dot(corner - point, normal) >= -normalTolerance * glm::distance(corner, point);
    });
    if (outermost && glm::dot(normal, toVoid) >= -normalTolerance && ground.isSolid(onBoundary)) {
        addMoving({point, normal, distance, ground.surface.friction}, boundary.velocity, ground.height);
    }
}

void GroundContacts::touchGroundCorners(const Ground& ground) {
    const bool sunk = m_bounds.min.y < ground.height - rideOverDepth;
    ground.cornerIndex.forEachNear(m_bounds, m_widestMargin, [&](std::size_t index) {
        const auto& [point, velocity] = ground.corners[index];
        const Vec3 corner = atHeight(point, ground.height);
        const double margin = sunk ? marginFor(velocity) : m_margin;
        if (m_bounds.distanceTo(corner) > margin) {
            return;
        }
        const Proximity face = proximityTo(*m_body, m_pose.toLocal(corner));
        const Vec3 normal = m_pose.orientation * -face.normal;
        if (face.distance < margin && (sunk ? normal.y > -0.5 : normal.y > 1 - squared(normalTolerance))) {
            addMoving({corner + normal * face.distance, normal, face.distance, ground.surface.friction}, velocity,
                      ground.height);
        }
    });
}

/// Each segment of the wall is a plane that touches the hole's circle from outside.
void GroundContacts::touchWall(const GroundState& groundState, const Hole& hole) {
    const double top = hole.def->wallHoldDepth();
    if (hole.depthOf(m_bounds.min) < top ||
        glm::distance(plan(m_pose.position), hole.centre()) > hole.radius + wallThickness) {
        return;
    }
    // The back of a wall does not draw in what is falling down another hole.
    const bool inAnother = !hole.holds(m_pose.position) && groundState.holeHolding(m_pose.position) != nullptr;
    const double segmentAngle = fullTurn / hole.def->wallSegments(hole.radius);
    for (const Vec3& corner : m_corners) {
        const Vec3 local = hole.pose.toLocal(corner);
        if (-local.y < top || -local.y > hole.def->wallBottomDepth()) {
            continue;
        }
        if (glm::length(plan(local)) + marginFor(hole.velocity) <=
            hole.radius) { // No segment is nearer than the circle.
            continue;
        }
        const double angle = std::round(angleOf(local.x, local.z) / segmentAngle) * segmentAngle;
        const Vec3 outward = atHeight(directionAt(angle), 0);
        const double distance = hole.radius - glm::dot(local, outward);
        const Vec3 normal = hole.pose.orientation * -outward;
        if (distance < marginFor(hole.velocity) && distance > (inAnother ? -rideOverDepth : -wallThickness) &&
            groundState.holeHolding(corner - normal * distance, &hole) == nullptr &&
            (distance > 0 || groundState.holeHolding(corner, &hole) == nullptr)) {
            addMoving({corner, normal, distance, wallSurface.friction}, hole.velocity, hole.pose.position.y);
        }
    }
}

/// A face can meet a seam with no corner in either wall.
void GroundContacts::touchSeam(const Seam& seam) {
    const double margin = marginFor(seam.corner.velocity);
    const double top = std::min(seam.top, m_bounds.max.y);
    const double bottom = std::max(seam.bottom, m_bounds.min.y);
    if (top < bottom || m_bounds.distanceInPlan(seam.corner.point) > margin) {
        return;
    }
    const auto faceAt = [&](double height) {
        return proximityTo(*m_body, m_pose.toLocal(atHeight(seam.corner.point, height)));
    };
    // The distance to a convex body has one least value along a line.
    double low = bottom;
    double high = top;
    for (int round = 0; round < 12; ++round) {
        const double middle = (low + high) / 2;
        ((m_pose.orientation * faceAt(middle).normal).y > 0 ? high : low) = middle;
    }
    const Proximity face = faceAt(low);
    const Vec3 away = m_pose.orientation * -face.normal;
    if (face.distance < margin && std::abs(away.y) < 0.9) {
        const Vec3 normal = glm::normalize(atHeight(plan(away), 0));
        addMoving(
            {atHeight(seam.corner.point, low) + normal * face.distance, normal, face.distance, wallSurface.friction},
            seam.corner.velocity, seam.top);
    }
}

} // namespace hoophole
