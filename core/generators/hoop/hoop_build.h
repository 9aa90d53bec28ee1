#pragma once

#include "core/document/object_type.h"
#include "core/generators/hoop/hoop_params.h"
#include "core/prefab/prefab.h"
#include "core/prefab/surroundings.h"

namespace hoophole {

constexpr Surface paddingSurface{0.2, 0.9};

/// One hoop while it is generated.
struct HoopBuild {
    const HoopParams& hoop;
    const Surroundings& around;
    Prefab prefab;
    Mesh hardware; ///< The bolts and pins of all its parts.

    [[nodiscard]] Detail detail() const { return around.detail; }
    /// Leaves out a part that has no triangles.
    void add(Part part);
    /// A hexagonal head on a washer, which stands on the XY plane of `seat`.
    void addBolt(const Pose& seat, double radius);
    /// Adds the hardware as a part, and gives every part its texture coordinates.
    Prefab finish();
};

/// A box about the origin with its edges rounded, or a plain one where the detail is low.
Mesh softBoxMesh(const Vec3& size, double radius, Detail detail);

Material paddingOf(const HoopParams& hoop);

} // namespace hoophole
