#include "linked_world.h"

#include <algorithm>

namespace hoophole::godot {

LinkedWorld::~LinkedWorld() {
    hh_world_free(shared.world);
}

std::string LinkedWorld::open(std::string_view definition) {
    hh_error error{};
    hh_world* world =
        definition.empty() ? hh_world_new(&error) : hh_world_load(definition.data(), definition.size(), &error);
    if (world != nullptr) {
        hh_world_free(std::exchange(shared.world, world));
    }
    return error.message;
}

std::span<const std::uint8_t> LinkedWorld::save() {
    const std::size_t size = hh_world_save(shared.world, m_saved.data(), m_saved.size());
    if (size > m_saved.size()) {
        m_saved.resize(2 * size);
        hh_world_save(shared.world, m_saved.data(), m_saved.size());
    }
    return std::span(m_saved).first(size);
}

void LinkedWorld::setFrame(const Pose& frame) {
    if (frame == shared.frame) {
        return;
    }
    shared.frame = frame;
    for (const auto& [id, link] : m_links) {
        link->reframe();
        activate(*link);
    }
}

void LinkedWorld::linkObject(hh_id id, Object node, bool isBody, double reach) {
    if (isBody) {
        auto link = BodyLink::make(shared, id, node, reach);
        m_bodies[id] = link.get();
        add(std::move(link));
    } else {
        auto link = std::make_shared<SceneryLink>(shared, id, node);
        m_scenery[id] = link.get();
        add(std::move(link));
    }
}

void LinkedWorld::linkGuest(hh_id id, Object node, GuestLink::Kind kind, double reach, double mass) {
    auto link = std::make_shared<GuestLink>(shared, id, node, kind, reach, mass);
    m_guests[id] = link.get();
    add(std::move(link));
}

void LinkedWorld::add(std::shared_ptr<Link> link) {
    Link& added = *link;
    m_links[added.id()] = std::move(link);
    activate(added);
}

void LinkedWorld::unlink(hh_id id) {
    Link* leaving = link(id);
    if (leaving == nullptr) {
        return;
    }
    if (const Object node = leaving->node()) {
        leaving->detach(node);
    }
    if (const BodyLink* leavingBody = body(id)) {
        m_grid.remove(*leavingBody);
        for (const auto& [guestId, guest] : m_guests) {
            guest->forget(*leavingBody);
        }
    }
    leaving->isListed = false;
    m_bodies.erase(id);
    m_scenery.erase(id);
    m_guests.erase(id);
    m_links.erase(id);
}

void LinkedWorld::activate(hh_id id) {
    if (Link* found = link(id)) {
        activate(*found);
    }
}

void LinkedWorld::activate(Link& link) {
    if (!std::exchange(link.isListed, true)) {
        m_active.push_back(m_links[link.id()]);
    }
}

std::vector<std::int32_t> LinkedWorld::read() {
    std::erase_if(m_active, [](const auto& link) { return !link->isListed; });
    for (const hh_id id : shared.woken) {
        activate(id);
    }
    shared.woken.clear();
    // Some changes, such as freezing a body that sleeps, give no sign. So the links that rest are read in turn.
    constexpr std::size_t readInTurn = 32;
    auto next = m_links.upper_bound(m_lastReadInTurn);
    for (std::size_t count = std::min(readInTurn, m_links.size()); count > 0; --count, ++next) {
        next = next == m_links.end() ? m_links.begin() : next;
        m_lastReadInTurn = next->first;
        activate(*next->second);
    }
    // The order of the calls to the simulation must not depend on whose turn it is.
    std::ranges::sort(m_active, {}, &Link::id);
    std::vector<std::int32_t> changed;
    for (const std::shared_ptr<Link>& link : m_active) {
        if (const Object node = link->node(); node && link->read(node)) {
            changed.push_back(static_cast<std::int32_t>(link->id()));
        }
    }
    return changed;
}

std::span<const hh_event> LinkedWorld::step() {
    std::erase_if(m_active, [](const auto& link) { return !link->isListed; });
    for (const std::shared_ptr<Link>& link : m_active) {
        link->beginStep();
    }
    hh_world_step(shared.world);
    takeChanges();
    for (const std::shared_ptr<Link>& link : m_active) {
        link->endStep();
    }
    m_events.resize(hh_events(shared.world, nullptr, 0));
    hh_events(shared.world, m_events.data(), m_events.size());
    for (const hh_event& event : m_events) {
        if (Link* hole = event.type == HH_EVENT_RESPAWNED ? link(event.object) : nullptr) {
            hole->skipBlend();
        }
        if (event.type == HH_EVENT_CONTACT || event.type == HH_EVENT_IMPACT) {
            for (BodyLink* hit : {body(event.object), body(event.other)}) {
                if (hit != nullptr) {
                    hit->noteHit();
                }
            }
        }
    }
    return m_events;
}

void LinkedWorld::takeChanges() {
    std::array<hh_change, 64> changes;
    for (std::size_t count = changes.size(); count == changes.size();) {
        count = hh_take_changes(shared.world, changes.data(), changes.size());
        for (const hh_change& change : std::span(changes).first(count)) {
            if (Link* changed = link(change.object)) {
                changed->noteChange(change);
                activate(*changed);
            }
        }
    }
}

std::vector<std::int32_t> LinkedWorld::show(double weight) {
    std::erase_if(m_active, [](const auto& link) { return !link->isListed; });
    std::vector<std::int32_t> changed;
    for (const std::shared_ptr<Link>& link : m_active) {
        if (const Object node = link->node(); node && link->show(node, weight)) {
            changed.push_back(static_cast<std::int32_t>(link->id()));
        }
    }
    keepGuestsApart();
    std::erase_if(m_active, [](const auto& link) {
        link->isListed = link->isActive();
        return !link->isListed;
    });
    return changed;
}

void LinkedWorld::keepGuestsApart() {
    std::vector<const BodyLink*> moving;
    for (const std::shared_ptr<Link>& link : m_active) {
        if (const BodyLink* active = body(link->id())) {
            m_grid.place(*active);
            moving.push_back(active);
        }
    }
    for (const auto& [id, guest] : m_guests) {
        if (guest->node()) {
            guest->keepApart(moving, m_grid);
        }
    }
}

} // namespace hoophole::godot
