#include "core/sim/math/required.h"
#include "runtime/c/call_guards.h"

using namespace hoophole;
using namespace hoophole::capi;

namespace {

hh_status steer(hh_world* world, hh_id hole, const PlayerInput& input) {
    return command(world, hole, [&](const Entry& entry) {
        return answer(world->simulation->steer(entry.id, input), *world, entry, "a hole",
                      "x or z is not finite, or is too large");
    });
}

} // namespace

static_assert(static_cast<int>(HoleControl::Bot) == HH_CONTROL_BOT);

hh_hole hh_hole_of(const hh_world* world, hh_id hole) {
    return askAbout(world, hole, hh_hole{}, [&](const Entry& entry) -> Answer<hh_hole> {
        const std::optional<HoleState> state = world->simulation->holeOf(entry.id);
        if (!state) {
            return entry.kind == HH_KIND_HOLE ? refuseAbsent(*world, entry) : refuseKind(*world, entry, "a hole");
        }
        const HoleDef& def = required(entry.body->hole);
        const double height = state->motion.pose.position.y;
        return hh_hole{.radius = state->radius,
                       .cut_top = height + def.clipPlaneOffset,
                       .cut_bottom = height - def.wallBottomDepth(),
                       .consumed_mass = state->tally.mass,
                       .consumed_count = static_cast<std::uint32_t>(state->tally.count),
                       .open = state->open ? 1 : 0,
                       .control = static_cast<std::int32_t>(def.control)};
    });
}

hh_status hh_steer(hh_world* world, hh_id hole, double x, double z) {
    return steer(world, hole, PlayerInput{.direction = {x, z}});
}

hh_status hh_steer_to(hh_world* world, hh_id hole, double x, double z) {
    return steer(world, hole, PlayerInput{.target = Vec2(x, z)});
}

hh_status hh_defeat(hh_world* world, hh_id hole) {
    return command(world, hole, [&](const Entry& entry) {
        return answer(world->simulation->defeat(entry.id), *world, entry, "a hole");
    });
}

hh_status hh_feed(hh_world* world, hh_id hole, double mass) {
    return command(world, hole, [&](const Entry& entry) {
        return answer(world->simulation->feed(entry.id, mass), *world, entry, "a hole", "mass must be from 0 to 1e15");
    });
}

hh_status hh_set_growth(hh_world* world, hh_id hole, double radius, uint32_t consumed_count, double consumed_mass) {
    return command(world, hole, [&](const Entry& entry) {
        const Tally tally{static_cast<int>(consumed_count), consumed_mass};
        return answer(
            world->simulation->setGrowth(entry.id, radius, tally), *world, entry, "a hole",
            "radius must be from 0.001 to 10000, consumed_count at most 1e9, and consumed_mass from 0 to 1e15");
    });
}

hh_id hh_hole_near(const hh_world* world, const double point[3], double distance) {
    return ask<hh_id>(world, 0, [&] {
        return vectorFrom(point, "point").and_then([&](const Vec3& at) -> Answer<hh_id> {
            if (std::isnan(distance) || distance < 0) {
                return refuse(HH_INVALID_VALUE, "distance must be a number, and not negative");
            }
            return world->objects.idOf(world->simulation->holeNear(at, distance));
        });
    });
}
