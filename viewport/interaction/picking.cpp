#include "viewport/interaction/picking.h"

#include "core/stage/cutting.h"
#include "core/stage/ground_finder.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace hoophole {
namespace {

/// The distance along the ray to the triangle, or infinity.
double distanceTo(const Ray& ray, const Vec3& a, const Vec3& b, const Vec3& c, bool doubleSided) {
    const Vec3 normal = glm::cross(b - a, c - a);
    const double approach = glm::dot(normal, ray.direction);
    if (approach == 0 || (approach > 0 && !doubleSided)) {
        return infinity;
    }
    const double distance = glm::dot(normal, a - ray.origin) / approach;
    const auto inside = [&](const Vec3& from, const Vec3& to) {
        return glm::dot(glm::cross(to - from, ray.at(distance) - from), normal) >=
               -1e-9 * lengthSquared(normal); // So that no ray slips between two triangles.
    };
    return distance > 0 && inside(a, b) && inside(b, c) && inside(c, a) ? distance : infinity;
}

double distanceToPart(const Ray& ray, const Part& part, const ObjectState& object, const Frame& frame) {
    const Ray local{object.pose.toLocal(ray.origin) / object.scale(),
                    object.pose.directionToLocal(ray.direction) / object.scale()};
    const std::vector<const ObjectState*> cutters = cuttersOf(part, object, frame);
    const Mesh& mesh = part.mesh;
    double nearest = infinity;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return Vec3(mesh.vertices[mesh.indices[first + index]].position);
        };
        const double distance = distanceTo(local, corner(0), corner(1), corner(2), part.material.doubleSided);
        if (distance < nearest && std::ranges::none_of(
                                      cutters,
                                      [&](const ObjectState* hole) {
                                          return glm::distance(plan(ray.at(distance)), plan(hole->pose.position)) <
                                                 hole->holeRadius;
                                      })) {
            nearest = distance;
        }
    }
    return nearest;
}

double distanceToCord(const Ray& ray, const Vec3& from, const Vec3& to, double radius, double slack) {
    const auto across = [&](const Vec3& point) { return point - ray.at(glm::dot(point - ray.origin, ray.direction)); };
    const Vec3 nearest = glm::mix(from, to, nearestOnSegment(across(from), across(to), Vec3(0)));
    const double distance = glm::dot(nearest - ray.origin, ray.direction);
    return distance > 0 && glm::length(across(nearest)) < radius + slack * distance ? distance : infinity;
}

/// Of a sphere about the origin that holds them.
double reachOfParts(const Model& model) {
    float furthest = 0;
    for (const Part& part : model.parts) {
        for (const Mesh::Vertex& vertex : part.mesh.vertices) {
            furthest = std::max(furthest, glm::dot(vertex.position, vertex.position));
        }
    }
    return std::sqrt(furthest) * 1.001;
}

ObjectId selectableFor(const ObjectState* object, const Frame& frame) {
    while (object->id >= firstCopyId && frame.find(object->parent) != nullptr) {
        object = frame.find(object->parent);
    }
    return object->source;
}

} // namespace

const ObjectState* firstHit(const Frame& frame, const Ray& ray, double slack, std::span<const ObjectId> locked) {
    const ObjectState* picked = nullptr;
    double nearest = infinity;
    std::unordered_map<const Prefab*, double> reaches;
    const auto mayHitParts = [&](const ObjectState& object) {
        if (object.model().parts.empty()) {
            return false;
        }
        const auto [known, isNew] = reaches.try_emplace(object.prefab.get());
        known->second = isNew ? reachOfParts(object.model()) : known->second;
        const double reach = known->second * std::max(object.scale().x, 1.0);
        const Vec3 toward = object.pose.position - ray.origin;
        return lengthSquared(glm::cross(toward, ray.direction)) <= squared(reach) &&
               glm::dot(toward, ray.direction) - reach < nearest;
    };
    for (const ObjectState& object : frame.objects) {
        double distance = infinity;
        for (const Part& part : mayHitParts(object) ? object.model().parts : std::span<const Part>()) {
            if (isShown(part, object)) {
                distance = std::min(distance, distanceToPart(ray, part, object, frame));
            }
        }
        if (const std::optional<NetDef>& net = object.body().net) {
            const double radius = net->cordRadius;
            for (const auto& [a, b] : net->cords) {
                distance = std::min(distance, distanceToCord(ray, object.knots[a], object.knots[b], radius, slack));
            }
        }
        if (distance < nearest && !frame.isWithin(object, locked)) {
            nearest = distance;
            picked = &object;
        }
    }
    return picked;
}

std::optional<Vec3> groundHit(const Frame& frame, const Ray& ray) {
    const GroundFinder grounds(frame);
    double nearest = infinity;
    std::optional<Vec3> hit;
    for (const ObjectState& object : frame.sceneObjects()) {
        const double distance =
            object.body().ground ? ray.distanceToPlane(object.pose.position, up).value_or(infinity) : infinity;
        const ObjectState* under = distance < nearest ? grounds.below(ray.at(distance)) : nullptr;
        if (under != nullptr && under->pose.position.y == object.pose.position.y) {
            nearest = distance;
            hit = atHeight(plan(ray.at(distance)), object.pose.position.y);
        }
    }
    return hit;
}

std::optional<ObjectId> pick(const Frame& frame, const Ray& ray, double slack, std::span<const ObjectId> locked) {
    const ObjectState* hit = firstHit(frame, ray, slack, locked);
    return hit != nullptr ? std::optional(selectableFor(hit, frame)) : std::nullopt;
}

std::vector<ObjectId> pickInBox(const Frame& frame, const View& view, const Vec2& from, const Vec2& to,
                                std::span<const ObjectId> locked) {
    std::set<ObjectId> picked;
    for (const ObjectState& object : frame.sceneObjects()) {
        const std::optional<Vec2> pixel = view.project(object.pose.position);
        if (pixel && glm::clamp(*pixel, glm::min(from, to), glm::max(from, to)) == *pixel && !object.body().ground &&
            !object.model().parts.empty() && !frame.isWithin(object, locked)) {
            picked.insert(selectableFor(&object, frame));
        }
    }
    return {picked.begin(), picked.end()};
}

} // namespace hoophole
