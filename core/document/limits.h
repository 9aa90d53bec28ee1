#pragma once

#include "core/error.h"
#include "core/sim/defs/hole_def.h"

#include <cstdint>

namespace hoophole {

// What one scene may hold. docs/limits.md lists these with those of files.
constexpr std::size_t mostObjects = 20'000;
constexpr std::size_t mostCopies = 100'000; ///< That arrays make.
constexpr int deepestNesting = 24;          ///< Parents above one object.
constexpr std::int64_t mostProps = 1'000'000;
constexpr std::int64_t mostHoles = 1'000;
constexpr std::int64_t mostKnots = 1'000'000;
constexpr std::int64_t mostTexels = 500'000'000;

constexpr double furthestPlace = 10000; ///< From the origin along an axis, in metres.
constexpr double widestHole = 100;
constexpr double fastestThrow = 100; ///< A ball's velocity along an axis.

/// What one object counts toward those limits, known before it is generated.
struct Load {
    int props = 0;
    int holes = 0;
    int knots = 0;
    int texels = 0; ///< Of generated textures, which objects with equal parameters share.
};

/// Adds up the objects of a scene.
class Budget {
public:
    /// Fails, and counts nothing, if this would pass a limit.
    Result<> admit(const Load& load);

private:
    std::int64_t m_props = 0;
    std::int64_t m_holes = 0;
    std::int64_t m_knots = 0;
    std::int64_t m_texels = 0;
};

} // namespace hoophole
