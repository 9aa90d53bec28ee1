#pragma once

#include "guest_link.h"
#include "scenery_link.h"

#include <map>

namespace hoophole::godot {

/// One world of the C library, and the nodes that are linked to its objects. In each physics frame the scripts call
/// `read`, then `step` any number of times, and then `show`. A frame's cost follows what moves.
class LinkedWorld {
public:
    static constexpr const char* className = "HoopholeNative";
    static constexpr const char* parentName = "RefCounted";

    explicit LinkedWorld(Object) {}
    LinkedWorld(const LinkedWorld&) = delete;
    LinkedWorld& operator=(const LinkedWorld&) = delete;
    ~LinkedWorld();

    /// Replaces the world with that of an export's definition, or with an empty one if there is no text. There must be
    /// no links. Returns what is wrong with the text, or else nothing.
    std::string open(std::string_view definition);
    /// The bytes last until the next call.
    std::span<const std::uint8_t> save();
    void setFrame(const Pose& frame);

    /// For a ball, a prop, a hoop, a wall, a ground or a hole. `reach` is from its origin to its furthest point.
    void linkObject(hh_id id, Object node, bool isBody, double reach);
    void linkGuest(hh_id id, Object node, GuestLink::Kind kind, double reach, double mass);
    /// The node may have been freed.
    void unlink(hh_id id);
    /// It will be read in the next frame.
    void activate(hh_id id);

    // These are null for an id that has no such link.
    [[nodiscard]] Link* link(hh_id id) const { return find(m_links, id); }
    [[nodiscard]] BodyLink* body(hh_id id) const { return find(m_bodies, id); }
    [[nodiscard]] SceneryLink* scenery(hh_id id) const { return find(m_scenery, id); }
    [[nodiscard]] GuestLink* guest(hh_id id) const { return find(m_guests, id); }

    /// `read` and `show` return the ids for which those of a Link are true.
    std::vector<std::int32_t> read();
    /// Returns its events, which last until the next step.
    std::span<const hh_event> step();
    std::vector<std::int32_t> show(double weight);

    Shared shared;

private:
    template <class Map>
    static auto find(const Map& links, hh_id id) -> decltype(&*links.begin()->second) {
        const auto found = links.find(id);
        return found != links.end() ? &*found->second : nullptr;
    }

    void add(std::shared_ptr<Link> link);
    void activate(Link& link);
    void takeChanges();
    void keepGuestsApart();

    std::map<hh_id, std::shared_ptr<Link>> m_links;
    std::unordered_map<hh_id, BodyLink*> m_bodies;
    std::unordered_map<hh_id, SceneryLink*> m_scenery;
    std::map<hh_id, GuestLink*> m_guests;
    BodyGrid m_grid;
    std::vector<std::shared_ptr<Link>> m_active; // One that has been unlinked stays until `read` or `show`.
    hh_id m_lastReadInTurn = 0;
    std::vector<hh_event> m_events;
    std::vector<std::uint8_t> m_saved;
};

} // namespace hoophole::godot
