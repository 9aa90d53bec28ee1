#include "core/sim/defs/def_check.h"
#include "files/world/world_json.h"
#include "runtime/c/call_guards.h"

using namespace hoophole;
using namespace hoophole::capi;

namespace {

using Body = BodyCache::Body;

Answer<> modifySettings(hh_world& world, const char* patch) {
    const auto settings = patched(world.simulation->settings(), patch);
    if (!settings) {
        return refuse(HH_INVALID_VALUE, settings.error());
    }
    if (const std::optional<WorldSettings>& changed = *settings) {
        world.simulation->setSettings(*changed);
    }
    return {};
}

Answer<> replaceBody(hh_world& world, const Entry& entry, Body body) {
    if (kindOf(*body) != entry.kind) {
        return refuse(HH_WRONG_KIND, labelOf(world, entry) + " would become another kind of object; use hh_add");
    }
    if (const Status status = world.simulation->replace(entry.id, body); status != Status::Ok) {
        return answer(status, world, entry, "", problemOf(*body).value_or("").c_str());
    }
    world.objects.setBody(world.objects.idOf(entry.id), std::move(body));
    return {};
}

Answer<> modifyBody(hh_world& world, const Entry& entry, const char* patch) {
    if (Body known = world.bodies.find(entry.body, patch)) {
        return replaceBody(world, entry, std::move(known));
    }
    auto body = patched(*entry.body, patch);
    if (!body) {
        return refuse(HH_INVALID_VALUE, body.error());
    }
    std::optional<BodyDef>& changed = *body;
    return changed ? replaceBody(world, entry, world.bodies.add(entry.body, patch, std::move(*changed))) : Answer<>();
}

} // namespace

hh_id hh_spawn(hh_world* world, hh_id original, const hh_motion* motion) {
    return askAbout<hh_id>(world, original, 0, [&](const Entry& entry) {
        return needBody(*world, entry).and_then([&] {
            return addObject(*world, entry.body, motion,
                             original <= world->objects.exportedCount() ? original : entry.original);
        });
    });
}

hh_id hh_add(hh_world* world, const char* json, const hh_motion* motion) {
    return ask<hh_id>(world, 0, [&]() -> Answer<hh_id> {
        if (json == nullptr) {
            return refuseNull("json");
        }
        if (const Body known = world->bodies.find(nullptr, json)) {
            return addObject(*world, known, motion);
        }
        auto body = readBody(json);
        if (!body) {
            return refuse(HH_INVALID_VALUE, body.error());
        }
        if (kindOf(*body) == HH_KIND_OTHER) {
            return refuse(HH_INVALID_VALUE, "the body has no collider, net, goal, ball, prop, ground or hole");
        }
        return addObject(*world, world->bodies.add(nullptr, json, std::move(*body)), motion);
    });
}

hh_status hh_remove(hh_world* world, hh_id object) {
    return commandMovable(world, object, [&](const Entry& entry) {
        return answer(world->simulation->remove(entry.id), *world, entry, "").map([&] {
            world->objects.forget(object);
        });
    });
}

size_t hh_describe(const hh_world* world, hh_id object, char* json, size_t capacity) {
    const auto give = [&](const std::string& text) -> Answer<std::size_t> {
        if (json == nullptr && capacity > 0) {
            return refuseNull("json");
        }
        if (text.size() < capacity) {
            json[text.copy(json, text.size())] = '\0';
        }
        return text.size();
    };
    if (object == 0) {
        return ask<std::size_t>(world, 0, [&] { return give(jsonOf(world->simulation->settings())); });
    }
    return askAbout<std::size_t>(world, object, 0, [&](const Entry& entry) {
        return entry.body ? give(jsonOf(*entry.body)) : refuseHostBody(*world, entry);
    });
}

hh_status hh_modify(hh_world* world, hh_id object, const char* json) {
    if (object == 0 || json == nullptr) {
        return command(world, [&] { return json != nullptr ? modifySettings(*world, json) : refuseNull("json"); });
    }
    return command(world, object, [&](const Entry& entry) {
        return needBody(*world, entry).and_then([&] {
            return world->simulation->kindOf(entry.id) ? modifyBody(*world, entry, json) : refuseAbsent(*world, entry);
        });
    });
}
