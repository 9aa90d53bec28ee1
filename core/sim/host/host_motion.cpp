#include "core/sim/host/host_motion.h"

#include <utility>

namespace hoophole {

void HostMotion::beginStep(double stepTime, double extent) {
    step = placed;
    if (std::exchange(wasFollowed, placed.isStill()) && placed.isStill() && reached != placed.pose) {
        const Motion implied = Motion::between(reached, placed.pose, stepTime);
        if (glm::length(implied.velocity) + glm::length(implied.spin) * extent <= fastestPlaced) {
            step = implied;
        }
    }
    reached = placed.pose = placed.poseAfter(stepTime);
}

void HostMotion::moveCentre(const Vec3& shift) {
    for (Pose* pose : {&placed.pose, &step.pose, &reached}) {
        pose->position = pose->toWorld(shift);
    }
}

} // namespace hoophole
