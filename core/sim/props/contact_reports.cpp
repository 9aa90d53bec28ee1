#include "core/sim/props/contact_reports.h"

#include <algorithm>

namespace hoophole {
namespace {

/// An impact changes a prop's speed by at least this many m/s. A prop has at most one in this many seconds.
constexpr float leastImpact = 1;
constexpr float impactInterval = 0.1F;
/// A speculative contact spreads an impact over two steps, so the first may change the speed by less. Under this, which
/// is more than any step's gravity, the second takes nearly all.
constexpr float leastJolt = 0.3F;

template <class VelocityOf>
float closingSpeedAt(const Manifold& manifold, const ManifoldPoint& point, VelocityOf velocityOf) {
    const auto at = [&](std::uint32_t body, const glm::vec3& arm) {
        return velocityOf(body).linear + glm::cross(velocityOf(body).spin, arm);
    };
    const glm::vec3 other = manifold.second != Manifold::scenery ? at(manifold.second, point.arm + manifold.offset)
                                                                 : manifold.surfaceVelocity;
    return glm::dot(other - at(manifold.first, point.arm), manifold.normal);
}

std::span<const ManifoldPoint> pointsOf(const Manifold& manifold, const ContactList& contacts) {
    return IndexRange{manifold.firstPoint, manifold.pointCount}.of(contacts.points);
}

void addImpulsesOnGuests(std::span<Prop* const> props, const ContactList& contacts, ContactReports& reports) {
    const auto credit = [&](std::uint32_t body, const glm::vec3& arm, const glm::vec3& impulse) {
        if (body < props.size() && props[body]->driver == Driver::HostPhysics && impulse != glm::vec3(0)) {
            Impulse& sum = reports.impulsesOnGuests[props[body]->id];
            sum.linear += impulse;
            sum.angular += glm::cross(arm, impulse);
        }
    };
    for (const Manifold& manifold : contacts.manifolds) {
        for (const ManifoldPoint& point :
             manifold.second != Manifold::scenery ? pointsOf(manifold, contacts) : std::span<const ManifoldPoint>()) {
            credit(manifold.first, point.arm, point.impulse);
            credit(manifold.second, point.arm + manifold.offset, -point.impulse);
        }
    }
}

} // namespace

void ContactReporter::report(std::span<Prop* const> props, std::span<const BodyVelocity> before,
                             std::span<const SolverBody> after, const ContactList& contacts, ContactReports& reports) {
    bool isAnyJolted = false;
    bool isAnyAGuest = false;
    m_isJolted.resize(props.size());
    for (std::size_t index = 0; index < props.size(); ++index) {
        Prop& prop = *props[index];
        prop.sinceImpact = std::min(prop.sinceImpact + contacts.duration, impactInterval);
        const glm::vec3 change = after[index].velocity.linear - before[index].linear;
        const bool isJolted =
            glm::dot(change, change) > leastJolt * leastJolt && prop.sinceImpact >= impactInterval && !prop.isHosted();
        m_isJolted[index] = static_cast<std::uint8_t>(isJolted);
        isAnyJolted = isAnyJolted || isJolted;
        isAnyAGuest = isAnyAGuest || prop.driver == Driver::HostPhysics;
    }
    if (isAnyAGuest) {
        addImpulsesOnGuests(props, contacts, reports);
    }
    if (isAnyJolted) {
        findHits(before, after, contacts);
        addImpacts(props, reports);
    }
}

void ContactReporter::findHits(std::span<const BodyVelocity> before, std::span<const SolverBody> after,
                               const ContactList& contacts) {
    const auto isJolted = [&](std::uint32_t body) { return body < m_isJolted.size() && m_isJolted[body] != 0; };
    m_hits.clear();
    for (const Manifold& manifold : contacts.manifolds) {
        if (manifold.first >= m_isJolted.size() || !(isJolted(manifold.first) || isJolted(manifold.second))) {
            continue; // A ball's contacts have events of their own.
        }
        const std::span points = pointsOf(manifold, contacts);
        const auto loadOf = [&](const ManifoldPoint& point) { return glm::dot(point.impulse, manifold.normal); };
        const ManifoldPoint& point = *std::ranges::max_element(points, {}, loadOf);
        const float closing = closingSpeedAt(manifold, point, [&](std::uint32_t body) { return before[body]; });
        const float left = closingSpeedAt(manifold, point, [&](std::uint32_t body) { return after[body].velocity; });
        if (closing < leastImpact || closing - left < leastJolt) {
            continue;
        }
        glm::vec3 impulse(0);
        for (const ManifoldPoint& each : points) {
            impulse += each.impulse * (closing / (closing - std::max(left, 0.0F))); // With the next step's part.
        }
        const auto speedChangeOf = [&](std::uint32_t body) {
            return isJolted(body) ? glm::dot(impulse, manifold.normal) * after[body].inverse.mass : 0;
        };
        const std::uint32_t hit =
            speedChangeOf(manifold.second) > speedChangeOf(manifold.first) ? manifold.second : manifold.first;
        if (const float speedChange = speedChangeOf(hit); speedChange >= leastImpact) {
            Hit& hardest = m_hits[hit];
            hardest = speedChange > hardest.speedChange ? Hit{speedChange, &manifold, &point, impulse} : hardest;
        }
    }
}

void ContactReporter::addImpacts(std::span<Prop* const> props, ContactReports& reports) const {
    for (const auto& [index, hit] : m_hits) {
        const Manifold& manifold = *hit.manifold;
        const float side = index == manifold.first ? 1 : -1;
        const std::uint32_t other = index == manifold.first ? manifold.second : manifold.first;
        const bool isBody = other != Manifold::scenery;
        props[index]->sinceImpact = 0;
        if (isBody) {
            props[other]->sinceImpact = 0;
        }
        reports.impacts.push_back({.type = Event::Type::Impact,
                                   .object = props[index]->id,
                                   .other = isBody ? props[other]->id : manifold.sceneryId,
                                   .point = props[manifold.first]->motion.pose.position + Vec3(hit.point->arm),
                                   .role = isBody ? Role::Body : Role::None,
                                   .normal = manifold.normal * side,
                                   .impulse = hit.impulse * side});
    }
}

} // namespace hoophole
