#include "core/sim/props/disturbance.h"

namespace hoophole {
namespace {

/// A slower push does not disturb a prop that stands by itself.
constexpr double creepingSpeed = 0.01;
/// A contact whose normal rises by less than this carries no weight.
constexpr double sideways = 0.02;
/// Each prop that a shove passes through takes at least this much friction from it.
constexpr double leastFriction = 0.5;

} // namespace

std::span<const DisturbanceFinder::Disturbance> DisturbanceFinder::find(const Prop& prop, Mover mover,
                                                                        const Vec3& shove, const PropGrid& sleepers,
                                                                        double gravity, double duration) {
    m_found.clear();
    mover.travel += shove * duration;
    const Vec3 velocity = prop.motion.velocity + shove;
    const bool standsStill = prop.footing != Footing::Loose && prop.topSpeed() < creepingSpeed && shove == Vec3(0);
    sleepers.forEachIn(mover.swept(prop.bounds, bodySlack), [&](Prop& other) {
        if (standsStill && other.footing != Footing::Loose) {
            return;
        }
        bool isDisturbed = false;
        double fastest = leastFriction * gravity * duration;
        Vec3 passedOn(0);
        for (const ConvexContact& contact : m_collider.collide(mover, Mover(other))) {
            const Vec3 normal = mover.axes * contact.normal;
            const Vec3 pointVelocity = velocity + glm::cross(prop.motion.spin, Vec3(mover.axes * contact.point));
            const double push = -glm::dot(pointVelocity, normal) - std::max(0.0F, contact.distance) / duration;
            isDisturbed = isDisturbed || !other.standsByItself() || std::abs(normal.y) > sideways ||
                          push > creepingSpeed || contact.distance < -shallowOverlap;
            if (push > fastest) {
                fastest = push;
                passedOn = atHeight(plan(normal), 0) * (leastFriction * gravity * duration - push);
            }
        }
        if (isDisturbed) {
            m_found.push_back({&other, passedOn});
        }
    });
    return m_found;
}

} // namespace hoophole
