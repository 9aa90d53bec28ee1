#include "core/analysis/predicted_arc.h"

#include "core/analysis/shot_world.h"
#include "core/sim/world.h"

#include <algorithm>

namespace hoophole {

std::vector<Vec3> predictArc(const Stage& stage, ObjectId ball) {
    World world(withoutNets(worldWithOneBall(stage, ball)));
    std::vector<Vec3> arc;
    std::vector<double> times;
    while (const Ball* flying = world.time() < longestShot ? world.findBall(ball) : nullptr) {
        arc.push_back(flying->pose.position);
        times.push_back(world.time());
        const auto& events = world.events();
        if (const auto score = std::ranges::find(events, Event::Type::Score, &Event::type); score != events.end()) {
            arc.resize(static_cast<std::size_t>(std::ranges::upper_bound(times, score->time) - times.begin()));
            break;
        }
        if (std::ranges::any_of(events, isLanding)) {
            break;
        }
        world.step();
    }
    return arc;
}

} // namespace hoophole
