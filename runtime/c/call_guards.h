#pragma once

#include "core/sim/defs/def_check.h"
#include "core/sim/state/baseline.h"
#include "runtime/c/body_cache.h"
#include "runtime/c/catalogue.h"

#include <tl/expected.hpp>

struct hh_world {
    hh_world(hoophole::capi::Catalogue catalogue, const hoophole::WorldDef& def)
        : objects(std::move(catalogue)), baseline(def.settings, objects.exported()),
          simulation(std::make_unique<hoophole::World>(def)) {
        changesLeft.reserve(objects.exportedCount());
    }

    hoophole::capi::Catalogue objects;
    hoophole::Baseline baseline;                 ///< The export, for saved states.
    std::unique_ptr<hoophole::World> simulation; ///< Never null. A restore swaps it for another.
    hoophole::capi::BodyCache bodies;
    std::vector<hh_id> changesLeft; ///< Taken from the simulation, but not yet by the host. The next is the last.
    mutable hh_error error{};
};

// What every call does: it checks its arguments, reports its outcome, and lets no exception out.
namespace hoophole::capi {

struct Refusal {
    hh_status code;
    std::string message;
};

template <class Value = void>
using Answer = tl::expected<Value, Refusal>;
using Entry = Catalogue::Entry;

tl::unexpected<Refusal> refuse(hh_status code, std::string message);
tl::unexpected<Refusal> refuseNull(const char* argument);
/// Its name in quotes, or else its id.
std::string labelOf(const hh_world& world, const Entry& object);
/// These name the object.
tl::unexpected<Refusal> refuseAbsent(const hh_world& world, const Entry& object);
tl::unexpected<Refusal> refuseKind(const hh_world& world, const Entry& object, const char* wanted);
/// For a pusher or a guest.
tl::unexpected<Refusal> refuseHostBody(const hh_world& world, const Entry& object);
/// For a city, a group or an array.
tl::unexpected<Refusal> refuseContainer(const hh_world& world, const Entry& object);
/// Refuses all of those.
Answer<> needBody(const hh_world& world, const Entry& object);
/// The simulation's status, given what kind of object the call wants and what can be wrong with its values.
Answer<> answer(Status status, const hh_world& world, const Entry& object, const char* wanted, const char* rule = "");

void report(hh_error& error, hh_status code, std::string_view message) noexcept;

/// Runs a job that returns an `Answer`. Returns its value, or on failure `fallback`.
template <class Value, class Job>
Value attempt(hh_error& error, Value fallback, Job job) noexcept {
#ifdef __cpp_exceptions
    try
#endif
    {
        const Answer<Value> result = job();
        report(error, result ? HH_OK : result.error().code, result ? std::string_view() : result.error().message);
        return result.value_or(fallback);
    }
#ifdef __cpp_exceptions
    catch (...) { // Only allocation throws.
        report(error, HH_OUT_OF_MEMORY, "there is not enough memory");
        return fallback;
    }
#endif
}

/// The same on a world, unless that is null or was left half changed.
template <class Value, class Job>
Value ask(const hh_world* world, Value fallback, Job job) noexcept {
    return world == nullptr || world->error.code == HH_OUT_OF_MEMORY ? fallback : attempt(world->error, fallback, job);
}

Answer<const Entry*> entryOf(const hh_world& world, hh_id id);

/// `job` takes the object's entry.
template <class Value, class Job>
Value askAbout(const hh_world* world, hh_id id, Value fallback, Job job) noexcept {
    return ask(world, fallback, [&] {
        return entryOf(*world, id).and_then([&](const Entry* entry) -> Answer<Value> { return job(*entry); });
    });
}

/// `ask` for a job that has no value.
template <class Job>
hh_status command(const hh_world* world, Job job) noexcept {
    ask(world, false, [&] { return job().map([] { return true; }); });
    return hh_world_error(world)->code;
}

/// `askAbout` for a job that has no value.
template <class Job>
hh_status command(const hh_world* world, hh_id id, Job job) noexcept {
    return command(world, [&] {
        return entryOf(*world, id).and_then([&](const Entry* entry) -> Answer<> { return job(*entry); });
    });
}

/// The same for a job that is only for the simulation's own bodies. See `needBody`.
template <class Job>
hh_status commandOwn(const hh_world* world, hh_id id, Job job) noexcept {
    return command(world, id,
                   [&](const Entry& entry) { return needBody(*world, entry).and_then([&] { return job(entry); }); });
}

/// The same for a job that takes guests and pushers too, but would do nothing to a city, a group or an array.
template <class Job>
hh_status commandMovable(const hh_world* world, hh_id id, Job job) noexcept {
    return command(world, id, [&](const Entry& entry) {
        return entry.kind == HH_KIND_OTHER ? refuseContainer(*world, entry) : job(entry);
    });
}

/// The id for something new, unless that has a problem.
Answer<hh_id> newId(const hh_world& world, const Problem& problem);
Answer<hh_id> addObject(hh_world& world, const std::shared_ptr<const BodyDef>& body, const hh_motion* motion,
                        hh_id original = 0);

// These two check nothing.
Vec3 read(const double* vector);
Pose read(const hh_pose& pose);
Answer<Vec3> vectorFrom(const double* vector, const char* argument);
Answer<Pose> poseFrom(const hh_pose* pose);
Answer<Motion> motionFrom(const hh_motion* motion);
void write(const Vec3& vector, double* out);
hh_pose toC(const Pose& pose);
hh_motion toC(const Motion& motion);

} // namespace hoophole::capi
