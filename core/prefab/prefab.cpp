#include "core/prefab/prefab.h"

#include <algorithm>
#include <unordered_map>

namespace hoophole {

Bounds Prefab::bounds() const {
    if (body.prop) {
        return boundsOf(body.prop->shape);
    }
    if (body.sceneryKind() == BodyDef::SceneryKind::Wall) {
        return body.sceneryBounds();
    }
    Bounds result = body.net ? Bounds::of(body.net->knots) : Bounds();
    std::unordered_map<const Prefab*, Bounds> known;
    for (const Member& member : members) {
        const auto [own, isNew] = known.try_emplace(member.prefab.get());
        if (isNew) {
            own->second = member.prefab->bounds();
        }
        result.include(own->second.placed(member.pose));
    }
    for (const Part& part : model.parts) {
        result.include(part.mesh.bounds());
    }
    return result;
}

double Prefab::reach() const {
    const Bounds box = bounds();
    return glm::length(glm::max(-box.min, box.max));
}

std::size_t Prefab::triangleCount() const {
    std::size_t count = model.triangleCount();
    for (const Member& member : members) {
        count += member.prefab->model.triangleCount();
    }
    return count;
}

const Bounds* Prefab::find(Marking::Kind kind) const {
    const auto found = std::ranges::find(markings, kind, &Marking::kind);
    return found != markings.end() ? &found->area : nullptr;
}

} // namespace hoophole
