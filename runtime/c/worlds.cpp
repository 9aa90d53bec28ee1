#include "files/world/gltf_nodes.h"
#include "files/world/world_json.h"
#include "runtime/c/call_guards.h"

using namespace hoophole;
using namespace hoophole::capi;

namespace {

/// Leaves the named object, with all that is in it if it is a city, a group or an array.
Answer<> keepOnly(WorldDef& def, const Catalogue& objects, std::string_view file, const char* name) {
    const Entry* kept = objects.find(objects.find(name));
    if (kept == nullptr) {
        return refuse(HH_UNKNOWN_ID, std::string("no object is named \"") + name + '"');
    }
    std::optional<std::set<std::string>> contents;
    if (kept->kind == HH_KIND_OTHER) {
        contents = namesUnderNode(file, name);
        if (!contents && objects.idOf(memberId(kept->id, 0)) == 0) {
            return refuse(HH_DAMAGED_FILE,
                          std::string("the file has no node \"") + name + "\" to show what that contains");
        }
    }
    std::erase_if(def.objects, [&](const ObjectDef& object) {
        const Entry& owner = *objects.find(objects.idOf(ownerOf(object.id)));
        return object.id != kept->id && owner.id != kept->id && !(contents && contents->contains(owner.name));
    });
    return {};
}

/// `only` is null for every object.
Answer<hh_world*> load(const void* glb, std::size_t size, const char* only) {
    if (glb == nullptr && size > 0) {
        return refuseNull("glb");
    }
    const std::string_view file(static_cast<const char*>(glb), size);
    tl::expected<WorldDef, WorldDefError> def = readWorldDef(file);
    if (!def) {
        return refuse(def.error().isNewer ? HH_NEWER_FILE : HH_DAMAGED_FILE, "the file " + def.error().message);
    }
    Catalogue objects(def->objects);
    return (only != nullptr ? keepOnly(*def, objects, file, only) : Answer<>()).map([&] {
        return new hh_world(std::move(objects), *def);
    });
}

} // namespace

hh_world* hh_world_load(const void* glb, size_t size, hh_error* error) {
    hh_error unread;
    return attempt<hh_world*>(error != nullptr ? *error : unread, nullptr, [&] { return load(glb, size, nullptr); });
}

hh_world* hh_world_load_only(const void* glb, size_t size, const char* name, hh_error* error) {
    hh_error unread;
    return attempt<hh_world*>(error != nullptr ? *error : unread, nullptr,
                              [&] { return name != nullptr ? load(glb, size, name) : refuseNull("name"); });
}

hh_world* hh_world_new(hh_error* error) {
    hh_error unread;
    return attempt<hh_world*>(error != nullptr ? *error : unread, nullptr,
                              [] { return new hh_world(Catalogue({}), WorldDef()); });
}

void hh_world_free(hh_world* world) {
    delete world;
}

const hh_error* hh_world_error(const hh_world* world) {
    static constexpr hh_error noWorld{HH_INVALID_VALUE, "world is null"};
    return world != nullptr ? &world->error : &noWorld;
}

void hh_world_step(hh_world* world) {
    ask(world, false, [&] {
        // What left in the last step stayed known, so that the host could ask what its events were about.
        for (const Event& event : world->simulation->events()) {
            if (event.type == Event::Type::Consumed || event.type == Event::Type::Lost) {
                world->objects.forget(world->objects.idOf(event.object));
            }
        }
        world->simulation->step();
        return true;
    });
}

double hh_world_time(const hh_world* world) {
    return ask(world, 0.0, [&] { return world->simulation->time(); });
}

int32_t hh_world_step_rate(const hh_world* world) {
    return ask(world, 0, [&] { return world->simulation->settings().stepRate; });
}

hh_status hh_world_set_step_rate(hh_world* world, int32_t rate) {
    return command(world, [&]() -> Answer<> {
        WorldSettings settings = world->simulation->settings();
        settings.stepRate = rate;
        if (const Problem problem = problemOf(settings)) {
            return refuse(HH_INVALID_VALUE, *problem);
        }
        world->simulation->setSettings(settings);
        return {};
    });
}

static_assert(static_cast<int>(LevelOutcome::Lost) == HH_LEVEL_LOST);

hh_level hh_world_level(const hh_world* world) {
    return ask(world, hh_level{}, [&] {
        const LevelRules& rules = world->simulation->settings().level;
        const LevelState& state = world->simulation->level();
        return hh_level{.time = state.time,
                        .time_limit = rules.timeLimit,
                        .share_eaten = state.shareEaten,
                        .goal_share = rules.goalShare,
                        .scores = static_cast<std::uint32_t>(state.scores),
                        .goal_scores = static_cast<std::uint32_t>(rules.goalScores),
                        .outcome = static_cast<std::int32_t>(state.outcome)};
    });
}

hh_status hh_world_set_progress(hh_world* world, double time, double share_eaten, uint32_t scores) {
    return command(world, [&]() -> Answer<> {
        if (world->simulation->setProgress(time, share_eaten, static_cast<int>(scores)) != Status::Ok) {
            return refuse(HH_INVALID_VALUE, "time and scores must be from 0 to 1e9, and share_eaten from 0 to 1, and "
                                            "under 1 while any prop is left");
        }
        return {};
    });
}

static_assert(static_cast<int>(Event::Type::Impact) == HH_EVENT_IMPACT && static_cast<int>(Role::Wall) == HH_ROLE_WALL);

size_t hh_events(const hh_world* world, hh_event* events, size_t capacity) {
    return ask<std::size_t>(world, 0, [&]() -> Answer<std::size_t> {
        if (events == nullptr && capacity > 0) {
            return refuseNull("events");
        }
        const std::span all(world->simulation->events());
        for (const Event& event : all.first(std::min(capacity, all.size()))) {
            hh_event& out =
                *events++ = {event.time, static_cast<std::int32_t>(event.type), static_cast<std::int32_t>(event.role),
                             world->objects.idOf(event.object), world->objects.idOf(event.other)};
            write(event.point, out.point);
            write(event.normal, out.normal);
            write(event.impulse, out.impulse);
        }
        return all.size();
    });
}

size_t hh_take_changes(hh_world* world, hh_change* changes, size_t capacity) {
    return ask<std::size_t>(world, 0, [&]() -> Answer<std::size_t> {
        if (changes == nullptr && capacity > 0) {
            return refuseNull("changes");
        }
        std::vector<hh_id>& left = world->changesLeft;
        std::size_t count = 0;
        for (; count < capacity; left.pop_back()) {
            if (left.empty()) {
                const std::span<const ObjectId> changed = world->simulation->takeChanged();
                std::transform(changed.rbegin(), changed.rend(), std::back_inserter(left),
                               [&](ObjectId id) { return world->objects.idOf(id); });
            }
            if (left.empty()) {
                break;
            }
            const Entry* entry = world->objects.find(left.back());
            const std::optional<Motion> motion =
                entry != nullptr ? world->simulation->motionOf(entry->id) : std::nullopt;
            const bool isPresent = motion || (entry != nullptr && entry->kind == HH_KIND_PUSHER);
            changes[count++] = {left.back(), isPresent ? 1 : 0, toC(motion ? motion->pose : Pose())};
        }
        return count;
    });
}
