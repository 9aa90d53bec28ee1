#include "core/sim/math/required.h"
#include "runtime/c/call_guards.h"

using namespace hoophole;
using namespace hoophole::capi;

namespace {

/// A hoop's net, which is null if it has none.
Answer<const Net*> netOf(const hh_world& world, const Entry& hoop) {
    if (hoop.kind != HH_KIND_HOOP && !hoop.skin) {
        return refuseKind(world, hoop, "a hoop");
    }
    if (!world.simulation->kindOf(hoop.id)) {
        return refuseAbsent(world, hoop);
    }
    return world.simulation->findNet(hoop.id);
}

} // namespace

uint32_t hh_object_count(const hh_world* world) {
    return ask<std::uint32_t>(world, 0, [&] { return world->objects.exportedCount(); });
}

hh_id hh_find(const hh_world* world, const char* name) {
    return ask<hh_id>(world, 0, [&]() -> Answer<hh_id> {
        if (name == nullptr) {
            return refuseNull("name");
        }
        if (const hh_id id = world->objects.find(name); id != 0) {
            return id;
        }
        return refuse(HH_UNKNOWN_ID, std::string("no object is named \"") + name + '"');
    });
}

const char* hh_name_of(const hh_world* world, hh_id object) {
    return askAbout(world, object, "", [](const Entry& entry) { return entry.name.empty() ? "" : entry.name.c_str(); });
}

hh_kind hh_kind_of(const hh_world* world, hh_id object) {
    return askAbout<hh_kind>(world, object, HH_KIND_NONE, [](const Entry& entry) { return entry.kind; });
}

hh_id hh_owner_of(const hh_world* world, hh_id object) {
    return askAbout<hh_id>(world, object, 0, [&](const Entry& entry) {
        return isMember(entry.id) ? world->objects.idOf(ownerOf(entry.id)) : 0;
    });
}

hh_id hh_original_of(const hh_world* world, hh_id object) {
    return askAbout<hh_id>(world, object, 0, [](const Entry& entry) { return entry.original; });
}

int32_t hh_is_present(const hh_world* world, hh_id object) {
    return ask(world, 0, [&] {
        const Entry* entry = world->objects.find(object);
        return entry != nullptr && (entry->kind == HH_KIND_PUSHER || world->simulation->kindOf(entry->id)) ? 1 : 0;
    });
}

uint32_t hh_flags_of(const hh_world* world, hh_id object) {
    return askAbout<std::uint32_t>(world, object, 0, [&](const Entry& entry) -> Answer<std::uint32_t> {
        const std::optional<BodyFlags> flags = world->simulation->flagsOf(entry.id);
        if (!flags) {
            return refuseAbsent(*world, entry);
        }
        const auto flag = [](bool holds, std::uint32_t bit) { return holds ? bit : 0; };
        return flag(flags->isAsleep, HH_ASLEEP) | flag(flags->isWaiting, HH_WAITING) | flag(flags->isHeld, HH_HELD) |
               flag(flags->isFalling, HH_FALLING) | flag(flags->isTakenOver, HH_TAKEN_OVER) |
               flag(world->objects.isModified(entry), HH_MODIFIED);
    });
}

hh_pose hh_pose_of(const hh_world* world, hh_id object) {
    return hh_motion_of(world, object).pose;
}

hh_motion hh_motion_of(const hh_world* world, hh_id object) {
    return askAbout(world, object, toC(Motion()), [&](const Entry& entry) -> Answer<hh_motion> {
        if (const std::optional<Motion> motion = world->simulation->motionOf(entry.id)) {
            return toC(*motion);
        }
        return refuseAbsent(*world, entry);
    });
}

double hh_radius_of(const hh_world* world, hh_id object) {
    return askAbout(world, object, 0.0, [&](const Entry& entry) -> Answer<double> {
        static const BodyDef none;
        const BodyDef& body = entry.body ? *entry.body : none;
        if (const std::optional<HoleState> hole = world->simulation->holeOf(entry.id)) {
            return hole->radius;
        }
        if (entry.body && !world->simulation->kindOf(entry.id)) {
            return refuseAbsent(*world, entry);
        }
        if (body.ball) {
            return body.ball->radius;
        }
        if (body.goal) {
            return body.goal->radius;
        }
        return refuseKind(*world, entry, "a ball, a hole or a hoop");
    });
}

size_t hh_knots(const hh_world* world, hh_id hoop, double* positions, size_t capacity) {
    return askAbout<std::size_t>(world, hoop, 0, [&](const Entry& entry) -> Answer<std::size_t> {
        if (positions == nullptr && capacity > 0) {
            return refuseNull("positions");
        }
        return netOf(*world, entry).map([&](const Net* net) {
            const std::size_t count = net != nullptr ? net->def().knots.size() : 0;
            for (std::size_t knot = 0; knot < std::min(count, capacity); ++knot) {
                write(net->knotAt(knot), positions + 3 * knot);
            }
            return count;
        });
    });
}

size_t hh_knot_poses(const hh_world* world, hh_id hoop, hh_pose* poses, size_t capacity) {
    return askAbout<std::size_t>(world, hoop, 0, [&](const Entry& entry) -> Answer<std::size_t> {
        if (poses == nullptr && capacity > 0) {
            return refuseNull("poses");
        }
        return netOf(*world, entry).map([&](const Net* net) -> std::size_t {
            if (net == nullptr) {
                return 0;
            }
            auto& [rotations, knots] = *entry.skin;
            const Quat object = required(world->simulation->motionOf(entry.id)).pose.orientation;
            net->readKnots(knots);
            for (std::size_t knot = 0; knot < std::min(knots.size(), capacity); ++knot) {
                poses[knot] = toC(Pose{knots[knot], rotations.of(knot, knots, object)});
            }
            return knots.size();
        });
    });
}

hh_status hh_teleport(hh_world* world, hh_id object, const hh_pose* pose) {
    return commandMovable(world, object, [&](const Entry& entry) {
        return poseFrom(pose).and_then([&](const Pose& to) {
            return answer(world->simulation->teleport(entry.id, to), *world, entry, "",
                          "a ground or a hole must stay level");
        });
    });
}

hh_status hh_move_to(hh_world* world, hh_id object, const hh_pose* target, double seconds) {
    return commandOwn(world, object, [&](const Entry& entry) {
        return poseFrom(target).and_then([&](const Pose& to) {
            return answer(world->simulation->moveTo(entry.id, to, seconds), *world, entry,
                          "a hoop or a hole, or a wall",
                          seconds >= 0 && seconds < infinity ? "a hole must stay level"
                                                             : "seconds must be finite, and not negative");
        });
    });
}
