#pragma once

#include <glm/glm.hpp>

#include <cstdint>

// What the narrowphase gives the solver. It is in single precision and in world axes, and relative to the bodies, so it
// is as exact far from the origin as near it. The solver loads each four floats as one vector.
namespace hoophole {

struct alignas(32) BodyVelocity {
    glm::vec3 linear{0};
    float linearPadding = 0;
    glm::vec3 spin{0};
    float spinPadding = 0;
};

/// Inverses, about the centre of mass.
struct alignas(32) BodyMass {
    glm::vec3 inertiaDiagonal{0};
    float mass = 0;
    glm::vec3 inertiaProducts{0}; ///< XY, XZ and YZ.
    float padding = 0;
};

/// A rigid body during one step.
struct SolverBody {
    BodyVelocity velocity;
    BodyMass inverse;
    /// What eases it out of overlaps. It moves the body in this step only, so it never adds energy.
    BodyVelocity push;
    float speed = 0; ///< Before gravity acted in this step.
    float sway = 0;  ///< The fastest that any point of it moves other than by falling.
};

struct alignas(16) ManifoldPoint {
    glm::vec3 arm;     ///< From the first body's centre of mass.
    float distance;    ///< Negative when they overlap. Otherwise they may close just this gap.
    glm::vec3 impulse; ///< On the first: a guess going in, and the answer coming out.
    float padding = 0;
};

/// The points at which two bodies touch along one normal, or soon may.
struct alignas(16) Manifold {
    static constexpr std::uint32_t mostPoints = 4;
    /// As `second`: something that cannot be pushed.
    static constexpr std::uint32_t scenery = UINT32_MAX;

    glm::vec3 normal; ///< From the second toward the first.
    float friction;
    glm::vec3 offset; ///< From the second's centre of mass to the first's.
    std::uint32_t first;
    glm::vec3 surfaceVelocity; ///< Of scenery.
    std::uint32_t second;
    std::uint32_t firstPoint;
    std::uint32_t pointCount;
    std::uint64_t sceneryId =
        0; ///< Of the object whose collider it is, for events. It is 0 for the ground and for holes.
};

} // namespace hoophole
