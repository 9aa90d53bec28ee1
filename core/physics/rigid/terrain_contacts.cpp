#include "core/physics/rigid/terrain_contacts.h"

#include "core/physics/kick.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A body sunk less than this rides over a brink. Without it, one that slides over the ground would catch on them.
constexpr double rideOverDepth = 0.005;
/// How far, in radians, a contact's normal may lie outside those of the faces beside its edge.
constexpr double normalTolerance = 0.02;
constexpr double wallThickness = 0.5;

enum class Feature : std::uint8_t { Corner, Edge, GroundCorner, Wall, Seam };

int featureId(Feature kind, std::size_t index) {
    return static_cast<int>(index) * 8 + static_cast<int>(kind);
}

} // namespace

const std::vector<TerrainContact>& TerrainContacts::find(const Terrain& from, const Terrain& to, double duration,
                                                         const Polytope& body, const Pose& pose, double margin) {
    m_body = &body;
    m_pose = pose;
    m_margin = margin;
    m_duration = duration;
    m_bounds = {};
    m_corners.clear();
    m_contacts.clear();
    for (const Vec3& vertex : body.vertices) {
        m_bounds.include(m_corners.emplace_back(pose.toWorld(vertex)));
    }
    for (std::size_t index = 0; index < from.grounds.size(); ++index) {
        const Ground& ground = from.grounds[index];
        if (!ground.cells && m_bounds.min.y < ground.height + margin && m_bounds.max.y >= ground.height) {
            // One that lies on top loses its support in this very step. One that has sunk meets the edge coming.
            touchGround(m_bounds.min.y < ground.height - rideOverDepth ? ground : to.grounds[index]);
        }
    }
    for (const Pit& pit : from.pits) {
        touchWall(from, pit);
    }
    for (std::size_t index = 0; index < from.seams.size(); ++index) {
        touchSeam(from.seams[index], index);
    }
    return m_contacts;
}

void TerrainContacts::addMoving(TerrainContact contact, const Vec2& velocity, double opening) {
    double fastest = fastestLift / std::max(contact.normal.y, 1e-9);
    contact.captive = m_pose.position.y < opening;
    if (!contact.captive) {
        fastest = std::min(fastest, fastestShove);
    }
    contact.speed =
        std::min(glm::dot(velocity, plan(contact.normal)), fastest + std::max(contact.distance, 0.0) / m_duration);
    m_contacts.push_back(contact);
}

void TerrainContacts::touchGround(const Ground& ground) {
    const double reach = glm::length(plan(m_bounds.size())) / 2 + wallThickness;
    m_nearBrinks.clear();
    for (const Brink& brink : ground.brinks) {
        const double depth = brink.depthOf(plan(m_bounds.centre()));
        if (depth < reach + marginFor(brink.velocity) || brink.radius == 0) {
            m_nearBrinks.push_back(&brink);
        }
    }
    touchWithCorners(ground);
    for (const Brink* brink : m_nearBrinks) {
        if (std::abs(brink->depthOf(plan(m_bounds.centre()))) < reach - wallThickness + marginFor(brink->velocity)) {
            for (std::size_t edge = 0; edge < m_body->edges.size(); ++edge) {
                touchWithEdge(ground, *brink, edge);
            }
        }
    }
    touchGroundCorners(ground);
}

void TerrainContacts::touchWithCorners(const Ground& ground) {
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        const Vec3& corner = m_corners[index];
        const double height = corner.y - ground.height;
        // One that is nearer to a brink than to the surface has come in under the brink, and is not lifted,
        // unless it lies beyond a hole's wall: then the body was placed sunk in the ground, or the hole has left it.
        const double needed = std::max(0.0, -height - rideOverDepth);
        const auto isWellInside = [&](const Brink* brink) {
            return brink->depthOf(plan(corner)) >= (brink->radius > 0 ? std::min(needed, wallThickness) : needed);
        };
        if (height < m_margin && std::ranges::all_of(m_nearBrinks, isWellInside) && !topsASunkEdge(ground, index)) {
            m_contacts.push_back({corner, up, height, ground.surface.friction, featureId(Feature::Corner, index)});
        }
    }
}

/// A body that has gone under must not be caught by a top corner: one that is struck from the side would be levered
/// back out, and one that parting holes have left in too narrow a well would hang by its roof.
bool TerrainContacts::topsASunkEdge(const Ground& ground, std::size_t corner) const {
    constexpr double clearly = 0.05;
    const Vec3& top = m_corners[corner];
    const auto sinks = [&](const Vec3& foot) {
        const auto isInside = [&](const Brink* brink) { return brink->depthOf(plan(foot)) > 0; };
        return foot.y < std::min(top.y, ground.height) - clearly &&
               (top.y - foot.y > glm::distance(plan(top), plan(foot)) || std::ranges::all_of(m_nearBrinks, isInside));
    };
    return m_pose.position.y < ground.height && std::ranges::any_of(
                                                    m_body->edges,
                                                    [&](const auto& ends) {
                                                        return (ends[0] == corner && sinks(m_corners[ends[1]])) ||
                                                               (ends[1] == corner && sinks(m_corners[ends[0]]));
                                                    });
}

