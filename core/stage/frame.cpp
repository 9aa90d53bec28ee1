#include "core/stage/frame.h"

#include <algorithm>
#include <functional>

namespace hoophole {

Vec3 ObjectState::scale() const {
    const std::optional<HoleDef>& hole = body().hole;
    const double widening = hole ? holeRadius / hole->radius : 1;
    return {widening, 1, widening};
}

const ObjectState* Frame::find(ObjectId id) const {
    const auto found = std::ranges::lower_bound(objects, id, {}, &ObjectState::id);
    return found != objects.end() && found->id == id ? &*found : nullptr;
}

std::span<const ObjectState> Frame::sceneObjects() const {
    return {objects.begin(), std::ranges::partition_point(objects, std::not_fn(isMember), &ObjectState::id)};
}

bool Frame::isWithin(const ObjectState& object, std::span<const ObjectId> ids) const {
    const ObjectState* link = &object;
    while (link != nullptr && !std::ranges::binary_search(ids, link->source)) {
        link = link->parent != worldId ? find(link->parent) : nullptr;
    }
    return link != nullptr;
}

WorldDef worldDefOf(const Stage& stage) {
    WorldDef def{stage.world};
    def.objects.reserve(stage.start.objects.size());
    std::ranges::transform(stage.start.objects, std::back_inserter(def.objects), &ObjectState::def);
    return def;
}

std::vector<Error> warningsOf(const Frame& frame) {
    std::vector<Error> warnings;
    for (const ObjectState& object : frame.sceneObjects()) {
        for (const Message& warning :
             object.id == object.source ? std::span(object.prefab->warnings) : std::span<const Message>()) {
            warnings.push_back({.cause = warning, .object = object.name});
        }
    }
    return warnings;
}

Frame blend(const Frame& from, Frame to, double share) {
    to.time = std::lerp(from.time, to.time, share);
    for (ObjectState& object : to.objects) {
        const ObjectState* earlier = object.asleep ? nullptr : from.find(object.id);
        if (earlier == nullptr || earlier->prefab != object.prefab || earlier->holeOpen != object.holeOpen) {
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
