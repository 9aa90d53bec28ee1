#pragma once

#include "core/document/scene.h"
#include "core/stage/frame.h"

namespace hoophole {

/// A model file that is to become a prop.
struct MeasuredModel {
    std::string name; ///< It takes the first free one like this, or the type's if a scene would refuse it.
    FilePath file;
    Vec3 size{0};
};

/// The mass of a prop with this box. It follows the volume of the box, through the masses that the world gives the
/// tiers from `tiny` to `building`, and has two significant digits.
double massForSize(const Vec3& size, const WorldParams& world);

/// Adds a prop for each model, with the mass for its size. They stand on the ground side by side along X, in rows of
/// ten, as near to `focus` as there is room. `start` is that of the scene as it is.
Result<std::vector<ObjectId>> addModelRows(Scene& scene, const Frame& start, std::span<const MeasuredModel> models,
                                           const Vec3& focus);

} // namespace hoophole
