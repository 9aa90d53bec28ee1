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

Answer<> scaleBody(hh_world& world, const Entry& entry, double factor) {
    if (!std::isfinite(factor) || factor <= 0) {
        return refuse(HH_INVALID_VALUE, "factor must be finite, and above 0");
    }
    // No patch is the same text, since that has no zero in it.
    const std::string edit = '\0' + std::string(reinterpret_cast<const char*>(&factor), sizeof factor);
    if (Body known = world.bodies.find(entry.body, edit)) {
        return replaceBody(world, entry, std::move(known));
    }
    std::optional<BodyDef> body = scaled(*entry.body, factor);
    if (!body) {
        return refuseKind(world, entry, "a ball, a prop or a wall");
    }
    return factor != 1 ? replaceBody(world, entry, world.bodies.add(entry.body, edit, std::move(*body))) : Answer<>();
}

} // namespace

hh_id hh_spawn(hh_world* world, hh_id original, const hh_motion* motion) {
    return askAbout<hh_id>(world, original, 0, [&](const Entry& entry) {
        const hh_id exported = original <= world->objects.exportedCount() ? original : entry.original;
        return needBody(*world, entry)
            .and_then([&] { return addObject(*world, entry.body, motion, exported); })
            .map([&](hh_id copy) {
                if (const CollisionLayers layers = world->simulation->layersOf(entry.id); layers != CollisionLayers()) {
                    world->simulation->setLayers(copy, layers);
                }
                if (const GravityAndAir* own = world->simulation->overrides().ownGravityAndAirOf(entry.id)) {
                    world->simulation->setGravityAndAir(copy, *own);
                }
                return copy;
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
    return commandOwn(world, object, [&](const Entry& entry) {
        return world->simulation->kindOf(entry.id) ? modifyBody(*world, entry, json) : refuseAbsent(*world, entry);
    });
}

hh_status hh_scale(hh_world* world, hh_id object, double factor) {
    return commandOwn(world, object, [&](const Entry& entry) {
        return world->simulation->kindOf(entry.id) ? scaleBody(*world, entry, factor) : refuseAbsent(*world, entry);
    });
}

hh_status hh_set_environment(hh_world* world, hh_id object, const hh_environment* environment) {
    return commandMovable(world, object, [&](const Entry& entry) -> Answer<> {
        std::optional<GravityAndAir> own;
        if (environment != nullptr) {
            own = {read(environment->gravity), environment->air_density};
        }
        if (const Problem problem = own ? problemOf(*own) : std::nullopt) {
            return refuse(HH_INVALID_VALUE, *problem);
        }
        return answer(world->simulation->setGravityAndAir(entry.id, own), *world, entry,
                      "a ball, a prop, a guest body or a hoop with a net");
    });
}

hh_status hh_set_layers(hh_world* world, hh_id object, uint32_t layers, uint32_t mask) {
    return commandMovable(world, object, [&](const Entry& entry) {
        return answer(world->simulation->setLayers(entry.id, {layers, mask}), *world, entry,
                      "something that has collision layers");
    });
}

hh_status hh_set_exception(hh_world* world, hh_id object, hh_id other, int32_t ignored) {
    return commandMovable(world, object, [&](const Entry& entry) {
        return entryOf(*world, other).and_then([&](const Entry* second) -> Answer<> {
            if (second->kind == HH_KIND_OTHER) {
                return refuseContainer(*world, *second);
            }
            const Entry& blamed = world->simulation->kindOf(entry.id) ? *second : entry;
            return answer(world->simulation->setException(entry.id, second->id, ignored != 0), *world, blamed,
                          "something that collides", "object and other must differ");
        });
    });
}
