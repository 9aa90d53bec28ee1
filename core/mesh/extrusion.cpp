#include "core/mesh/extrusion.h"

#include "core/mesh/carving.h"
#include "core/mesh/outline.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double smoothestCrease = 0.64; // The cosine of 50 degrees.

/// A point of a polyline, as part of one smooth stretch.
struct Station {
    Vec2 position;
    Vec2 normal;
    Vec2 mitre; ///< A step along it moves both of its sides out by one.
    double distance;
};

using Stretch = std::vector<Station>;

/// The polyline, split at its sharp corners. Normals point to its right.
std::vector<Stretch> smoothStretchesOf(Points points, bool closed) {
    points.erase(std::unique(points.begin(), points.end()), points.end());
    const std::size_t count = points.size();
    const auto sideAfter = [&](std::size_t index) {
        const bool exists = closed || (index + 1) % count != 0;
        return exists ? -turnedLeft(points[(index + 1) % count] - points[index % count]) : Vec2(0);
    };
    const auto unit = [](const Vec2& side, const Vec2& otherwise) {
        return directionOr(side, directionOr(otherwise, Vec2(1, 0)));
    };
    std::vector<Stretch> stretches(1);
    double distance = 0;
    for (std::size_t index = 0; index < count + (closed ? 1 : 0); ++index) {
        const Vec2 before = sideAfter(index + count - 1);
        const Vec2 after = sideAfter(index);
        const Vec2 from = unit(before, after);
        const Vec2 to = unit(after, before);
        distance += index > 0 ? glm::length(before) : 0;
        Station station{points[index % count], to, (from + to) / std::max(1 + glm::dot(from, to), 0.2), distance};
        if (glm::dot(from, to) > smoothestCrease) {
            station.normal = glm::normalize(from * glm::dot(before, before) + to * glm::dot(after, after) + to * 1e-30);
        } else if (index > 0) {
            stretches.back().emplace_back(station).normal = from;
            stretches.emplace_back();
        }
        stretches.back().push_back(station);
    }
    std::erase_if(stretches, [](const Stretch& stretch) { return stretch.size() < 2; });
    return stretches;
}

/// Joins the last `rows` runs of `stride` vertices. Seen from outside, a run goes up and the runs go to the right.
void joinRuns(Mesh& mesh, std::size_t rows, std::size_t stride) {
    const auto step = static_cast<std::uint32_t>(stride);
    const auto end = static_cast<std::uint32_t>(mesh.vertices.size());
    for (auto first = static_cast<std::uint32_t>(end - rows * stride); first + step < end; first += step) {
        for (std::uint32_t corner = first; corner + 1 < first + step; ++corner) {
            mesh.addTriangle(corner, corner + step, corner + step + 1);
            mesh.addTriangle(corner, corner + step + 1, corner + 1);
        }
    }
}

void addStrip(Mesh& mesh, const Stretch& path, const Stretch& section) {
    const Vec2 heading = directionOr(path.back().position - path.front().position, Vec2(1, 0));
    for (const Station& along : path) {
        for (const Station& across : section) {
            const Vec2 point = along.position + along.mitre * across.position.x;
            mesh.addVertex({point, across.position.y}, {along.normal * across.normal.x, across.normal.y},
                           {path.size() == 2 ? glm::dot(point, heading) : along.distance, across.distance});
        }
    }
    joinRuns(mesh, path.size(), section.size());
}

/// Closes the end of a moulding.
void addEnd(Mesh& mesh, const Station& end, const Points& section, bool isFirst) {
    Mesh cap = plateMesh(section, 0);
    const Vec3 facing(turnedLeft(end.normal) * (isFirst ? -1.0 : 1.0), 0);
    for (Mesh::Vertex& vertex : cap.vertices) {
        vertex.position = Vec3(end.position + end.mitre * double{vertex.position.x}, vertex.position.y);
        vertex.normal = facing;
    }
    if (!isFirst) {
        std::ranges::reverse(cap.indices);
    }
    mesh.append(cap);
}

Mesh reversed(Mesh mesh) {
    for (Mesh::Vertex& vertex : mesh.vertices) {
        vertex.normal = -vertex.normal;
    }
    std::ranges::reverse(mesh.indices);
    return mesh;
}

bool isConvex(const Points& outline) {
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec2& next = outline[(corner + 1) % outline.size()];
        if (glm::dot(turnedLeft(next - outline[corner]), outline[(corner + 2) % outline.size()] - next) < 0) {
            return false;
        }
    }
    return true;
}

} // namespace

