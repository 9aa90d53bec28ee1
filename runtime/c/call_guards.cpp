#include "runtime/c/call_guards.h"

namespace hoophole::capi {
namespace {

Answer<Motion> checked(const Motion& motion) {
    const Problem problem = problemOf(motion);
    return problem ? Answer<Motion>(refuse(HH_INVALID_VALUE, *problem)) : motion;
}

} // namespace

tl::unexpected<Refusal> refuse(hh_status code, std::string message) {
    return tl::unexpected(Refusal{code, std::move(message)});
}

tl::unexpected<Refusal> refuseNull(const char* argument) {
    return refuse(HH_INVALID_VALUE, std::string(argument) + " is null");
}

std::string labelOf(const hh_world& world, const Entry& object) {
    return object.name.empty() ? "object " + std::to_string(world.objects.idOf(object.id)) : '"' + object.name + '"';
}

tl::unexpected<Refusal> refuseAbsent(const hh_world& world, const Entry& object) {
    return object.kind == HH_KIND_PUSHER ? refuseHostBody(world, object)
                                         : refuse(HH_UNKNOWN_ID, labelOf(world, object) + " is not in the world");
}

tl::unexpected<Refusal> refuseHostBody(const hh_world& world, const Entry& object) {
    return refuse(HH_WRONG_KIND,
                  labelOf(world, object) + (object.kind == HH_KIND_PUSHER ? " is a pusher, which your game moves"
                                                                          : " is a guest, which belongs to your game"));
}

tl::unexpected<Refusal> refuseContainer(const hh_world& world, const Entry& object) {
    return refuseKind(world, object, "a body; what is in a city, a group or an array are objects of their own");
}

Answer<> needBody(const hh_world& world, const Entry& object) {
    if (!object.body) {
        return refuseHostBody(world, object);
    }
    return object.kind == HH_KIND_OTHER ? refuseContainer(world, object) : Answer<>();
}

tl::unexpected<Refusal> refuseKind(const hh_world& world, const Entry& object, const char* wanted) {
    return refuse(HH_WRONG_KIND, labelOf(world, object) + " is not " + wanted);
}

Answer<> answer(Status status, const hh_world& world, const Entry& object, const char* wanted, const char* rule) {
    switch (status) {
    case Status::Ok:
        return {};
    case Status::UnknownId:
    case Status::DuplicateId:
        return refuseAbsent(world, object);
    case Status::WrongKind:
        return refuseKind(world, object, wanted);
    case Status::InvalidValue:
        break;
    }
    return refuse(HH_INVALID_VALUE, rule);
}

void report(hh_error& error, hh_status code, std::string_view message) noexcept {
    std::size_t length = std::min(message.size(), sizeof(error.message) - 1);
    while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xC0U) == 0x80U) {
        --length; // It is cut between two characters.
    }
    error.code = code;
    error.message[message.copy(error.message, length)] = '\0';
}

Answer<const Entry*> entryOf(const hh_world& world, hh_id id) {
    if (const Entry* entry = world.objects.find(id)) {
        return entry;
    }
    return refuse(HH_UNKNOWN_ID, "there is no object " + std::to_string(id));
}

Answer<hh_id> newId(const hh_world& world, const Problem& problem) {
    if (problem || world.objects.nextId() == 0) {
        return refuse(HH_INVALID_VALUE, problem.value_or("every id has been used"));
    }
    return world.objects.nextId();
}

Answer<hh_id> addObject(hh_world& world, const std::shared_ptr<const BodyDef>& body, const hh_motion* motion,
                        hh_id original) {
    const Answer<Motion> start = motionFrom(motion);
    if (!start) {
        return tl::unexpected(start.error());
    }
    return newId(world, problemOf(*body, *start)).and_then([&](hh_id id) -> Answer<hh_id> {
        if (world.simulation->add({id, {}, body, *start}) != Status::Ok) {
            return refuse(HH_INVALID_VALUE, problemOf(*body).value_or("its id is in use"));
        }
        return world.objects.add(kindOf(*body), body, original);
    });
}

Vec3 read(const double* vector) {
    return {vector[0], vector[1], vector[2]};
}

/// Games keep their rotations in single precision. One that is already exact keeps its bits.
Pose read(const hh_pose& pose) {
    const Quat turn(pose.rotation[3], read(pose.rotation));
    const double length = glm::length(turn);
    const double error = std::abs(length - 1);
    return {read(pose.position), length == 0                     ? Pose().orientation
                                 : error > 1e-12 && error < 0.01 ? turn / length
                                                                 : turn};
}

Answer<Vec3> vectorFrom(const double* vector, const char* argument) {
    if (vector == nullptr) {
        return refuseNull(argument);
    }
    if (!std::isfinite(glm::length(read(vector)))) {
        return refuse(HH_INVALID_VALUE, std::string(argument) + " is not finite");
    }
    return read(vector);
}

Answer<Pose> poseFrom(const hh_pose* pose) {
    return pose != nullptr ? checked({read(*pose)}).map([](const Motion& motion) { return motion.pose; })
                           : refuseNull("pose");
}

Answer<Motion> motionFrom(const hh_motion* motion) {
    return motion != nullptr ? checked({read(motion->pose), read(motion->velocity), read(motion->spin)})
                             : refuseNull("motion");
}

void write(const Vec3& vector, double* out) {
    out[0] = vector.x;
    out[1] = vector.y;
    out[2] = vector.z;
}

hh_pose toC(const Pose& pose) {
    const auto& [at, turn] = pose;
    return {{at.x, at.y, at.z}, {turn.x, turn.y, turn.z, turn.w}};
}

hh_motion toC(const Motion& motion) {
    hh_motion result{toC(motion.pose)};
    write(motion.velocity, result.velocity);
    write(motion.spin, result.spin);
    return result;
}

} // namespace hoophole::capi
