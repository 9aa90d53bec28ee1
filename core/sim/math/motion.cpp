#include "core/sim/math/motion.h"

namespace hoophole {

Motion Motion::between(const Pose& from, const Pose& to, double duration) {
    return {from, (to.position - from.position) / duration, turnBetween(from.orientation, to.orientation) / duration};
}

} // namespace hoophole
