#include "core/sim/net/knot_rotations.h"

#include <optional>

namespace hoophole {
namespace {

/// Cords within this sine of one line at rest are a rope's, and do not show how far it is twisted.
constexpr double ropeSine = 0.05;

/// The rotation that takes X and Y nearest to these two vectors: the polar decomposition of their 3 x 2 matrix. There
/// is none if they lie in one line.
std::optional<Quat> frameOf(const Vec3& first, const Vec3& second) {
    const Vec3 normal = glm::cross(first, second);
    const double area = glm::length(normal);
    if (area <= 1e-9 * (lengthSquared(first) + lengthSquared(second))) {
        return std::nullopt;
    }
    const Vec3 z = normal / area;
    const Vec3 x = glm::normalize(first + glm::cross(second, z));
    return glm::quat_cast(glm::dmat3(x, glm::cross(z, x), z));
}

/// The shortest turn from one direction to another, or none if either is zero.
Quat swingBetween(const Vec3& from, const Vec3& to) {
    const Vec3 start = directionOr(from, Vec3(0));
    const Vec3 across = glm::cross(start, std::abs(start.y) < 0.7 ? up : Vec3(1, 0, 0));
    const Vec3 halfway = directionOr(start + directionOr(to, start), across);
    return start == Vec3(0) ? Pose().orientation
                            : glm::normalize(Quat(glm::dot(start, halfway), glm::cross(start, halfway)));
}

} // namespace

KnotRotations::KnotRotations(const NetDef& net) : m_knots(net.knots.size()) {
    const auto forEachFreeEnd = [&](auto visit) {
        for (const auto& [a, b] : net.cords) {
            for (const auto& [knot, other] : {std::pair(a, b), {b, a}}) {
                if (!net.pinned[knot]) {
                    visit(m_knots[knot], other);
                }
            }
        }
    };
    forEachFreeEnd([](Knot& knot, std::size_t /*other*/) { ++knot.end; });
    std::size_t count = 0;
    for (Knot& knot : m_knots) {
        knot.begin = count;
        count += knot.end;
        knot.end = knot.begin;
    }
    m_neighbours.resize(count);
    forEachFreeEnd([&](Knot& knot, std::size_t other) { m_neighbours[knot.end++].knot = other; });
    for (std::size_t knot = 0; knot < m_knots.size(); ++knot) {
        weigh(knot, net.knots);
    }
}

void KnotRotations::weigh(std::size_t knot, std::span<const Vec3> rest) {
    Knot& own = m_knots[knot];
    const std::span neighbours = std::span(m_neighbours).subspan(own.begin, own.end - own.begin);
    if (neighbours.empty()) {
        return;
    }
    // Any two axes in the surface give the same rotation, so these are along one cord and toward the most oblique.
    const Vec3 first = glm::normalize(rest[neighbours.front().knot] - rest[knot]);
    Vec3 second(0);
    for (const Neighbour& neighbour : neighbours) {
        const Vec3 along = glm::normalize(rest[neighbour.knot] - rest[knot]);
        const Vec3 across = along - first * glm::dot(along, first);
        second = lengthSquared(across) > lengthSquared(second) ? across : second;
    }
    second = glm::length(second) > ropeSine ? glm::normalize(second) : Vec3(0);
    for (Neighbour& neighbour : neighbours) {
        const Vec3 cord = rest[neighbour.knot] - rest[knot];
        neighbour.weight = Vec2(glm::dot(cord, first), glm::dot(cord, second)) / lengthSquared(cord);
    }
    own.atRest = tangentsOf(knot, rest);
    own.fromRest = glm::conjugate(frameOf(own.atRest[0], own.atRest[1]).value_or(Pose().orientation));
}

KnotRotations::Tangents KnotRotations::tangentsOf(std::size_t knot, std::span<const Vec3> knots) const {
    Tangents tangents{Vec3(0), Vec3(0)};
    for (std::size_t index = m_knots[knot].begin; index < m_knots[knot].end; ++index) {
        const Neighbour& neighbour = m_neighbours[index];
        const Vec3 cord = knots[neighbour.knot] - knots[knot];
        tangents[0] += cord * neighbour.weight.x;
        tangents[1] += cord * neighbour.weight.y;
    }
    return tangents;
}

Quat KnotRotations::of(std::size_t knot, std::span<const Vec3> knots, const Quat& object) const {
    const Knot& own = m_knots[knot];
    if (own.begin == own.end) {
        return object;
    }
    const auto [first, second] = tangentsOf(knot, knots);
    if (const std::optional<Quat> frame = frameOf(first, second)) {
        const Quat turn = *frame * own.fromRest;
        return glm::dot(turn, object) < 0 ? -turn : turn; // So that it blends with its neighbours and its last frame.
    }
    return lengthSquared(first) >= lengthSquared(second) ? swingBetween(object * own.atRest[0], first) * object
                                                         : swingBetween(object * own.atRest[1], second) * object;
}

} // namespace hoophole
