#include "exporters/detail/atlas.h"

#include "core/sim/math/required.h"
#include "core/uv/packing.h"
#include "exporters/detail/atlas_canvas.h"

#include <algorithm>
#include <utility>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

/// The texels of a material that has no map. It is large enough to keep its colour in the first mipmaps.
constexpr double swatchShare = 1.0 / 24;

/// The stretch of texture coordinates that the parts of one material use.
struct Region {
    const Material* material;
    std::vector<Part*> parts;
    Vec2 min{infinity};
    Vec2 max{-infinity};

    [[nodiscard]] Vec2 span() const { return glm::max(max - min, 1e-6); }

    /// At the scale of its finest map. Zero if it has none.
    [[nodiscard]] Vec2 texels() const {
        Vec2 most(0);
        for (const auto member : Material::maps) {
            if (const Texture& map = material->*member) {
                const Image& image = map.bitmap->image();
                // A picture of one column has the same colour all across.
                const Vec2 across(image.width() > 1 ? image.width() : 0, image.height());
                most = glm::max(most, across * glm::abs(map.transform.scale) * span());
            }
        }
        return most;
    }
};

std::vector<Region> regionsOf(std::span<Model* const> levels) {
    std::vector<Region> regions;
    for (Model* model : levels) {
        for (Part* part : model->everyPart()) {
            const auto known =
                std::ranges::find_if(regions, [&](const Region& region) { return *region.material == part->material; });
            Region& region = known != regions.end() ? *known : regions.emplace_back(Region{&part->material});
            region.parts.push_back(part);
            for (const Mesh::Vertex& vertex : part->mesh.vertices) {
                region.min = glm::min(region.min, Vec2(vertex.uv));
                region.max = glm::max(region.max, Vec2(vertex.uv));
            }
        }
    }
    return regions;
}

struct Layout {
    int side;
    int margin;
    std::vector<Vec2> sizes;
    std::vector<Vec2> corners;
};

/// The smallest power of two that holds every map whole, or else `size`, with the maps shrunk to fit.
Layout layOut(std::span<const Region> regions, int size) {
    int side = std::min(64, size);
    double scale = 1;
    while (true) {
        const double room = std::min(1.0, 40 * scale); // Very many materials take even the swatches' room.
        Layout layout{side, static_cast<int>(room * std::max(side / 128, 2))};
        const double least = std::max(std::floor(room * side * swatchShare), 1.0);
        for (const Region& region : regions) {
            // A map that repeats far over would take the whole atlas.
            const Vec2 texels = region.texels();
            const double fit = std::min(1.0, 1.2 * size / std::max({texels.x, texels.y, 1.0}));
            layout.sizes.push_back(glm::max(glm::round(texels * fit * scale), least));
        }
        Packing packing = packRectangles(layout.sizes, 2.0 * layout.margin);
        if (packing.side <= side || scale < 1e-9) {
            layout.side = std::max(side, static_cast<int>(std::ceil(packing.side)));
            layout.corners = std::move(packing.corners);
            return layout;
        }
        scale *= side < size ? 1 : 0.94;
        side = std::min(2 * side, size);
    }
}

std::vector<Message> lossesOf(std::span<const Region> regions) {
    std::vector<Message> losses;
    for (const Region& region : regions) {
        const Material& material = *region.material;
        if (material.alphaMode == AlphaMode::Blend) {
            losses.push_back(say("an atlas is alpha-tested, so its material {0} is clear where it was under half "
                                 "opaque, and solid elsewhere",
                                 material.name));
        }
        if (std::ranges::any_of(Material::maps, [&](const auto member) { return (material.*member).usesSecondUvs; })) {
            losses.push_back(
                say("an atlas leaves out the maps of its material {0} that use a second set of texture coordinates",
                    material.name));
        }
    }
    return losses;
}

/// Writes `layer` at each point of the grid that the mesh covers. The points are `step` apart.
void markCovered(std::vector<std::uint8_t>& marks, const glm::ivec2& size, const Vec2& origin, double step,
                 const Mesh& mesh, std::uint8_t layer) {
    for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        std::array<Vec2, 3> corners{};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            corners[corner] = (plan(mesh.corner(triangle, corner).position) - origin) / step - 0.5;
        }
        const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
        for (int y = std::max(static_cast<int>(std::ceil(top)), 0); y < size.y && y < bottom; ++y) {
            Vec2 reach(infinity, -infinity);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const Vec2& a = corners[corner];
                const Vec2& b = corners[(corner + 1) % 3];
                if ((a.y <= y) != (b.y <= y)) {
                    const double x = std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y));
                    reach = {std::min(reach.x, x), std::max(reach.y, x)};
                }
            }
            const glm::ivec2 columns = glm::clamp(glm::ceil(reach), 0.0, 1.0 * size.x);
            const auto row = marks.begin() + static_cast<std::ptrdiff_t>(y) * size.x;
            std::fill(row + std::min(columns.x, columns.y), row + columns.y, layer);
        }
    }
}

} // namespace

