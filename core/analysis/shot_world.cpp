#include "core/analysis/shot_world.h"

namespace hoophole {

WorldDef worldWithOneBall(const Stage& stage, ObjectId ball) {
    WorldDef def{stage.world};
    for (const ObjectState& object : stage.start.sceneObjects()) {
        if (!object.body().isDynamic() || object.id == ball) {
            def.objects.emplace_back(object.def()).launchDelay = 0;
        }
    }
    return def;
}

WorldDef withoutNets(WorldDef def) {
    for (ObjectDef& object : def.objects) {
        if (object.body->net) {
            BodyDef bare = *object.body;
            bare.net.reset();
            object.body = std::make_shared<const BodyDef>(std::move(bare));
        }
    }
    return def;
}

bool isLanding(const Event& event) {
    return event.type == Event::Type::Consumed || event.role == Role::Surface;
}

} // namespace hoophole
