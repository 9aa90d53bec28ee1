#include "viewport/render/drawing.h"

#include "core/mesh/primitives.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr double thinnestStrandPixels = 1.1;
constexpr GLuint instanceColorLocation = 13; // As in mesh.vert.
/// From this roughness on, only a metal shows the backdrop's shapes.
constexpr double mattRoughness = 0.44;

bool needsImported(const Part& part) {
    const Material& material = part.material;
    return !part.mesh.colors.empty() || material.occlusionMap || material.emission != Vec3(0) ||
           std::ranges::any_of(Material::maps, [&](const auto member) {
               return (material.*member).usesSecondUvs || (material.*member).transform != UvTransform();
           });
}

/// Those that decide where a batch is.
unsigned shapeFeatures(const DrawList::Batch& batch) {
    return (batch.cutterCount > 0 ? Cut : 0U) | (batch.part->mesh.bindings.empty() ? 0U : Skin);
}

/// Those that give its colour and alpha.
unsigned colorFeatures(const Part& part) {
    return (part.material.colorMap ? ColorMap : 0U) | (needsImported(part) ? Imported : 0U) |
           (part.material.alphaMode == AlphaMode::Mask ? Mask : 0U);
}

} // namespace

void Drawing::beginFrame(const DrawList& list, bool waitsForMaps) {
    m_textures.beginFrame(waitsForMaps);
    upload(GL_ARRAY_BUFFER, m_instances, list.instances, GL_STREAM_DRAW);
    upload(GL_ARRAY_BUFFER, m_colors, list.colors, GL_STREAM_DRAW);
    upload(GL_ARRAY_BUFFER, m_tubes, list.tubes, GL_STREAM_DRAW);
    upload(GL_TEXTURE_BUFFER, m_records, list.records, GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + RecordsUnit);
    glBindTexture(GL_TEXTURE_BUFFER, m_recordTexture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, m_records);
}

bool Drawing::endFrame() {
    glBindVertexArray(0);
    for (GLuint unit = 0; unit < Material::maps.size(); ++unit) {
        glBindSampler(unit, 0);
    }
    glActiveTexture(GL_TEXTURE0);
    m_models.dropUnused();
    return m_textures.endFrame();
}

void Drawing::lookThrough(const glm::dmat4& viewProjection, double pixelSize) {
    view.viewProjection = viewProjection;
    view.pixelSize = static_cast<float>(pixelSize);
    upload(GL_UNIFORM_BUFFER, m_view, std::span(&view, 1), GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, m_view);
}

void Drawing::drawDepth(const DrawList::Batch& batch) {
    const bool isMasked = batch.part->material.alphaMode == AlphaMode::Mask;
    useMaterial(Shader::Depth, shapeFeatures(batch) | (isMasked ? colorFeatures(*batch.part) : 0), batch)
        .set("thinnestStrand", 0.7);
    drawInstances(batch);
}

void Drawing::drawSurface(const DrawList::Batch& batch, Shading shading) {
    const Material& material = batch.part->material;
    const bool isShaded = shading == Shading::Shaded;
    unsigned features = targetFeatures | shapeFeatures(batch) | (isShaded ? colorFeatures(*batch.part) : Matt) |
                        (shading == Shading::UvChecker ? Checker : 0U);
    if (isShaded) {
        const bool isMatt = material.roughness >= mattRoughness && material.metallic == 0 && !material.finishMap;
        features |= (material.normalMap ? NormalMap : 0U) | (material.finishMap ? FinishMap : 0U) |
                    (isMatt ? Matt : 0U) | (material.alphaMode == AlphaMode::Blend ? Blend : 0U) |
                    (material.unlit ? Unlit : 0U) | (batch.firstColor ? InstanceColors : 0U);
    }
    const Program& program = useMaterial(Shader::Surface, features, batch);
    program.set("roughness", isShaded ? material.roughness : 0.7);
    program.set("metallic", isShaded ? material.metallic : 0.0);
    program.set("inVoid", static_cast<int>(batch.part->linesHole));
    if (!isShaded) {
        program.set("color", glm::vec4(0.55, 0.55, 0.55, 1));
    }
    drawInstances(batch);
}