std::vector<Message> bakeAtlas(std::span<Model* const> levels, const std::string& name, int size) {
    const std::vector<Region> regions = regionsOf(levels);
    if (regions.size() < 2) {
        return {};
    }
    std::vector<const Material*> sources;
    std::ranges::transform(regions, std::back_inserter(sources), &Region::material);
    const Layout layout = layOut(regions, size);
    AtlasCanvas canvas(glm::ivec2(layout.side), sources);
    for (std::size_t index = 0; index < regions.size(); ++index) {
        const Region& region = regions[index];
        const Vec2 corner = glm::round(layout.corners[index]);
        const Vec2 spacing = region.span() / layout.sizes[index];
        const MaterialSampler sampler(*region.material, spacing);
        const glm::ivec2 from = glm::max(glm::ivec2(corner) - layout.margin, 0);
        const glm::ivec2 to = glm::min(glm::ivec2(corner + layout.sizes[index]) + layout.margin, layout.side);
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                canvas.set({x, y}, canvas.adapted(sampler.at(region.min + (Vec2(x, y) + 0.5 - corner) * spacing),
                                                  *region.material));
            }
        }
        for (Part* part : region.parts) {
            for (Mesh::Vertex& vertex : part->mesh.vertices) {
                vertex.uv = (corner + (Vec2(vertex.uv) - region.min) / spacing) / static_cast<double>(layout.side);
            }
        }
    }
    std::vector<Message> losses = lossesOf(regions);
    const Material atlas = canvas.take(name);
    for (const Region& region : regions) {
        for (Part* part : region.parts) {
            part->material = atlas;
        }
    }
    return losses;
}

void flattenSheets(Model& model, const std::string& name, int size) {
    const auto firstSolid = std::ranges::find_if(model.parts, [](const Part& part) { return !part.sheet; });
    const std::span layered(model.parts.begin(), firstSolid);
    if (layered.size() < 2) {
        return;
    }
    Part& base = model.parts.front();
    const Bounds bounds = base.mesh.bounds();
    const Vec2 extent = plan(bounds.size());
    const double texel = std::max(extent.x, extent.y) / size;
    const glm::ivec2 texels = glm::max(glm::ceil(extent / texel - 1e-6), 1.0);

    constexpr int fineness = 3; // Points a texel each way, for smooth edges.
    const glm::ivec2 points = texels * fineness;
    std::vector<std::uint8_t> layers(static_cast<std::size_t>(points.x) * static_cast<std::size_t>(points.y));
    std::vector<const Material*> sources;
    std::vector<MaterialSampler> samplers;
    std::vector<Sheet> sheets;
    for (Part& part : layered) {
        part.material.normalMap = {}; // Its grain is far finer than a texel of this picture.
        markCovered(layers, points, plan(bounds.min), texel / fineness, part.mesh,
                    static_cast<std::uint8_t>(sources.size()));
        sources.push_back(&part.material);
        samplers.emplace_back(part.material, texel / sheets.emplace_back(required(part.sheet)).textureSize);
    }
    AtlasCanvas canvas(texels, sources);
    std::vector<float> shares(sources.size());
    for (int y = 0; y < texels.y; ++y) {
        for (int x = 0; x < texels.x; ++x) {
            for (int point = 0; point < fineness * fineness; ++point) {
                const auto row =
                    layers.begin() + static_cast<std::ptrdiff_t>(y * fineness + point / fineness) * points.x;
                shares[row[x * fineness + point % fineness]] += 1.0F / (fineness * fineness);
            }
            MaterialSample sample;
            for (std::size_t layer = 0; layer < shares.size(); ++layer) {
                if (const float share = std::exchange(shares[layer], 0.0F); share > 0) {
                    const Vec2 place = plan(bounds.min) + (Vec2(x, y) + 0.5) * texel;
                    sample.add(samplers[layer].at((place - sheets[layer].textureOrigin) / sheets[layer].textureSize),
                               share);
                }
            }
            canvas.set({x, y}, sample);
        }
    }
    base.material = canvas.take(name);
    Sheet& sheet = base.sheet.emplace(sheets.front());
    sheet.textureOrigin = plan(bounds.min);
    sheet.textureSize = Vec2(texels) * texel;
    base.mesh = carveSheet(sheet, {});
    model.parts.erase(model.parts.begin() + 1, firstSolid);
}

} // namespace hoophole
