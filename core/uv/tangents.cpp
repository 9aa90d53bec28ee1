#include "core/uv/tangents.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <map>

// The method is from Mikkelsen, "Simulation of Wrinkled Surfaces Revisited", 2008. A corner is a place in
// `Mesh::indices`. The corners round a vertex that are joined by edges and have one handedness form a fan, and share
// the mean of their triangles' tangents, weighted by angle.
namespace hoophole {
namespace {

constexpr std::uint32_t none = UINT32_MAX;

std::uint32_t nextCorner(std::uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

std::uint32_t previousCorner(std::uint32_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

/// The unit direction of a vector in the plane of `normal`, or zero if it has none.
Vec3 directionInPlane(const Vec3& vector, const Vec3& normal) {
    return directionOr(vector - normal * glm::dot(vector, normal), Vec3(0));
}

/// For where the texture coordinates give no direction.
Vec3 anyTangent(const Vec3& normal) {
    return directionOr(glm::cross(std::abs(normal.y) < 0.9 ? up : Vec3(0, 0, -1), normal), Vec3(1, 0, 0));
}

class TangentSpace {
public:
    TangentSpace(const Mesh& mesh, bool ofSecondUvs) : m_vertices(mesh.vertices), m_corners(3 * mesh.triangleCount()) {
        for (std::size_t vertex = 0; vertex < m_vertices.size(); ++vertex) {
            auto& [position, normal, uv] = m_vertices[vertex];
            // Adding zero turns -0 into 0, since vertices are compared by their bytes.
            m_vertices[vertex] = {position + 0.0F, normal + 0.0F, (ofSecondUvs ? mesh.secondUvs[vertex] : uv) + 0.0F};
        }
        if (!m_corners.empty()) {
            meshopt_generateShadowIndexBuffer(m_corners.data(), mesh.indices.data(), m_corners.size(),
                                              m_vertices.data(), m_vertices.size(), sizeof(Mesh::Vertex),
                                              sizeof(Mesh::Vertex));
        }
        for (std::uint32_t first = 0; first < m_corners.size(); first += 3) {
            m_triangles.push_back(triangleAt(first));
        }
        pairEdges();
    }

    std::vector<glm::vec4> tangentsOfCorners() {
        std::vector<glm::vec4> tangents(m_corners.size(), noTangent);
        std::vector<glm::vec4> ofVertices(m_vertices.size(), noTangent);
        std::vector<std::uint32_t> fan;
        m_isInFan.assign(m_corners.size(), false);
        for (std::uint32_t corner = 0; corner < m_corners.size(); ++corner) {
            if (!m_isInFan[corner] && m_triangles[corner / 3].alongU != Vec3(0)) {
                gatherFan(corner, fan);
                const glm::vec4 tangent = ofVertices[m_corners[corner]] = meanOver(fan);
                std::ranges::for_each(fan, [&](std::uint32_t member) { tangents[member] = tangent; });
            }
        }
        for (std::uint32_t corner = 0; corner < m_corners.size(); ++corner) {
            if (!m_isInFan[corner]) {
                const glm::vec4& borrowed = ofVertices[m_corners[corner]];
                tangents[corner] = borrowed != noTangent ? borrowed : glm::vec4(anyTangent(vertexAt(corner).normal), 1);
            }
        }
        return tangents;
    }

private:
    struct Triangle {
        Vec3 alongU{0};     ///< Zero if its texture coordinates cover no area.
        int handedness = 0; ///< -1 where the picture is mirrored. Without `alongU`, that of the first fan to reach it.
    };

    [[nodiscard]] const Mesh::Vertex& vertexAt(std::uint32_t corner) const { return m_vertices[m_corners[corner]]; }

    [[nodiscard]] Vec3 edge(std::uint32_t from, std::uint32_t to) const {
        return Vec3(vertexAt(to).position) - Vec3(vertexAt(from).position);
    }

    [[nodiscard]] bool isCollapsed(std::uint32_t first) const {
        return edge(first, first + 1) == Vec3(0) || edge(first, first + 2) == Vec3(0) ||
               edge(first + 1, first + 2) == Vec3(0);
    }

    [[nodiscard]] Triangle triangleAt(std::uint32_t first) const {
        const Vec2 toSecond = Vec2(vertexAt(first + 1).uv) - Vec2(vertexAt(first).uv);
        const Vec2 toThird = Vec2(vertexAt(first + 2).uv) - Vec2(vertexAt(first).uv);
        const double area = toSecond.x * toThird.y - toSecond.y * toThird.x;
        if (area == 0 || isCollapsed(first)) {
            return {};
        }
        // Since v runs down the picture, an unmirrored triangle has a negative area.
        return {directionOr((edge(first, first + 1) * toThird.y - edge(first, first + 2) * toSecond.y) / area, Vec3(0)),
                area < 0 ? 1 : -1};
    }

    /// An edge is named by the corner that it leaves, and pairs with one that runs the other way.
    void pairEdges() {
        struct Edge {
            std::uint64_t ends;
            bool descends;
            std::uint32_t corner;

            auto operator<=>(const Edge&) const = default;
        };
        std::vector<Edge> edges;
        for (std::uint32_t corner = 0; corner < m_corners.size(); ++corner) {
            if (!isCollapsed(corner - corner % 3)) {
                const auto [low, high] = std::minmax(m_corners[corner], m_corners[nextCorner(corner)]);
                edges.push_back({std::uint64_t{low} << 32U | high, m_corners[corner] == high, corner});
            }
        }
        std::ranges::sort(edges);
        m_opposites.assign(m_corners.size(), none);
        for (auto first = edges.begin(); first != edges.end();) {
            const auto end =
                std::find_if(first, edges.end(), [&](const Edge& other) { return other.ends != first->ends; });
            const auto middle = std::find_if(first, end, [](const Edge& other) { return other.descends; });
            for (auto back = middle; first != middle && back != end; ++first, ++back) {
                m_opposites[first->corner] = back->corner;
                m_opposites[back->corner] = first->corner;
            }
            first = end;
        }
    }

    void gatherFan(std::uint32_t seed, std::vector<std::uint32_t>& fan) {
        const int handedness = m_triangles[seed / 3].handedness;
        const auto offer = [&](std::uint32_t corner) {
            if (int& own = m_triangles[corner / 3].handedness; !m_isInFan[corner] && own != -handedness) {
                own = handedness;
                m_isInFan[corner] = true;
                fan.push_back(corner);
            }
        };
        fan.clear();
        offer(seed);
        for (std::size_t at = 0; at < fan.size(); ++at) { // NOLINT(modernize-loop-convert): it grows.
            const std::uint32_t corner = fan[at];
            if (const std::uint32_t arriving = m_opposites[corner]; arriving != none) {
                offer(nextCorner(arriving));
            }
            if (const std::uint32_t leaving = m_opposites[previousCorner(corner)]; leaving != none) {
                offer(leaving);
            }
        }
    }

    [[nodiscard]] glm::vec4 meanOver(const std::vector<std::uint32_t>& fan) const {
        const Vec3 normal = directionOr(Vec3(vertexAt(fan.front()).normal), up);
        Vec3 sum(0);
        for (const std::uint32_t corner : fan) {
            const double cosine = glm::dot(directionInPlane(edge(corner, nextCorner(corner)), normal),
                                           directionInPlane(edge(corner, previousCorner(corner)), normal));
            sum += directionInPlane(m_triangles[corner / 3].alongU, normal) * std::acos(std::clamp(cosine, -1.0, 1.0));
        }
        const Vec3 tangent = directionInPlane(sum, normal);
        return {tangent != Vec3(0) ? tangent : anyTangent(normal), m_triangles[fan.front() / 3].handedness};
    }

    std::vector<Mesh::Vertex> m_vertices;   // With the chosen set of texture coordinates.
    std::vector<std::uint32_t> m_corners;   // Equal vertices have one index here, however the mesh lists them.
    std::vector<std::uint32_t> m_opposites; // Of each edge.
    std::vector<Triangle> m_triangles;
    std::vector<bool> m_isInFan;
};

} // namespace

void addTangents(Mesh& mesh, bool ofSecondUvs) {
    mesh.tangents.resize(mesh.vertices.size(), noTangent);
    const std::vector<glm::vec4> own = mesh.tangents;
    if (std::ranges::count(own, noTangent) == 0) {
        return;
    }
    const std::vector<glm::vec4> wanted = TangentSpace(mesh, ofSecondUvs).tangentsOfCorners();
    std::map<std::pair<std::uint32_t, std::array<float, 4>>, std::uint32_t> copies;
    for (std::size_t corner = 0; corner < wanted.size(); ++corner) {
        std::uint32_t& vertex = mesh.indices[corner];
        const glm::vec4& tangent = wanted[corner];
        if (mesh.tangents[vertex] == noTangent) {
            mesh.tangents[vertex] = tangent;
        } else if (own[vertex] == noTangent && mesh.tangents[vertex] != tangent) {
            const auto [copy, isNew] = copies.try_emplace({vertex, {tangent.x, tangent.y, tangent.z, tangent.w}});
            if (isNew) {
                copy->second = mesh.copyVertex(mesh, vertex);
                mesh.tangents.back() = tangent;
            }
            vertex = copy->second;
        }
    }
    for (std::size_t vertex = 0; vertex < own.size(); ++vertex) {
        if (mesh.tangents[vertex] == noTangent) { // No triangle uses it.
            mesh.tangents[vertex] = {anyTangent(mesh.vertices[vertex].normal), 1};
        }
    }
}

} // namespace hoophole