void Drawing::drawFlat(const DrawList::Batch& batch, const glm::vec4& ink) {
    useMaterial(Shader::Flat, (targetFeatures & Hdr) | shapeFeatures(batch), batch).set("ink", ink);
    drawInstances(batch);
}

void Drawing::drawTubes(std::size_t first, std::size_t count) {
    if (count == 0) {
        return;
    }
    programs.use(Shader::Tube, targetFeatures & Hdr);
    const GpuMesh& tube = m_unitTube ? *m_unitTube : m_unitTube.emplace(tubeMesh(Vec3(0), up, 1, 6));
    tube.bind();
    glBindBuffer(GL_ARRAY_BUFFER, m_tubes);
    for (GLuint member = 0; member < 3; ++member) {
        setAttribute(3 + member, 4, sizeof(DrawList::Tube), first * sizeof(DrawList::Tube) + member * sizeof(glm::vec4),
                     1);
    }
    tube.draw(count);
}

void Drawing::fillScreen() const {
    glBindVertexArray(m_noVertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

const Program& Drawing::useMaterial(Shader shader, unsigned features, const DrawList::Batch& batch) {
    using Use = GpuTextures::Use;
    const Program& program = programs.use(shader, features);
    const Material& material = batch.part->material;
    const std::array<std::pair<unsigned, Use>, Material::maps.size()> needs{
        {{ColorMap, batch.part->sheet ? Use::GroundColor : Use::Color},
         {NormalMap, Use::Data},
         {FinishMap, Use::Data},
         {Imported, Use::Data},
         {Imported, Use::Color}}};
    std::array<glm::vec4, 2 * Material::maps.size()> placements{};
    for (std::size_t map = 0; map < needs.size(); ++map) {
        if ((features & needs[map].first) != 0) {
            const Texture& texture = material.*Material::maps[map];
            m_textures.bind(texture, needs[map].second, static_cast<GLuint>(map));
            const glm::dmat2 linear = texture.transform.linearPart();
            placements[2 * map] = {linear[0], linear[1]};
            placements[2 * map + 1] = {texture.transform.offset, texture.usesSecondUvs ? 1 : 0, 0};
        }
    }
    program.set("color", glm::vec4(linearColor(material.color, material.opacity)));
    if ((features & Imported) != 0) {
        program.set("mapPlacements", placements);
        program.set("occlusionStrength", material.occlusionStrength);
        program.set("emission", glm::vec3(material.emission));
    }
    if ((features & (NormalMap | Mask)) != 0) {
        program.set("normalScale", material.normalScale);
        program.set("alphaCutoff", material.alphaCutoff);
    }
    if ((features & Cut) != 0) {
        program.set("firstCutter", batch.firstRecord);
        program.set("cutterCount", batch.cutterCount);
        program.set("cutWallsOnly", static_cast<int>(batch.part->linesHole));
    }
    if (const std::optional<NetLook>& net = batch.object->model().net; net && (features & Skin) != 0) {
        program.set("firstJoint", batch.firstRecord);
        program.set("strandRadius", net->strandRadius);
        program.set("thinnestStrand", thinnestStrandPixels);
    }
    return program;
}

void Drawing::drawInstances(const DrawList::Batch& batch) {
    using Instance = DrawList::Instance;
    const GpuMesh& mesh = m_models.meshOf(*batch.shape, *batch.shapePart);
    mesh.bind();
    glBindBuffer(GL_ARRAY_BUFFER, m_instances);
    const std::size_t first = batch.firstInstance * sizeof(Instance);
    for (GLuint column = 0; column < 4; ++column) {
        setAttribute(3 + column, 4, sizeof(Instance), first + column * sizeof(glm::vec4), 1);
    }
    setAttribute(7, 2, sizeof(Instance), first + offsetof(Instance, well), 1);
    if (const std::optional<std::size_t>& color = batch.firstColor) {
        glBindBuffer(GL_ARRAY_BUFFER, m_colors);
        setAttribute(instanceColorLocation, 3, sizeof(glm::vec3), *color * sizeof(glm::vec3), 1);
    } else {
        glDisableVertexAttribArray(instanceColorLocation);
    }
    mesh.draw(batch.instanceCount);
}

} // namespace hoophole
