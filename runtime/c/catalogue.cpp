#include "runtime/c/catalogue.h"

#include <algorithm>

namespace hoophole::capi {

hh_kind Catalogue::Entry::kind() const {
    if (!body) {
        return HH_KIND_PUSHER;
    }
    switch (body->kind()) {
    case BodyDef::Kind::Ball:
        return HH_KIND_BALL;
    case BodyDef::Kind::Prop:
        return HH_KIND_PROP;
    case BodyDef::Kind::Hole:
        return HH_KIND_HOLE;
    case BodyDef::Kind::Scenery:
        break;
    }
    switch (body->sceneryKind().value_or(BodyDef::SceneryKind::Empty)) {
    case BodyDef::SceneryKind::Ground:
        return HH_KIND_GROUND;
    case BodyDef::SceneryKind::Hoop:
        return HH_KIND_HOOP;
    case BodyDef::SceneryKind::Wall:
        return HH_KIND_WALL;
    case BodyDef::SceneryKind::Empty:
        break;
    }
    return HH_KIND_OTHER;
}

Catalogue::Catalogue(const WorldDef& def) : m_firstMembers(1), m_nextId(static_cast<hh_id>(def.objects.size() + 1)) {
    for (const ObjectDef& object : def.objects) {
        m_exported.push_back({object.id, object.name, object.body});
        m_byName.push_back(exportedCount());
        if (!isMember(object.id)) {
            m_firstMembers.push_back(0);
        } else if (hh_id& first = m_firstMembers[static_cast<std::size_t>(ownerOf(object.id))]; first == 0) {
            first = exportedCount();
        }
    }
    std::ranges::stable_sort(m_byName, {}, [this](hh_id id) { return std::string_view(m_exported[id - 1].name); });
}

const Catalogue::Entry* Catalogue::find(hh_id id) const {
    if (id > 0 && id <= exportedCount()) {
        return &m_exported[id - 1];
    }
    const auto found = m_added.find(id);
    return found != m_added.end() ? &found->second : nullptr;
}

hh_id Catalogue::find(std::string_view name) const {
    const auto nameOf = [this](hh_id id) { return std::string_view(m_exported[id - 1].name); };
    const auto found = std::ranges::lower_bound(m_byName, name, {}, nameOf);
    return found != m_byName.end() && nameOf(*found) == name ? *found : 0;
}

hh_id Catalogue::idOf(ObjectId id) const {
    const ObjectId owner = ownerOf(id);
    return static_cast<hh_id>(isMember(id) ? m_firstMembers[static_cast<std::size_t>(owner)] + (id - memberId(owner, 0))
                                           : id);
}

hh_id Catalogue::add(std::shared_ptr<const BodyDef> body) {
    m_added.emplace(m_nextId, Entry{m_nextId, {}, std::move(body)});
    return m_nextId++;
}

} // namespace hoophole::capi
