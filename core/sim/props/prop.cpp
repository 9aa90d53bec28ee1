#include "core/sim/props/prop.h"

#include "core/sim/math/required.h"

#include <algorithm>
#include <ranges>

namespace hoophole {
namespace {

constexpr double quietTime = 0.25;
/// Jitter never grows for this long on end.
constexpr double growthTime = 0.1;
/// J/kg. Under it, rounding outweighs motion.
constexpr double noEnergy = 1e-12;
/// A prop this near the ground stands on it. Bullet keeps a millimetre round a hull.
constexpr double standingGap = 0.0015;

/// Whether its centre is over a level face that is its lowest part.
bool isLevel(const Prop& prop) {
    constexpr double probeDepth = 0.01;
    const Pose& pose = prop.motion.pose;
    const Vec3 under = atHeight(plan(pose.position), prop.bounds.min.y - probeDepth);
    const Proximity face = proximityTo(prop.kind->body.shape, pose.toLocal(under));
    return (pose.orientation * face.normal).y < -0.99999 && face.distance < probeDepth + standingGap;
}

} // namespace

PropKind::PropKind(std::shared_ptr<const BodyDef> from)
    : source(std::move(from)), body(required(source->prop)), polytope(polytopeOf(body.shape)), inertia(body.inertia()),
      reach(glm::length(boundsOf(body.shape).size()) / 2),
      core(std::max(0.0, -proximityTo(polytope, Vec3(0)).distance)),
      footprint(std::ranges::max(
          polytope.vertices | std::views::transform([](const Vec3& vertex) { return glm::length(plan(vertex)); }))) {}

void RestWatch::observe(double energy, bool steady, double duration, double threshold) {
    m_quietFor = steady && energy < threshold ? m_quietFor + duration : 0;
    m_growingFor = energy > std::max(m_energy, noEnergy) ? m_growingFor + duration : 0;
    m_energy = energy;
}

bool RestWatch::hasSettled() const {
    return m_quietFor >= quietTime && m_growingFor < growthTime;
}

RestWatch RestWatch::settled() {
    RestWatch watch;
    watch.m_quietFor = quietTime;
    return watch;
}

void Prop::measure(const GroundState& groundState) {
    const glm::dmat3 turn = glm::mat3_cast(motion.pose.orientation);
    bounds = {};
    for (const Vec3& vertex : kind->polytope.vertices) {
        bounds.include(motion.pose.position + turn * vertex);
    }
    footing = Footing::Loose;
    for (const Ground& ground : groundState.grounds) {
        if (std::abs(bounds.min.y - ground.height) < standingGap && ground.isSolidUnder(bounds) && isLevel(*this)) {
            footing = ground.cells ? Footing::CellGround : Footing::ExactGround;
        }
    }
}

double Prop::energyPerKilogram() const {
    const Vec3 spin = motion.pose.directionToLocal(motion.spin);
    return (lengthSquared(motion.velocity) + glm::dot(spin * spin, kind->inertia) / kind->body.mass) / 2;
}

glm::dmat3 Prop::inverseInertia() const {
    const glm::dmat3 turn = glm::mat3_cast(motion.pose.orientation);
    const Vec3& inertia = kind->inertia;
    return glm::dmat3(turn[0] / inertia.x, turn[1] / inertia.y, turn[2] / inertia.z) * glm::transpose(turn);
}

} // namespace hoophole
