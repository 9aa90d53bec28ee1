#pragma once

#include "appearance.h"

#include <vector>

namespace hoophole::godot {

/// Where each viewport's camera was when it last moved far. Godot would choose a level of detail for a whole MultiMesh,
/// so these choose one for each instance.
class Cameras {
public:
    /// Looks at the viewports in the tree of `node`, and returns whether anything may have gone in or out of range.
    bool update(Object node);

    /// By the nearest camera in its world. With none, the distance is 0.
    [[nodiscard]] bool isInRange(const Appearance& appearance) const;

private:
    struct Camera {
        std::uint64_t scenario;
        Vector3 position;
    };

    std::vector<Camera> m_cameras;
};

} // namespace hoophole::godot
