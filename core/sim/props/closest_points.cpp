#include "core/sim/props/closest_points.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <algorithm>

namespace hoophole {

namespace {

btVector3 toBullet(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

Vec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

/// A placed piece as Bullet's support function, about `origin`, and with no margin.
class SupportShape final : public btConvexInternalShape {
public:
    SupportShape(const PlacedConvex& piece, const Vec3& origin) : m_piece(piece), m_origin(origin) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = 0;
    }

    [[nodiscard]] btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        return toBullet(
            m_piece.toWorld(m_piece.convex->furthestAlong(m_piece.directionToLocal(fromBullet(direction)))) - m_origin);
    }

    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* vertices,
                                                           int count) const override {
        std::transform(directions, directions + count, vertices,
                       [this](const btVector3& direction) { return localGetSupportingVertexWithoutMargin(direction); });
    }

    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    [[nodiscard]] const char* getName() const override { return "SupportShape"; }

private:
    const PlacedConvex& m_piece;
    Vec3 m_origin;
};

} // namespace

std::optional<ConvexContact> closestPoints(const PlacedConvex& first, const PlacedConvex& second) {
    const SupportShape a(first, first.centre);
    const SupportShape b(second, first.centre);
    const btTransform& still = btTransform::getIdentity();
    const btVector3 guess = toBullet(directionOr(first.centre - second.centre, up));
    btGjkEpaSolver2::sResults found{};
    const bool apart = btGjkEpaSolver2::Distance(&a, still, &b, still, guess, found);
    if (!apart && !btGjkEpaSolver2::Penetration(&a, still, &b, still, guess, found, false)) {
        return std::nullopt;
    }
    const Vec3 between = fromBullet(found.witnesses[0] - found.witnesses[1]);
    const double distance = apart ? glm::length(between) : -glm::length(between);
    if (!(std::abs(distance) > 1e-9)) {
        return std::nullopt;
    }
    return ConvexContact{first.centre + fromBullet(found.witnesses[0]), between / distance, distance};
}

} // namespace hoophole
