#include "link.h"
#include "native_classes.h"

#include <algorithm>
#include <map>

namespace hoophole::godot {
namespace {

/// Godot has no signal for a body's layer, for a shape that is disabled, or for a body that leaves its space. This
/// looks for those in turn, many times faster than a script could.
class BodyWatch {
public:
    static constexpr const char* className = "HoopholeBodyWatch";
    static constexpr const char* parentName = "RefCounted";

    explicit BodyWatch(Object) {}

    /// `node` is a CollisionObject3D. A move counts as a change if `watchesPose`.
    void add(Object node, bool watchesPose) { m_bodies[node.instanceId()] = stateOf(node, watchesPose); }
    void remove(std::uint64_t instance) { m_bodies.erase(instance); }

    /// The instance ids of those whose turn it is, and that have changed since their last turn.
    Array takeChanged() {
        constexpr std::size_t checksAFrame = 512;
        Array changed;
        auto next = m_bodies.upper_bound(m_lastChecked);
        for (std::size_t count = std::min(checksAFrame, m_bodies.size()); count > 0; --count, ++next) {
            next = next == m_bodies.end() ? m_bodies.begin() : next;
            auto& [instance, known] = *next;
            m_lastChecked = instance;
            const Object node = Object::withId(instance);
            const State now = node ? stateOf(node, known.watchesPose) : State{};
            if (std::exchange(known, now) != now) {
                changed.append(instance);
            }
        }
        return changed;
    }

private:
    struct State {
        bool watchesPose = false;
        Rid space;
        std::uint32_t layer = 0;
        std::uint64_t shapes = 0;
        Transform3d pose;

        bool operator==(const State&) const = default;
    };

    static State stateOf(Object node, bool watchesPose) {
        const Rid space = server::space(server::physics(), body3d::rid(node));
        const bool isInTree = space != Rid();
        return {watchesPose, space, body3d::layer(node), enabledShapesOf(node),
                watchesPose && isInTree ? node3d::globalTransform(node) : Transform3d()};
    }

    std::map<std::uint64_t, State> m_bodies;
    std::uint64_t m_lastChecked = 0;
};

} // namespace

void registerBodyWatch() {
    ClassBinder<BodyWatch> binder;
    binder.method("add", [](BodyWatch& self, Object node, bool watchesPose) { self.add(node, watchesPose); });
    binder.method("remove", [](BodyWatch& self, std::uint64_t instance) { self.remove(instance); });
    binder.method("take_changed", [](BodyWatch& self) { return self.takeChanged(); });
}

} // namespace hoophole::godot