Mesh plateMesh(const Points& outline, double z) {
    Mesh mesh;
    if (isConvex(outline)) { // Halving it again and again gives no long, thin fan.
        for (const Vec2& corner : outline) {
            mesh.addVertex(atHeight(corner, 0), up);
        }
        const auto count = static_cast<std::uint32_t>(outline.size());
        for (std::uint32_t step = 1; 2 * step < count; step *= 2) {
            for (std::uint32_t corner = 0; corner + step < count; corner += 2 * step) {
                mesh.addTriangle(corner, corner + 2 * step < count ? corner + 2 * step : 0, corner + step);
            }
        }
    } else {
        mesh = carveSheet({{outline}}, {});
    }
    for (Mesh::Vertex& vertex : mesh.vertices) {
        const Vec2 point = plan(vertex.position);
        vertex = {Vec3(point, z), {0, 0, 1}, Vec2(point.x, -point.y)};
    }
    std::ranges::reverse(mesh.indices);
    return mesh;
}

Mesh mouldingMesh(const Points& path, bool pathIsClosed, const Points& section, bool sectionIsClosed) {
    Mesh mesh;
    const std::vector<Stretch> stretches = smoothStretchesOf(path, pathIsClosed);
    for (const Stretch& across : smoothStretchesOf(section, sectionIsClosed)) {
        for (const Stretch& along : stretches) {
            addStrip(mesh, along, across);
        }
    }
    if (!pathIsClosed && sectionIsClosed && !stretches.empty()) {
        addEnd(mesh, stretches.front().front(), section, true);
        addEnd(mesh, stretches.back().back(), section, false);
    }
    return mesh;
}

Mesh slabMesh(const Points& outline, double back, double front, double bevel, int bevelSegments) {
    const double inset = bevelSegments > 0 ? std::min(bevel, 0.45 * (front - back)) : 0;
    const int steps = inset > 0 ? bevelSegments : 0;
    Stretch section;
    for (const double end : {-1.0, 1.0}) {
        for (int step = 0; step <= steps; ++step) {
            const Vec2 normal = steps > 0 ? directionAt(pi / 2 * (1.0 * step / steps - (end < 0 ? 1 : 0))) : Vec2(1, 0);
            const Vec2 position = Vec2(-inset, end < 0 ? back + inset : front - inset) + normal * inset;
            section.push_back(
                {position, normal, Vec2(0),
                 section.empty() ? 0 : section.back().distance + glm::distance(section.back().position, position)});
        }
    }
    Mesh mesh;
    Points face;
    for (const Stretch& along : smoothStretchesOf(outline, true)) {
        addStrip(mesh, along, section);
        for (const Station& station : std::span(along).subspan(1)) {
            face.push_back(station.position - station.mitre * inset);
        }
    }
    mesh.append(plateMesh(face, front));
    mesh.append(reversed(plateMesh(face, back)));
    return mesh;
}

Mesh sweptTubeMesh(std::span<const Vec3> path, const TubeStyle& style) {
    const std::size_t count = path.size();
    const auto headingAfter = [&](std::size_t index) {
        const bool exists = style.closed || (index + 1) % count != 0;
        return exists ? directionOr(path[(index + 1) % count] - path[index % count], Vec3(0)) : Vec3(0);
    };
    const std::size_t rings = count + (style.closed ? 1 : 0);
    const Points circle = regularPolygon(1, style.sides);
    Mesh mesh;
    std::vector<Pose> frames;
    Vec3 across = style.seam;
    double distance = 0;
    for (std::size_t index = 0; index < rings; ++index) {
        const Vec3& centre = path[index % count];
        const Vec3 heading = directionOr(headingAfter(index + count - 1) + headingAfter(index), up);
        across -= heading * glm::dot(across, heading);
        across = glm::length(across) > 1e-3 ? glm::normalize(across) : poseAlong(Vec3(0), heading).orientation * up;
        distance += index > 0 ? glm::distance(centre, path[index - 1]) : 0;
        const Vec3 other = glm::cross(across, heading);
        for (int side = 0; side <= style.sides; ++side) {
            const Vec2& turn = circle[static_cast<std::size_t>(side % style.sides)];
            const Vec3 normal = across * turn.x + other * turn.y;
            mesh.addVertex(centre + normal * style.radius, normal,
                           {1.0 * side / style.sides, distance / (fullTurn * style.radius)});
        }
        if (style.capped && (index == 0 || index + 1 == rings)) {
            const Vec3 facing = index == 0 ? -heading : heading;
            frames.push_back({centre, glm::quat_cast(glm::dmat3(across, glm::cross(facing, across), facing))});
        }
    }
    joinRuns(mesh, rings, static_cast<std::size_t>(style.sides) + 1);
    for (const Pose& end : frames) {
        mesh.append(plateMesh(regularPolygon(style.radius, style.sides), 0), end);
    }
    return mesh;
}

Pose poseAlong(const Vec3& from, const Vec3& to) {
    const Vec3 z = directionOr(to - from, Vec3(0, 0, 1));
    const Vec3 y = std::abs(z.x) < 0.999 ? glm::normalize(glm::cross(z, Vec3(1, 0, 0))) : glm::normalize(up - z * z.y);
    return {from, glm::quat_cast(glm::dmat3(glm::cross(y, z), y, z))};
}

} // namespace hoophole
