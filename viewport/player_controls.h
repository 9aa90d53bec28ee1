#pragma once

#include "core/sim/holes/steering.h"
#include "viewport/camera/camera.h"

#include <QElapsedTimer>

#include <set>

class QKeyEvent;

namespace hoophole {

/// The user at play: it turns held keys and the pointer into a player's input, and makes the camera follow their hole.
class PlayerControls {
public:
    /// Call for each picture. `hole` is null while the camera has nothing to follow; it then returns to where it was.
    void moveCamera(Camera& camera, const ObjectState* hole, bool eased);
    [[nodiscard]] bool isFollowing() const { return m_cameraBefore.has_value(); }
    /// A factor under 1 follows closer.
    void zoom(double factor);

    /// Whether it is an arrow or one of W, A, S and D, with no modifier.
    [[nodiscard]] static bool steersWith(const QKeyEvent& event);
    /// Returns whether it is one of those keys.
    bool takeKey(const QKeyEvent& event);
    void releaseKeys() { m_held.clear(); }

    /// Keys steer as the camera looks. `pointer` is the ray under a held button.
    [[nodiscard]] PlayerInput input(const Camera& camera, const std::optional<Ray>& pointer, double holeHeight) const;

private:
    std::set<int> m_held;
    std::optional<Camera> m_cameraBefore;
    double m_zoom = 1;
    QElapsedTimer m_sinceLastPicture;
};

} // namespace hoophole
