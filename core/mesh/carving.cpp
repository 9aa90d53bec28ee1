#include "core/mesh/carving.h"

#include <GL/glu.h>

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <memory>

namespace hoophole {
namespace {

/// Runs the GLU tessellator, which needs no GL context, over contours whose windings add up.
class Tessellation {
public:
    enum class Output : std::uint8_t { Triangles, Outlines };

    explicit Tessellation(Output output) {
        gluTessProperty(m_glu.get(), GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_POSITIVE);
        gluTessProperty(m_glu.get(), GLU_TESS_BOUNDARY_ONLY, output == Output::Outlines ? 1 : 0);
        gluTessNormal(m_glu.get(), 0, 0, 1);
        setCallback(GLU_TESS_BEGIN_DATA, +[](GLenum, Tessellation* self) { self->m_runs.emplace_back(); });
        setCallback(
            GLU_TESS_VERTEX_DATA,
            +[](Vec3* point, Tessellation* self) { self->m_runs.back().emplace_back(point->x, point->y); });
        setCallback(
            GLU_TESS_COMBINE_DATA, +[](const GLdouble* at, void**, GLfloat*, void** out, Tessellation* self) {
                *out = &self->m_points.emplace_back(at[0], at[1], 0);
            });
        // Asking for edge flags is what turns fans and strips into plain triangles.
        setCallback(GLU_TESS_EDGE_FLAG, +[](GLboolean) {});
        gluTessBeginPolygon(m_glu.get(), this);
    }

    void add(const Contour& contour) {
        gluTessBeginContour(m_glu.get());
        for (const Vec2& point : contour) {
            Vec3& kept = m_points.emplace_back(point, 0);
            gluTessVertex(m_glu.get(), &kept.x, &kept);
        }
        gluTessEndContour(m_glu.get());
    }

    /// Each run is one outline, or a list of triangles.
    std::vector<Contour> finish() {
        gluTessEndPolygon(m_glu.get());
        return std::move(m_runs);
    }

private:
    template <class Function>
    void setCallback(GLenum which, Function* function) {
        gluTessCallback(m_glu.get(), which, reinterpret_cast<void (*)()>(function));
    }

    std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> m_glu{gluNewTess(), gluDeleteTess};
    std::deque<Vec3> m_points; // GLU holds pointers to these until the polygon ends.
    std::vector<Contour> m_runs;
};

using Polygon = std::vector<Mesh::Vertex>;

/// Positive to the left of the line, which is the inside of a contour.
double sideOf(const Vec2& from, const Vec2& to, const Vec2& point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/// The part of the polygon whose distance along it, by `along`, is not negative.
template <class Distance>
Polygon clipped(const Polygon& polygon, Distance along) {
    Polygon kept;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Mesh::Vertex& a = polygon[corner];
        const Mesh::Vertex& b = polygon[(corner + 1) % polygon.size()];
        const double atA = along(plan(a.position));
        const double atB = along(plan(b.position));
        if (atA >= 0) {
            kept.push_back(a);
        }
        if (atA * atB < 0) {
            const auto share = static_cast<float>(atA / (atA - atB));
            kept.push_back({glm::mix(a.position, b.position, share),
                            glm::normalize(glm::mix(a.normal, b.normal, share)), glm::mix(a.uv, b.uv, share)});
        }
    }
    return kept;
}

/// Appends what is left of an upright polygon, which from above is a line, outside a convex cut.
void subtract(const Polygon& wall, const Contour& cut, std::vector<Polygon>& pieces) {
    const auto [lowest, highest] = std::ranges::minmax(
        wall, {}, [](const Mesh::Vertex& vertex) { return std::pair(vertex.position.x, vertex.position.z); });
    const Vec2 from = plan(lowest.position);
    const Vec2 to = plan(highest.position);
    double enters = 0;
    double leaves = 1;
    for (std::size_t corner = 0; corner < cut.size() && enters < leaves; ++corner) {
        const Vec2& a = cut[corner];
        const Vec2& b = cut[(corner + 1) % cut.size()];
        // Where two holes coincide, their walls lie on each other's cut and must stay.
        const double tolerance = 1e-5 * glm::distance(a, b);
        const double atFrom = sideOf(a, b, from) - tolerance;
        const double atTo = sideOf(a, b, to) - tolerance;
        if (atFrom <= 0 && atTo <= 0) {
            leaves = enters;
        } else if (atFrom < 0) {
            enters = std::max(enters, atFrom / (atFrom - atTo));
        } else if (atTo < 0) {
            leaves = std::min(leaves, atFrom / (atFrom - atTo));
        }
    }
    if (enters >= leaves) {
        pieces.push_back(wall);
        return;
    }
    const auto share = [&](const Vec2& point) {
        return glm::dot(point - from, to - from) / glm::dot(to - from, to - from);
    };
    const double sliver = 1e-4 / glm::distance(from, to);
    if (enters > sliver) {
        pieces.push_back(clipped(wall, [&](const Vec2& point) { return enters - share(point); }));
    }
    if (leaves < 1 - sliver) {
        pieces.push_back(clipped(wall, [&](const Vec2& point) { return share(point) - leaves; }));
    }
}

/// Gives equal vertices one index.
class Welder {
public:
    explicit Welder(Mesh& mesh) : m_mesh(mesh) {}

