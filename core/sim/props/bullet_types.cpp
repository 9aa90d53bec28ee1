#include "core/sim/props/bullet_types.h"

#include "core/sim/math/overloaded.h"

#include <algorithm>

namespace hoophole {
namespace {

/// Bullet's usual 4 cm would swell a hull and round a box.
constexpr double margin = 0.001;
constexpr int ringCapsules = 32;

} // namespace

BulletShape::BulletShape(const Shape& shape) {
    std::visit(
        Overloaded{[&](const TorusShape& torus) {
                       const double half = pi / ringCapsules;
                       m_piece = std::make_unique<btCapsuleShapeZ>(torus.tubeRadius, 2 * torus.radius * std::sin(half));
                       auto ring = std::make_unique<btCompoundShape>();
                       for (int index = 0; index < ringCapsules; ++index) {
                           const Quat turn = glm::angleAxis(2 * half * index, up);
                           ring->addChildShape(toBullet(Pose{turn * Vec3(torus.radius * std::cos(half), 0, 0), turn}),
                                               m_piece.get());
                       }
                       m_shape = std::move(ring);
                   },
                   [&](const BoxShape& box) {
                       m_shape = std::make_unique<btBoxShape>(toBullet(box.size / 2.0));
                       m_shape->setMargin(std::min(margin, m_shape->getMargin()));
                   },
                   [&](const HullShape& hull) {
                       auto convex = std::make_unique<btConvexHullShape>();
                       convex->setMargin(margin);
                       for (const Vec3& vertex : hull.polytope->vertices) {
                           convex->addPoint(toBullet(vertex));
                       }
                       m_shape = std::move(convex);
                   }},
        shape);
}

} // namespace hoophole
