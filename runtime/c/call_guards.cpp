#include "runtime/c/call_guards.h"

#include "core/sim/defs/def_check.h"

namespace hoophole::capi {
namespace {

std::string labelOf(const hh_world& world, const Entry& object) {
    return object.name.empty() ? "object " + std::to_string(world.objects.idOf(object.id)) : '"' + object.name + '"';
}

Answer<Motion> checked(const Motion& motion) {
    const Problem problem = problemOf(motion);
    return problem ? Answer<Motion>(refuse(HH_INVALID_VALUE, *problem)) : motion;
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

} // namespace

tl::unexpected<Refusal> refuse(hh_status code, std::string message) {
    return tl::unexpected(Refusal{code, std::move(message)});
}

tl::unexpected<Refusal> refuseNull(const char* argument) {
    return refuse(HH_INVALID_VALUE, std::string(argument) + " is null");
}

tl::unexpected<Refusal> refuseAbsent(const hh_world& world, const Entry& object) {
    return object.body ? refuse(HH_UNKNOWN_ID, labelOf(world, object) + " is not in the world")
                       : refuse(HH_WRONG_KIND, labelOf(world, object) + " is a pusher, which your game moves");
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