    std::uint32_t operator()(const Mesh::Vertex& vertex) {
        const auto& [position, normal, uv] = vertex;
        const auto [entry, added] = m_indices.try_emplace(
            {position.x, position.y, position.z, normal.x, normal.y, normal.z, uv.x, uv.y}, m_mesh.vertices.size());
        if (added) {
            m_mesh.vertices.push_back(vertex);
        }
        return entry->second;
    }

    void addTriangle(const Mesh::Vertex& a, const Mesh::Vertex& b, const Mesh::Vertex& c) {
        const std::array<std::uint32_t, 3> corners{(*this)(a), (*this)(b), (*this)(c)};
        m_mesh.addTriangle(corners[0], corners[1], corners[2]);
    }

private:
    Mesh& m_mesh;
    std::map<std::array<float, 8>, std::uint32_t> m_indices;
};

} // namespace

Contour rectangleContour(const Vec2& min, const Vec2& max) {
    return {min, {max.x, min.y}, max, {min.x, max.y}};
}

std::vector<Contour> unite(std::span<const Contour> contours) {
    Tessellation tessellation(Tessellation::Output::Outlines);
    for (const Contour& contour : contours) {
        tessellation.add(contour);
    }
    return tessellation.finish();
}

Mesh carveSheet(const Sheet& sheet, std::span<const Contour> cuts) {
    Tessellation tessellation(Tessellation::Output::Triangles);
    for (const Contour& contour : sheet.contours) {
        tessellation.add(contour);
    }
    for (const Contour& cut : cuts) {
        tessellation.add({cut.rbegin(), cut.rend()});
    }
    Mesh mesh;
    Welder welder(mesh);
    const auto vertexAt = [&](const Vec2& point) {
        const glm::vec3 position = atHeight(point, sheet.height); // Points that round together must weld together.
        return Mesh::Vertex{position, up,
                            (glm::vec2(position.x, position.z) - glm::vec2(sheet.textureOrigin)) /
                                glm::vec2(sheet.textureSize)};
    };
    for (const Contour& run : tessellation.finish()) {
        for (std::size_t corner = 0; corner + 2 < run.size(); corner += 3) {
            const std::array corners{welder(vertexAt(run[corner])), welder(vertexAt(run[corner + 1])),
                                     welder(vertexAt(run[corner + 2]))};
            const auto stored = [&](std::size_t index) { return plan(mesh.vertices[corners[index]].position); };
            if (sideOf(stored(0), stored(1), stored(2)) > 0) { // Rounding to floats can turn a sliver over.
                mesh.addTriangle(corners[0], corners[2], corners[1]);
            }
        }
    }
    return mesh;
}

Mesh carveWalls(const Mesh& walls, std::span<const Contour> cuts) {
    Mesh mesh;
    Welder welder(mesh);
    for (std::size_t first = 0; first < walls.indices.size(); first += 3) {
        std::vector<Polygon> pieces{{walls.vertices[walls.indices[first]], walls.vertices[walls.indices[first + 1]],
                                     walls.vertices[walls.indices[first + 2]]}};
        const bool upright = std::abs(pieces[0][0].normal.y) < 1e-6F;
        for (const Contour& cut : upright ? cuts : std::span<const Contour>()) {
            std::vector<Polygon> left;
            for (const Polygon& piece : pieces) {
                subtract(piece, cut, left);
            }
            pieces = std::move(left);
        }
        for (const Polygon& piece : pieces) {
            for (std::size_t corner = 1; corner + 1 < piece.size(); ++corner) {
                welder.addTriangle(piece[0], piece[corner], piece[corner + 1]);
            }
        }
    }
    return mesh;
}

CirclePolygon::CirclePolygon(double radius)
    : CirclePolygon(radius, std::max(48, 4 * static_cast<int>(std::ceil(
                                                 pi / angleOf(radius, std::sqrt(0.002 * (2 * radius + 0.002))) / 4)))) {
}

CirclePolygon::CirclePolygon(double radius, int segmentCount)
    : segments(segmentCount), cornerRadius(radius / directionAt(pi / segments).x) {}

Contour CirclePolygon::contour(const Pose& pose) const {
    Contour corners;
    for (int corner = 0; corner < segments; ++corner) {
        corners.push_back(plan(pose.toWorld(atHeight(onCircle(corner, segments) * cornerRadius, 0))));
    }
    return corners;
}

} // namespace hoophole
