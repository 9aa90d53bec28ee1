#include "runtime/c/call_guards.h"

using namespace hoophole;
using namespace hoophole::capi;

namespace {

Answer<GuestTraits> traitsFrom(const hh_guest* guest) {
    constexpr std::uint32_t knownFlags =
        HH_GUEST_UPRIGHT | HH_GUEST_AVOIDS_HOLES | HH_GUEST_COUNTS | HH_GUEST_STOPS_HOLES;
    if (guest == nullptr) {
        return refuseNull("guest");
    }
    if ((guest->flags & ~knownFlags) != 0) {
        return refuse(HH_INVALID_VALUE, "flags must be a sum of HH_GUEST_ flags");
    }
    const GuestTraits traits{.mass = guest->mass,
                             .surface = {.restitution = guest->restitution, .friction = guest->friction},
                             .clearance = guest->clearance,
                             .centreOfMass = read(guest->centre_of_mass),
                             .inertia = read(guest->inertia),
                             .isUpright = (guest->flags & HH_GUEST_UPRIGHT) != 0,
                             .avoidsHoles = (guest->flags & HH_GUEST_AVOIDS_HOLES) != 0,
                             .counts = (guest->flags & HH_GUEST_COUNTS) != 0,
                             .stopsHoles = (guest->flags & HH_GUEST_STOPS_HOLES) != 0};
    const Problem problem = problemOf(traits);
    return problem ? Answer<GuestTraits>(refuse(HH_INVALID_VALUE, *problem)) : traits;
}

static_assert(static_cast<int>(GuestShape::Type::Mesh) == HH_SHAPE_MESH);

Answer<> readShapes(std::span<const hh_shape> shapes, const double* points, std::size_t pointCount, GuestDef& def) {
    for (const hh_shape& shape : shapes) {
        const auto refuseShape = [&](const char* rule) {
            return refuse(HH_INVALID_VALUE, "shapes[" + std::to_string(def.shapes.size()) + "]" + rule);
        };
        if (shape.type < HH_SHAPE_BOX || shape.type > HH_SHAPE_MESH) {
            return refuseShape(".type must be one of HH_SHAPE_");
        }
        GuestShape result{static_cast<GuestShape::Type>(shape.type), read(shape.pose)};
        if (shape.type < HH_SHAPE_HULL) {
            const std::size_t sizes = shape.type == HH_SHAPE_BOX ? 3 : shape.type == HH_SHAPE_SPHERE ? 1 : 2;
            std::copy_n(shape.size, sizes, &result.size.x);
        } else if (std::uint64_t{shape.first_point} + shape.point_count > pointCount) {
            return refuseShape(" runs past the end of points");
        } else {
            result.points.reserve(shape.point_count);
            for (std::size_t point = 0; point < shape.point_count; ++point) {
                result.points.push_back(read(points + 3 * (shape.first_point + point)));
            }
        }
        def.shapes.push_back(std::move(result));
    }
    return {};
}

Answer<hh_id> addGuest(hh_world& world, const GuestDef& def, const Motion& motion) {
    return newId(world, problemOf(def)).and_then([&](hh_id id) -> Answer<hh_id> {
        if (world.simulation->addGuest(id, def, motion) != Status::Ok) {
            return refuse(HH_INVALID_VALUE, "the shapes do not make a solid");
        }
        return world.objects.add(HH_KIND_GUEST, nullptr);
    });
}

} // namespace

hh_id hh_add_guest(hh_world* world, const hh_guest* guest, const hh_shape* shapes, size_t shape_count,
                   const double* points, size_t point_count, const hh_motion* motion) {
    return ask<hh_id>(world, 0, [&]() -> Answer<hh_id> {
        if (shapes == nullptr && shape_count > 0) {
            return refuseNull("shapes");
        }
        if (points == nullptr && point_count > 0) {
            return refuseNull("points");
        }
        return traitsFrom(guest).and_then([&](const GuestTraits& traits) {
            GuestDef def{traits};
            return readShapes({shapes, shape_count}, points, point_count, def)
                .and_then([&] { return motionFrom(motion); })
                .and_then([&](const Motion& start) { return addGuest(*world, def, start); });
        });
    });
}

hh_status hh_set_guest(hh_world* world, hh_id object, const hh_guest* guest) {
    return command(world, object, [&](const Entry& entry) -> Answer<> {
        if (entry.kind != HH_KIND_GUEST) {
            return refuseKind(*world, entry, "a guest");
        }
        return traitsFrom(guest).and_then([&](const GuestTraits& traits) {
            return answer(world->simulation->setGuest(entry.id, traits), *world, entry,
                          traits.mass > 0 ? "a body, so its mass must stay 0" : "a collider, so it must keep a mass");
        });
    });
}

hh_status hh_place_guest(hh_world* world, hh_id guest, const hh_motion* motion) {
    return command(world, guest, [&](const Entry& entry) -> Answer<> {
        if (entry.kind != HH_KIND_GUEST) {
            return refuseKind(*world, entry, "a guest");
        }
        return motionFrom(motion).and_then([&](const Motion& now) {
            return answer(world->simulation->placeGuest(entry.id, now), *world, entry, "a guest");
        });
    });
}

hh_impulse hh_impulse_on(hh_world* world, hh_id guest) {
    return askAbout(world, guest, hh_impulse{}, [&](const Entry& entry) -> Answer<hh_impulse> {
        if (entry.body) {
            return refuseKind(*world, entry, "a pusher or a guest");
        }
        const std::optional<Impulse> impulse = world->simulation->impulseOn(entry.id);
        if (!impulse) {
            return refuseAbsent(*world, entry);
        }
        hh_impulse result;
        write(impulse->linear, result.linear);
        write(impulse->angular, result.angular);
        return result;
    });
}

size_t hh_active_regions(const hh_world* world, hh_box* boxes, size_t capacity) {
    return ask<std::size_t>(world, 0, [&]() -> Answer<std::size_t> {
        if (boxes == nullptr && capacity > 0) {
            return refuseNull("boxes");
        }
        const auto& regions = world->simulation->activeRegions();
        for (std::size_t index = 0; index < std::min(capacity, regions.size()); ++index) {
            write(regions[index].min, boxes[index].min);
            write(regions[index].max, boxes[index].max);
        }
        return regions.size();
    });
}

hh_id hh_add_pusher(hh_world* world, const hh_pusher* pusher, const hh_motion* motion) {
    return ask<hh_id>(world, 0, [&]() -> Answer<hh_id> {
        if (pusher == nullptr) {
            return refuseNull("pusher");
        }
        const PusherDef def{pusher->radius, pusher->length, pusher->mass, pusher->friction};
        return motionFrom(motion).and_then([&](const Motion& start) {
            return newId(*world, problemOf(def)).map([&](hh_id id) {
                world->simulation->addPusher(id, def, start);
                return world->objects.add(HH_KIND_PUSHER, nullptr);
            });
        });
    });
}

hh_status hh_place_pusher(hh_world* world, hh_id pusher, const hh_motion* motion) {
    return command(world, pusher, [&](const Entry& entry) {
        return motionFrom(motion).and_then([&](const Motion& now) {
            return answer(world->simulation->placePusher(entry.id, now), *world, entry, "a pusher");
        });
    });
}