void TerrainContacts::touchWithEdge(const Ground& ground, const Brink& brink, std::size_t edge) {
    const Vec3& from = m_corners[m_body->edges[edge][0]];
    const Vec3& to = m_corners[m_body->edges[edge][1]];
    const Vec3 along = to - from;
    const double lowest = std::min(from.y, to.y) - ground.height;
    if (lowest > m_margin) {
        return;
    }
    const auto outwardRun = [&](const Vec3& point) { return glm::dot(plan(along), brink.towardVoid(plan(point))); };

    // A flat edge is met where it passes over the brink.
    for (const double share : brink.crossings(plan(from), plan(along))) {
        if (share < 0 || share > 1) {
            continue;
        }
        const Vec3 point = from + along * share;
        const Vec3& solidEnd = outwardRun(point) > 0 ? from : to;
        const bool reachesOver = ground.height - point.y <= brink.depthOf(plan(solidEnd)) + rideOverDepth;
        if (std::abs(along.y) <= std::abs(outwardRun(point)) && reachesOver) {
            addEdgeContact(ground, brink, edge, point, false);
        }
    }

    // A steep edge is met where it passes through the ground's plane.
    if (lowest < -rideOverDepth && std::max(from.y, to.y) > ground.height) {
        const Vec3 point = from + along * ((ground.height - from.y) / along.y);
        if (std::abs(along.y) > std::abs(outwardRun(point)) && brink.depthOf(plan(point)) < -lowest) {
            addEdgeContact(ground, brink, edge, point, true);
        }
    }
}

void TerrainContacts::addEdgeContact(const Ground& ground, const Brink& brink, std::size_t edge, const Vec3& point,
                                     bool steep) {
    const Vec3 toVoid = atHeight(brink.towardVoid(plan(point)), 0);
    const Vec3 along = m_corners[m_body->edges[edge][1]] - m_corners[m_body->edges[edge][0]];
    Vec3 normal = directionOr(glm::cross(along, glm::cross(toVoid, up)), up);
    normal *= glm::dot(normal, steep ? toVoid : up) < 0 ? -1 : 1;

    const Vec2 onBrink = brink.nearest(plan(point));
    const double distance = glm::dot(point - atHeight(onBrink, ground.height), normal);
    if (distance >= m_margin + std::max(0.0, glm::dot(brink.velocity, plan(normal))) * m_duration) {
        return;
    }
    const bool outermost = std::ranges::all_of(m_corners, [&](const Vec3& corner) {
        return glm::dot(corner - point, normal) >= -normalTolerance * glm::distance(corner, point);
    });
    if (outermost && glm::dot(normal, toVoid) >= -normalTolerance && ground.isSolid(onBrink)) {
        addMoving({point, normal, distance, ground.surface.friction, featureId(Feature::Edge, edge)}, brink.velocity,
                  ground.height);
    }
}

void TerrainContacts::touchGroundCorners(const Ground& ground) {
    const bool sunk = m_bounds.min.y < ground.height - rideOverDepth;
    for (std::size_t index = 0; index < ground.corners.size(); ++index) {
        const Vec3 corner = atHeight(ground.corners[index].point, ground.height);
        const Vec2& velocity = ground.corners[index].velocity;
        const double margin = sunk ? marginFor(velocity) : m_margin;
        if (m_bounds.distanceTo(corner) > margin) {
            continue;
        }
        const Proximity face = proximityTo(*m_body, m_pose.toLocal(corner));
        const Vec3 normal = m_pose.orientation * -face.normal;
        if (face.distance < margin && (sunk ? normal.y > -0.5 : normal.y > 1 - squared(normalTolerance))) {
            addMoving({corner + normal * face.distance, normal, face.distance, ground.surface.friction,
                       featureId(Feature::GroundCorner, index)},
                      velocity, ground.height);
        }
    }
}

/// Each segment of the wall is a plane that touches the hole's circle from outside.
void TerrainContacts::touchWall(const Terrain& terrain, const Pit& pit) {
    const double top = pit.hole.wallHoldDepth();
    if (pit.depthOf(m_bounds.min) < top ||
        glm::distance(plan(m_pose.position), pit.centre()) > pit.radius + wallThickness) {
        return;
    }
    // The back of a wall does not draw in what is falling down another hole.
    const bool inAnother = !pit.holds(m_pose.position) && terrain.pitHolding(m_pose.position) != nullptr;
    const double segmentAngle = fullTurn / pit.hole.wallSegments(pit.radius);
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        const Vec3& corner = m_corners[index];
        const Vec3 local = pit.pose.toLocal(corner);
        if (-local.y < top || -local.y > pit.hole.wallBottomDepth()) {
            continue;
        }
        const double angle = std::round(std::atan2(local.z, local.x) / segmentAngle) * segmentAngle;
        const Vec3 outward(std::cos(angle), 0, std::sin(angle));
        const double distance = pit.radius - glm::dot(local, outward);
        const Vec3 normal = pit.pose.orientation * -outward;
        if (distance < marginFor(pit.velocity) && distance > (inAnother ? -rideOverDepth : -wallThickness) &&
            terrain.pitHolding(corner - normal * distance, &pit) == nullptr &&
            (distance > 0 || terrain.pitHolding(corner, &pit) == nullptr)) {
            addMoving({corner, normal, distance, wallSurface.friction, featureId(Feature::Wall, index)}, pit.velocity,
                      pit.pose.position.y);
        }
    }
}

/// A face can meet a seam with no corner in either wall.
void TerrainContacts::touchSeam(const Seam& seam, std::size_t index) {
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
        addMoving({atHeight(seam.corner.point, low) + normal * face.distance, normal, face.distance,
                   wallSurface.friction, featureId(Feature::Seam, index)},
                  seam.corner.velocity, seam.top);
    }
}

} // namespace hoophole
