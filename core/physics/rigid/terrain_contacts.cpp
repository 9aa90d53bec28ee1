#include "core/physics/rigid/terrain_contacts.h"

#include <algorithm>

namespace hoophole {
namespace {

/// A body sunk less than this rides over a brink. Without it, one that slides over the ground would catch on them.
constexpr double rideOverDepth = 0.005;
/// How far, in radians, a contact's normal may lie outside those of the faces beside its edge.
constexpr double normalTolerance = 0.02;
constexpr double wallThickness = 0.5;
constexpr double wallFriction = 0.1;

enum class Feature : std::uint8_t { Corner, Edge, GroundCorner, Wall };

int featureId(Feature kind, std::size_t index) {
    return static_cast<int>(index) * 4 + static_cast<int>(kind);
}

} // namespace

const std::vector<TerrainContact>& TerrainContacts::find(const Terrain& terrain, const Polytope& body, const Pose& pose,
                                                         double margin) {
    m_body = &body;
    m_pose = pose;
    m_margin = margin;
    m_bounds = {};
    m_corners.clear();
    m_contacts.clear();
    for (const Vec3& vertex : body.vertices) {
        m_bounds.include(m_corners.emplace_back(pose.toWorld(vertex)));
    }
    for (const Ground& ground : terrain.grounds) {
        if (m_bounds.min.y < ground.height + margin && m_bounds.max.y >= ground.height) {
            touchGround(ground);
        }
    }
    for (const Pit& pit : terrain.pits) {
        touchWall(terrain, pit);
    }
    return m_contacts;
}

void TerrainContacts::touchGround(const Ground& ground) {
    touchWithCorners(ground);
    const double reach = glm::length(plan(m_bounds.size())) / 2 + m_margin;
    for (const Brink& brink : ground.brinks) {
        if (std::abs(brink.depthOf(plan(m_bounds.centre()))) < reach) {
            for (std::size_t edge = 0; edge < m_body->edges.size(); ++edge) {
                touchWithEdge(ground, brink, edge);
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
        // unless it lies beyond a hole's wall: then the body was placed sunk in the ground.
        const double needed = std::max(0.0, -height - rideOverDepth);
        if (height < m_margin && std::ranges::all_of(
                                     ground.brinks,
                                     [&](const Brink& brink) {
                                         return brink.depthOf(plan(corner)) >=
                                                (brink.radius > 0 ? std::min(needed, wallThickness) : needed);
                                     })) {
            m_contacts.push_back({corner, up, height, ground.surface.friction, featureId(Feature::Corner, index)});
        }
    }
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
    const bool outermost = std::ranges::all_of(m_corners, [&](const Vec3& corner) {
        return glm::dot(corner - point, normal) >= -normalTolerance * glm::distance(corner, point);
    });
    if (distance < m_margin && outermost && glm::dot(normal, toVoid) >= -normalTolerance && ground.isSolid(onBrink)) {
        m_contacts.push_back({point, normal, distance, ground.surface.friction, featureId(Feature::Edge, edge)});
    }
}

void TerrainContacts::touchGroundCorners(const Ground& ground) {
    const bool sunk = m_bounds.min.y < ground.height - rideOverDepth;
    for (std::size_t index = 0; index < ground.corners.size(); ++index) {
        const Vec3 corner = atHeight(ground.corners[index], ground.height);
        if (m_bounds.distanceTo(corner) > m_margin) {
            continue;
        }
        const Proximity face = proximityTo(*m_body, m_pose.toLocal(corner));
        const Vec3 normal = m_pose.orientation * -face.normal;
        if (face.distance < m_margin && (sunk ? normal.y > -0.5 : normal.y > 1 - squared(normalTolerance))) {
            m_contacts.push_back({corner + normal * face.distance, normal, face.distance, ground.surface.friction,
                                  featureId(Feature::GroundCorner, index)});
        }
    }
}

/// Each segment of the wall is a plane that touches the hole's circle from outside.
void TerrainContacts::touchWall(const Terrain& terrain, const Pit& pit) {
    const double top = std::max(pit.hole.wallTopDepth, pit.hole.contactActivationDepth);
    if (pit.depthOf(m_bounds.min) < top ||
        glm::distance(plan(m_pose.position), pit.centre()) > pit.radius + wallThickness) {
        return;
    }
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
        if (distance < m_margin && distance > -wallThickness &&
            terrain.pitHolding(corner - normal * distance, &pit) == nullptr) {
            m_contacts.push_back({corner, normal, distance, wallFriction, featureId(Feature::Wall, index)});
        }
    }
}

} // namespace hoophole
