#include "core/playback/net_pose.h"

namespace hoophole {
namespace {

/// The directions in which a knot's cords run down the net and round it.
struct Weave {
    Vec3 down{0};
    Vec3 around{0};

    [[nodiscard]] glm::dmat3 axes() const {
        const Vec3 y = directionOr(down, -up);
        const Vec3 z = directionOr(glm::cross(around, y), glm::normalize(glm::cross(Vec3(y.y, y.z, -y.x) + 0.1, y)));
        return {glm::cross(y, z), y, z};
    }
};

/// Each cord counts by how far it runs each way at rest.
std::vector<Weave> weavesOf(const NetDef& net, std::span<const Vec3> knots) {
    std::vector<Weave> weaves(knots.size());
    for (const auto& [a, b] : net.cords) {
        const Vec3 atRest = directionOr(net.knots[b] - net.knots[a], -up);
        const Vec3 now = directionOr(knots[b] - knots[a], atRest);
        for (const std::size_t end : {a, b}) {
            weaves[end].down -= now * atRest.y;
            weaves[end].around += now * glm::dot(atRest, glm::cross(up, net.knots[end]));
        }
    }
    return weaves;
}

} // namespace

std::vector<Quat> knotTurns(const NetDef& net, std::span<const Vec3> knots) {
    const std::vector<Weave> atRest = weavesOf(net, net.knots);
    const std::vector<Weave> now = weavesOf(net, knots);
    std::vector<Quat> turns(knots.size(), Pose().orientation);
    for (std::size_t knot = 0; knot < knots.size(); ++knot) {
        if (!net.pinned[knot]) {
            turns[knot] = glm::normalize(glm::quat_cast(now[knot].axes() * glm::transpose(atRest[knot].axes())));
        }
    }
    return turns;
}

std::vector<Vec3> localKnotsOf(const ObjectState& object) {
    std::vector<Vec3> knots;
    knots.reserve(object.knots.size());
    for (const Vec3& knot : object.knots) {
        knots.push_back(object.pose.toLocal(knot));
    }
    return knots;
}

} // namespace hoophole
