#include "core/analysis/shot_world.h"

#include <map>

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
    std::map<std::shared_ptr<const BodyDef>, std::shared_ptr<const BodyDef>> bareBodies;
    for (ObjectDef& object : def.objects) {
        if (object.body->net) {
            std::shared_ptr<const BodyDef>& shared = bareBodies[object.body];
            if (!shared) {
                BodyDef bare = *object.body;
                bare.net.reset();
                shared = std::make_shared<const BodyDef>(std::move(bare));
            }
            object.body = shared;
        }
    }
    return def;
}

bool isLanding(const Event& event) {
    return event.type == Event::Type::Consumed || event.role == Role::Surface;
}

} // namespace hoophole
