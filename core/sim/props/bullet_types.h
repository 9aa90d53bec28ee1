#pragma once

#include "core/sim/math/shape.h"

#include <btBulletDynamicsCommon.h>

// Our values as Bullet's, and back.
namespace hoophole {

inline btVector3 toBullet(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline btTransform toBullet(const Pose& pose) {
    const Quat& turn = pose.orientation;
    return btTransform(btQuaternion(turn.x, turn.y, turn.z, turn.w), toBullet(pose.position));
}

inline Vec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

inline Pose fromBullet(const btTransform& transform) {
    const btQuaternion turn = transform.getRotation();
    return {fromBullet(transform.getOrigin()), Quat(turn.w(), turn.x(), turn.y(), turn.z())};
}

/// A Bullet shape, with the shapes that it is made of.
class BulletShape {
public:
    explicit BulletShape(const Shape& shape);

    [[nodiscard]] btCollisionShape* get() const { return m_shape.get(); }

private:
    std::unique_ptr<btCollisionShape> m_piece;
    std::unique_ptr<btCollisionShape> m_shape;
};

} // namespace hoophole
