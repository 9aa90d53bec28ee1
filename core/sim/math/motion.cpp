#include "core/sim/math/motion.h"

namespace hoophole {

Motion Motion::between(const Pose& from, const Pose& to, double duration) {
    Motion motion{from, (to.position - from.position) / duration};
    if (to.orientation != from.orientation) {
        Quat turn = to.orientation * glm::conjugate(from.orientation);
        turn *= turn.w < 0 ? -1.0 : 1.0; // The shorter way round.
        const Vec3 axis(turn.x, turn.y, turn.z);
        motion.spin = directionOr(axis, Vec3(0)) * (2 * std::atan2(glm::length(axis), turn.w) / duration);
    }
    return motion;
}

} // namespace hoophole
