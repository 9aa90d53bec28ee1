#include "core/sim/props/cell_mesh.h"

namespace hoophole {

CellMesh::CellMesh(std::shared_ptr<const CellGrid> cells, double friction)
    : m_cells(std::move(cells)), m_shape(makeShape()), m_body(0, nullptr, m_shape.get()) {
    m_body.setFriction(friction);
}

std::unique_ptr<btCollisionShape> CellMesh::makeShape() {
    const int row = m_cells->cellsASide() + 1;
    for (int index = 0; index < row * row; ++index) {
        const CellGrid::Cell cell(index % row, index / row);
        m_vertices.push_back(m_cells->corner(cell));
        if (m_cells->isSolid(cell)) {
            m_triangles.emplace_back(index, index + row, index + 1);
            m_triangles.emplace_back(index + 1, index + row, index + row + 1);
        }
    }
    if (m_triangles.empty()) {
        return std::make_unique<btEmptyShape>();
    }
    btIndexedMesh mesh;
    mesh.m_numTriangles = static_cast<int>(m_triangles.size());
    mesh.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(m_triangles.data());
    mesh.m_triangleIndexStride = sizeof(glm::ivec3);
    mesh.m_numVertices = static_cast<int>(m_vertices.size());
    mesh.m_vertexBase = reinterpret_cast<const unsigned char*>(m_vertices.data());
    mesh.m_vertexStride = sizeof(Vec3);
    m_arrays.addIndexedMesh(mesh);
    return std::make_unique<btBvhTriangleMeshShape>(&m_arrays, true);
}

} // namespace hoophole
