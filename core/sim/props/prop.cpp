#include "core/sim/props/prop.h"

#include "core/sim/math/required.h"
#include "core/sim/search/hull.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double quietTime = 0.25;
constexpr double slowTime = 0.5;
/// Jitter never grows for this long on end.
constexpr double growthTime = 0.1;
/// J/kg. Under it, rounding outweighs motion.
constexpr double noEnergy = 1e-12;

Shape shifted(const Shape& shape, const Vec3& shift) {
    if (shift == Vec3(0)) {
        return shape;
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&shape)) {
        return CapsuleShape{capsule->from + shift, capsule->to + shift, capsule->radius};
    }
    std::vector<Polytope> pieces = piecesOf(shape);
    for (Polytope& piece : pieces) {
        piece = piece.transformed({shift});
    }
    return CompoundShape{std::make_shared<const std::vector<Polytope>>(std::move(pieces))};
}

glm::dmat3 tensorOf(const Vec3& moments, const Quat& principalAxes) {
    const glm::dmat3 axes = glm::mat3_cast(principalAxes);
    return glm::dmat3(axes[0] * moments.x, axes[1] * moments.y, axes[2] * moments.z) * glm::transpose(axes);
}

/// The bounds of its lowest corners, if those span an area and not just a point or a line.
std::optional<Bounds> footOf(const Prop& prop) {
    const glm::dmat3& axes = prop.axes;
    if (prop.kind->isBox) {
        const bool level = std::max({std::abs(axes[0].y), std::abs(axes[1].y), std::abs(axes[2].y)}) > 0.99999;
        return level ? std::optional(prop.bounds) : std::nullopt;
    }
    Bounds foot;
    std::optional<Vec2> first;
    Vec2 longest(0);
    bool hasArea = false;
    for (const Vec3& local : prop.kind->corners) {
        if (const Vec3 corner = prop.motion.pose.position + axes * local; corner.y < prop.bounds.min.y + standingGap) {
            foot.include(corner);
            first = first.value_or(plan(corner));
            const Vec2 offset = plan(corner) - *first;
            hasArea = hasArea || squared(glm::dot(turnedLeft(longest), offset)) >
                                     squared(standingGap) * glm::dot(longest, longest);
            longest = glm::dot(offset, offset) > glm::dot(longest, longest) ? offset : longest;
        }
    }
    return hasArea ? std::optional(foot) : std::nullopt;
}

} // namespace

PropKind::PropKind(std::shared_ptr<const BodyDef> from)
    : source(std::move(from)), body(required(source->prop)), shape(shifted(body.shape, -body.centreOfMass)),
      pieces(convexesOf(shape)), pieceBounds(pieces), isBox(pieces.front().isBox),
      isIsotropic(body.inertia == Vec3(body.inertia.x)), inertia(tensorOf(body.inertia, body.inertiaAxes)),
      inverseInertia(tensorOf(1.0 / body.inertia, body.inertiaAxes)),
      core(std::max(0.0, -proximityTo(shape, Vec3(0)).distance)) {
    std::vector<Vec3> vertices;
    for (const Convex& piece : pieces) {
        for (const Vec3& local : piece.polytope.vertices) {
            const Vec3& vertex = vertices.emplace_back(piece.centre + local);
            reach = std::max(reach, glm::length(vertex));
            footprint = std::max(footprint, glm::length(plan(vertex)));
        }
    }
    const std::vector<bool> isOuter = pieces.size() > 1 ? outerPointsOf(vertices) : std::vector(vertices.size(), true);
    for (std::size_t next = 0; const Convex& piece : pieces) {
        const std::size_t first = corners.size();
        for (const std::size_t end = next + piece.corners.size(); next < end; ++next) {
            if (isOuter[next]) {
                corners.push_back(vertices[next]);
            }
        }
        if (corners.size() > first) {
            cornerGroups.push_back(IndexRange::since(first, corners));
        }
    }
    cornerCloud = PointCloud(std::vector<glm::vec3>(corners.begin(), corners.end()));
}

void RestWatch::observe(double energy, bool steady, double duration, double threshold) {
    m_quietFor = steady && energy < threshold ? m_quietFor + duration : 0;
    m_slowFor = energy < threshold ? m_slowFor + duration : 0;
    m_growingFor = energy > std::max(m_energy, noEnergy) ? m_growingFor + duration : 0;
    m_energy = energy;
}

bool RestWatch::hasSettled() const {
    return m_quietFor >= quietTime && m_growingFor < growthTime;
}

bool RestWatch::hasSettledInHeap() const {
    return m_slowFor >= slowTime;
}

RestWatch RestWatch::settled() {
    RestWatch watch;
    watch.m_slowFor = slowTime;
    watch.m_quietFor = quietTime;
    return watch;
}

void Prop::setMotion(const Motion& next) {
    if (next.pose != motion.pose) { // So that rounding does not move one that stands still.
        origin = {next.pose.toWorld(-kind->body.centreOfMass), next.pose.orientation};
    }
    motion = next;
}

[[gnu::flatten]] void Prop::measure(const GroundState& groundState) {
    axes = glm::mat3_cast(motion.pose.orientation);
    if (const auto* box = std::get_if<BoxShape>(&kind->shape)) {
        const Vec3 reach = turnedHalfSize(axes, box->size / 2.0);
        bounds = {motion.pose.position - reach, motion.pose.position + reach};
    } else {
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 direction(axes[0][axis], axes[1][axis], axes[2][axis]);
            const auto reach = [&](const Vec3& along) {
                return glm::dot(kind->corners[kind->cornerCloud.furthestAlong(along)], along);
            };
            bounds.min[axis] = motion.pose.position[axis] - reach(-direction);
            bounds.max[axis] = motion.pose.position[axis] + reach(direction);
        }
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&kind->shape)) { // Balls meet it, and not its corners.
        bounds = boundsOf(
            CapsuleShape{motion.pose.toWorld(capsule->from), motion.pose.toWorld(capsule->to), capsule->radius});
    }
    footing = Footing::Loose;
    for (const Ground& ground : groundState.grounds) {
        const std::optional<Bounds> lowest =
            std::abs(bounds.min.y - ground.height) < standingGap ? footOf(*this) : std::nullopt;
        if (lowest && ground.isSolidUnder(*lowest)) {
            foot = *lowest;
            footing = ground.cells ? Footing::CellGround : Footing::ExactGround;
        }
    }
}

void Prop::measureWith(Footing known) {
    measure({});
    footing = known;
    foot = known != Footing::Loose ? footOf(*this).value_or(bounds) : Bounds();
}

[[gnu::flatten]] double Prop::energyPerKilogram() const {
    const Vec3 spin = motion.spin * axes;
    return (lengthSquared(motion.velocity) + glm::dot(spin, kind->inertia * spin) / kind->body.mass) / 2;
}

glm::dmat3 Prop::inverseInertia() const {
    return axes * kind->inverseInertia * glm::transpose(axes);
}

} // namespace hoophole
