#include "runtime/c/catalogue.h"

#include <algorithm>

namespace hoophole::capi {
namespace {

using Entry = Catalogue::Entry;

void give(Entry& entry, std::shared_ptr<const BodyDef> body) {
    entry.body = std::move(body);
    entry.skin = nullptr;
    if (const NetDef* net = entry.body && entry.body->net ? &*entry.body->net : nullptr) {
        entry.skin = std::make_shared<Catalogue::Skin>(Catalogue::Skin{KnotRotations(*net), net->knots});
    }
}

/// Whether what the world has under this id, if anything, is what the calls will take it for.
bool agrees(ObjectId id, const BodyDef* body, const World& world) {
    const std::optional<BodyDef::Kind> kind = world.kindOf(id);
    const Net* net = world.findNet(id);
    const std::size_t knots = body != nullptr && body->net ? body->net->knots.size() : 0;
    const bool isOfItsKind = body != nullptr ? kind == body->kind() : world.findGuest(id) != nullptr;
    return !kind || (isOfItsKind && knots == (net != nullptr ? net->def().knots.size() : 0));
}

} // namespace

hh_kind kindOf(const BodyDef& body) {
    constexpr std::array bodyKinds{HH_KIND_NONE, HH_KIND_BALL, HH_KIND_PROP, HH_KIND_HOLE};
    constexpr std::array sceneryKinds{HH_KIND_GROUND, HH_KIND_HOOP, HH_KIND_WALL, HH_KIND_OTHER};
    static_assert(static_cast<int>(BodyDef::Kind::Hole) == 3 && static_cast<int>(BodyDef::SceneryKind::Empty) == 3);
    const std::optional<BodyDef::SceneryKind> scenery = body.sceneryKind();
    return scenery ? sceneryKinds[static_cast<std::size_t>(*scenery)]
                   : bodyKinds[static_cast<std::size_t>(body.kind())];
}

Catalogue::Catalogue(std::vector<ObjectDef> objects)
    : m_loaded(std::move(objects)), m_firstMembers(1), m_nextId(static_cast<hh_id>(m_loaded.size() + 1)) {
    m_exported.reserve(m_loaded.size());
    for (const ObjectDef& object : m_loaded) {
        give(m_exported.emplace_back(Entry{object.id, object.name, {}, kindOf(*object.body)}), object.body);
        m_byName.push_back(exportedCount());
        if (!isMember(object.id)) {
            m_firstMembers.push_back(0);
        } else if (hh_id& first = m_firstMembers[static_cast<std::size_t>(ownerOf(object.id))]; first == 0) {
            first = exportedCount();
        }
    }
    std::ranges::stable_sort(m_byName, {}, [this](hh_id id) { return std::string_view(m_exported[id - 1].name); });
}

const Entry* Catalogue::find(hh_id id) const {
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
    if (!isMember(id)) {
        return static_cast<hh_id>(id);
    }
    const ObjectId owner = ownerOf(id);
    const auto own = static_cast<hh_id>(
        owner < m_firstMembers.size() ? m_firstMembers[static_cast<std::size_t>(owner)] + (id - memberId(owner, 0))
                                      : 0);
    return own > 0 && own <= exportedCount() && m_exported[own - 1].id == id ? own : 0;
}

bool Catalogue::isModified(const Entry& entry) const {
    const hh_id source = entry.original != 0 ? entry.original : idOf(entry.id);
    return source <= exportedCount() && entry.body != m_loaded[source - 1].body;
}

hh_id Catalogue::add(hh_kind kind, std::shared_ptr<const BodyDef> body, hh_id original) {
    give(m_added[m_nextId] = {.id = m_nextId, .kind = kind, .original = original}, std::move(body));
    return m_nextId++;
}

void Catalogue::setBody(hh_id id, std::shared_ptr<const BodyDef> body) {
    give(id <= exportedCount() ? m_exported[id - 1] : m_added.at(id), std::move(body));
}

Catalogue::Edits Catalogue::edits() const {
    Edits edits{m_nextId};
    for (std::size_t index = 0; index < m_exported.size(); ++index) {
        if (m_exported[index].body != m_loaded[index].body) {
            edits.entries.push_back(m_exported[index]);
        }
    }
    for (const auto& [id, entry] : m_added) {
        edits.entries.push_back(entry);
    }
    return edits;
}

bool Catalogue::fits(const Edits& edits, const World& world) const {
    hh_id last = 0;
    const auto exportedAgreeBefore = [&](std::uint64_t end) {
        bool ok = true;
        for (std::size_t index = last; index + 1 < end && index < m_loaded.size(); ++index) {
            ok = ok && agrees(m_loaded[index].id, m_loaded[index].body.get(), world);
        }
        return ok;
    };
    for (const Entry& entry : edits.entries) {
        const hh_id id = idOf(entry.id);
        const bool hasItsKind = entry.body ? entry.kind == kindOf(*entry.body)
                                           : entry.kind == HH_KIND_PUSHER || entry.kind == HH_KIND_GUEST;
        if (id <= last || !hasItsKind || entry.original > exportedCount() || !exportedAgreeBefore(id) ||
            !agrees(entry.id, entry.body.get(), world)) {
            return false;
        }
        if (id <= exportedCount() ? entry.id != m_exported[id - 1].id || entry.kind != m_exported[id - 1].kind
                                  : edits.nextId != 0 && id >= edits.nextId) {
            return false;
        }
        last = id;
    }
    return exportedAgreeBefore(UINT64_MAX) && (edits.nextId == 0 || edits.nextId > exportedCount());
}

void Catalogue::restore(Edits edits, std::vector<hh_id>& mayDiffer) {
    for (hh_id id = 1; id <= exportedCount(); ++id) {
        mayDiffer.push_back(id);
        if (m_exported[id - 1].body != m_loaded[id - 1].body) {
            setBody(id, m_loaded[id - 1].body);
        }
    }
    for (const auto& [id, entry] : m_added) {
        mayDiffer.push_back(id);
    }
    m_added.clear();
    for (Entry& entry : edits.entries) {
        const hh_id id = idOf(entry.id);
        if (id > exportedCount()) {
            m_added[id] = {.id = id, .kind = entry.kind, .original = entry.original};
            mayDiffer.push_back(id);
        }
        setBody(id, std::move(entry.body));
    }
    m_nextId = edits.nextId;
    std::ranges::sort(mayDiffer, std::greater());
    mayDiffer.erase(std::ranges::unique(mayDiffer).begin(), mayDiffer.end());
}

} // namespace hoophole::capi
