#include "core/scene/frame.h"

#include <algorithm>

namespace hoophole {

const ObjectState* Frame::find(ObjectId id) const {
    const auto found = std::ranges::lower_bound(objects, id, {}, &ObjectState::id);
    return found != objects.end() && found->id == id ? &*found : nullptr;
}

Frame blend(const Frame& from, Frame to, double share) {
    to.time = std::lerp(from.time, to.time, share);
    for (ObjectState& object : to.objects) {
        const ObjectState* earlier = from.find(object.id);
        if (earlier == nullptr || earlier->model != object.model) {
            continue;
        }
        object.pose = blend(earlier->pose, object.pose, share);
        object.holeRadius = std::lerp(earlier->holeRadius, object.holeRadius, share);
        for (std::size_t knot = 0; knot < object.knots.size(); ++knot) {
            object.knots[knot] = glm::mix(earlier->knots[knot], object.knots[knot], share);
        }
    }
    return to;
}

} // namespace hoophole
