#pragma once

#include "core/sim/ground/cell_grid.h"

#include <btBulletDynamicsCommon.h>
#include <memory>

namespace hoophole {

/// A ground of cells as a game would give it to its engine: one static mesh, of two triangles for each solid cell,
/// built whole whenever the cells change.
class CellMesh {
public:
    CellMesh(std::shared_ptr<const CellGrid> cells, double friction);

    [[nodiscard]] const std::shared_ptr<const CellGrid>& cells() const { return m_cells; }
    [[nodiscard]] btRigidBody& body() { return m_body; }

private:
    [[nodiscard]] std::unique_ptr<btCollisionShape> makeShape();

    std::shared_ptr<const CellGrid> m_cells;
    std::vector<Vec3> m_vertices;
    std::vector<glm::ivec3> m_triangles;
    btTriangleIndexVertexArray m_arrays;
    std::unique_ptr<btCollisionShape> m_shape;
    btRigidBody m_body;
};

} // namespace hoophole
