#include "core/generators/hoop/hoop_build.h"

#include "core/generators/hoop/wear.h"
#include "core/mesh/extrusion.h"
#include "core/mesh/outline.h"
#include "core/mesh/primitives.h"
#include "core/uv/unwrap.h"

namespace hoophole {

void HoopBuild::add(Part part) {
    if (!part.mesh.indices.empty()) {
        prefab.model.parts.push_back(std::move(part));
    }
}

void HoopBuild::addBolt(const Pose& seat, double radius) {
    if (detail().keeps(0)) {
        hardware.append(slabMesh(regularPolygon(1.4 * radius, 12), 0, 0.2 * radius), seat);
    }
    if (detail().keeps(1)) {
        hardware.append(slabMesh(regularPolygon(radius, 6), 0, 0.85 * radius, 0.12 * radius, 1 - detail().level), seat);
    }
}

Prefab HoopBuild::finish() {
    add({"Hardware",
         std::move(hardware),
         {.name = "Hardware",
          .color = hoop.hardwareColor,
          .roughness = hoop.hardwareRoughness,
          .metallic = hoop.hardwareMetalness}});
    for (Part& part : prefab.model.parts) {
        part.mesh.dropInvertedTriangles();
        if (const Texture& map = part.material.colorMap; map && map.wrapU == Wrap::Repeat) {
            layOutUvs(std::array{&part.mesh}, UvScale::Metres);
            for (Mesh::Vertex& vertex : part.mesh.vertices) {
                vertex.uv /= wearTileSize;
            }
        }
    }
    prefab.model.layOutPlainParts();
    return std::move(prefab);
}

Mesh softBoxMesh(const Vec3& size, double radius, Detail detail) {
    if (!detail.keeps(2)) {
        return boxMesh(size);
    }
    const int segments = 3 - detail.level;
    const double reach = std::min(radius, 0.3 * std::min({size.x, size.y, size.z}));
    return slabMesh(roundedRectangle(size, 1.3 * reach, std::max(segments, 2)), -size.z / 2, size.z / 2, reach,
                    segments);
}

Material paddingOf(const HoopParams& hoop) {
    return {.name = "Padding", .color = hoop.padColor, .roughness = hoop.padRoughness, .metallic = hoop.padMetalness};
}

} // namespace hoophole
