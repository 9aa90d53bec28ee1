#include "core/sim/ball/pusher.h"
#include "core/sim/host/host_motion.h"

#include <utility>

namespace hoophole {
namespace {

constexpr int noLayer = -1;

} // namespace

Ball Pusher::standIn(ObjectId id) const {
    const BallDef body{.radius = m_def.radius,
                       .mass = falls() ? m_def.mass : immovableMass,
                       .surface = {.restitution = 0, .friction = m_def.friction},
                       .layer = noLayer};
    return {id, body, m_motion.pose, m_motion.velocity, m_motion.spin, m_def.length / 2};
}

bool Pusher::beginStep(Ball& ball, double stepTime) {
    impulse = {};
    ball.velocity = m_motion.velocity;
    ball.spin = m_motion.spin;
    const Pose now = std::exchange(m_motion.pose, m_motion.poseAfter(stepTime));
    const Motion catchUp = Motion::between(ball.pose, now, stepTime);
    if (glm::length(catchUp.velocity) + glm::length(catchUp.spin) * ball.halfLength > fastestPlaced) {
        ball.pose = now;
        return true;
    }
    ball.velocity += catchUp.velocity;
    ball.spin += ball.halfLength > 0 ? catchUp.spin : Vec3(0);
    return false;
}

} // namespace hoophole
