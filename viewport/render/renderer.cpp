#include "viewport/render/renderer.h"

#include "core/geometry/primitives.h"
#include "core/scene/net_mesh.h"
#include "viewport/render/draw_list.h"
#include "viewport/render/gpu_model.h"
#include "viewport/render/program.h"
#include "viewport/render/targets.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hoophole {
namespace {

constexpr int samples = 4; // The most that every OpenGL 3.3 driver has.
constexpr double outlinePixels = 2;
constexpr int paintUnit = 0;
constexpr int shadowUnit = 1;
constexpr int cutterUnit = 2;

Vec3 towardSun() {
    return glm::normalize(Vec3(-0.38, 0.76, 0.53));
}

class GlRenderer final : public Renderer {
public:
    explicit GlRenderer(Quality quality)
        : m_target(quality == Quality::High ? samples : 0), m_shadows(quality == Quality::High ? 2048 : 1024) {}

    Result<> buildPrograms() {
        return m_mesh.build("mesh.vert", {"cutting.glsl", "lighting.glsl", "mesh.frag"})
            .and_then([&] { return m_cutShadow.build("mesh.vert", {"cutting.glsl", "mesh_shadow.frag"}); })
            .and_then([&] { return m_solidShadow.build("mesh.vert", {"solid_shadow.frag"}); })
            .and_then([&] { return m_tube.build("tube.vert", {"lighting.glsl", "tube.frag"}); })
            .and_then([&] { return m_tubeShadow.build("tube.vert", {"solid_shadow.frag"}); })
            .and_then([&] { return m_outline.build("mesh.vert", {"outline.frag"}); })
            .and_then([&] { return m_sky.build("sky.vert", {"lighting.glsl", "sky.frag"}); });
    }

    void draw(const Frame& frame, const Camera& camera, const Overlay& overlay, const Output& output) override {
        m_shadows.aim(camera, towardSun());
        const auto& [nearMap, farMap] = m_shadows.layers();
        const std::array views{Frustum(nearMap.viewProjection, nearMap.texelSize),
                               Frustum(farMap.viewProjection, farMap.texelSize),
                               Frustum(camera.viewProjection(static_cast<double>(output.size.x) / output.size.y),
                                       Camera::pixelSize(output.size.y))};
        const DrawList list(frame, overlay, views, camera.eye(), output.pixelRatio);
        uploadList(list);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
        drawShadows(list);

        m_target.bind(output.size);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE); // The picture stays opaque.
        drawColor(list, camera, overlay, output);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        m_target.resolveInto(output.framebuffer);
        m_models.dropUnused();
        glBindVertexArray(0);
    }

private:
    void uploadList(const DrawList& list) const {
        upload(GL_ARRAY_BUFFER, m_instances, list.instances, GL_STREAM_DRAW);
        upload(GL_ARRAY_BUFFER, m_tubes, list.tubes, GL_STREAM_DRAW);
        upload(GL_TEXTURE_BUFFER, m_cutters, list.cutters, GL_STREAM_DRAW);
        glActiveTexture(GL_TEXTURE0 + cutterUnit);
        glBindTexture(GL_TEXTURE_BUFFER, m_cutterTexture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, m_cutters);
        glActiveTexture(GL_TEXTURE0 + shadowUnit);
        glBindTexture(GL_TEXTURE_2D_ARRAY, m_shadows.texture());
        glActiveTexture(GL_TEXTURE0 + paintUnit);
    }

    void drawShadows(const DrawList& list) {
        glDisable(GL_CULL_FACE);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5F, 2);
        for (std::size_t layer = 0; layer < m_shadows.layers().size(); ++layer) {
            const auto& [viewProjection, texelSize] = m_shadows.layers()[layer];
            m_shadows.begin(layer);
            for (const DrawList::Batch& batch : list.passes[layer].opaque) {
                const Part& part = batch.source();
                if (part.decal && !part.material.masked) {
                    continue; // What it lies on casts the same shadow.
                }
                const Program& program = batch.cutterCount > 0 || part.material.masked ? m_cutShadow : m_solidShadow;
                useView(program, viewProjection);
                drawBatch(program, batch);
            }
            if (layer == 0) { // In the wide map a cord is far thinner than a texel.
                useView(m_tubeShadow, viewProjection);
                m_tubeShadow.set("pixelSize", texelSize * 0.6);
                drawTubes(0, list.cordCount);
            }
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    void drawColor(const DrawList& list, const Camera& camera, const Overlay& overlay, const Output& output) {
        const glm::ivec2& size = output.size;
        const double aspect = static_cast<double>(size.x) / size.y;
        useLights(m_mesh, camera, aspect);
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        drawSurfaces(list.passes.back().opaque);
        glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);

        useLights(m_sky, camera, aspect);
        m_sky.set("rayFromScreen",
                  glm::mat4(glm::mat4_cast(camera.orientation()) * glm::inverse(camera.perspective(aspect))));
        glBindVertexArray(m_noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);

        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_CULL_FACE);
        useLights(m_tube, camera, aspect);
        m_tube.set("pixelSize", Camera::pixelSize(size.y));
        m_tube.set("roughness", cordMaterial({}).roughness);
        m_tube.set("unlit", static_cast<int>(overlay.cordStrain));
        drawTubes(0, list.cordCount);
        m_tube.set("unlit", 1);
        drawTubes(list.cordCount, overlay.lines.size());

        glDepthMask(GL_FALSE);
        m_mesh.use();
        drawSurfaces(list.passes.back().blended);
        glDisable(GL_DEPTH_TEST);
        drawOutline(list.outlined.opaque, camera.viewProjection(aspect),
                    2 * outlinePixels * output.pixelRatio / Vec2(size));
        glEnable(GL_CULL_FACE);
        m_tube.use();
        drawTubes(list.cordCount + overlay.lines.size(), overlay.seeThroughLines.size());
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

    /// The shapes are drawn shifted every way, and only outside themselves. `width` is in clip space.
    void drawOutline(std::span<const DrawList::Batch> batches, const glm::dmat4& viewProjection, const Vec2& width) {
        const auto drawShifted = [&](const Vec2& shift) {
            useView(m_outline, glm::translate(glm::dmat4(1), Vec3(shift, 0)) * viewProjection);
            for (const DrawList::Batch& batch : batches) {
                drawBatch(m_outline, batch);
            }
        };
        glDisable(GL_CULL_FACE);
        glEnable(GL_STENCIL_TEST);
        glStencilOp(GL_REPLACE, GL_KEEP, GL_KEEP);
        glStencilFunc(GL_NEVER, 1, 1);
        drawShifted(Vec2(0));
        glStencilFunc(GL_NOTEQUAL, 1, 1);
        for (int eighth = 0; eighth < 8; ++eighth) {
            drawShifted(width * onCircle(eighth, 8));
        }
        glDisable(GL_STENCIL_TEST);
    }

    static void useView(const Program& program, const glm::dmat4& viewProjection) {
        program.use();
        program.set("viewProjection", glm::mat4(viewProjection));
        program.set("paint", paintUnit);
        program.set("shadowMaps", shadowUnit);
        program.set("cutters", cutterUnit);
    }

    void useLights(const Program& program, const Camera& camera, double aspect) const {
        const auto& [nearMap, farMap] = m_shadows.layers();
        useView(program, camera.viewProjection(aspect));
        program.set("eye", glm::vec3(camera.eye()));
        program.set("towardSun", glm::vec3(towardSun()));
        program.set("hazeDistance", 70 + 5 * camera.distance());
        program.set("shadowMatrices[0]", glm::mat4(nearMap.viewProjection));
        program.set("shadowMatrices[1]", glm::mat4(farMap.viewProjection));
        program.set("shadowTexels", glm::vec2(nearMap.texelSize, farMap.texelSize));
    }

    void drawSurfaces(std::span<const DrawList::Batch> batches) {
        glPolygonOffset(-1, -2);
        for (const DrawList::Batch& batch : batches) {
            const Part& part = batch.source();
            setEnabled(GL_CULL_FACE, !part.material.doubleSided);
            setEnabled(GL_POLYGON_OFFSET_FILL, part.decal);
            m_mesh.set("color", glm::vec4(linearColor(part.material.color, part.material.opacity)));
            m_mesh.set("roughness", part.material.roughness);
            m_mesh.set("metallic", part.material.metallic);
            m_mesh.set("unlit", static_cast<int>(part.material.unlit));
            m_mesh.set("inVoid", static_cast<int>(part.linesHole));
            drawBatch(m_mesh, batch);
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
    }

    void drawBatch(const Program& program, const DrawList::Batch& batch) {
        using Instance = DrawList::Instance;
        const GpuPart& part = m_models.partsOf(batch.object->prefab)[batch.part];
        program.set("firstCutter", batch.firstCutter);
        program.set("cutterCount", batch.cutterCount);
        program.set("cutWallsOnly", static_cast<int>(batch.source().linesHole));
        glBindTexture(GL_TEXTURE_2D, part.texture);
        part.mesh.bind();
        glBindBuffer(GL_ARRAY_BUFFER, m_instances);
        const std::size_t first = batch.firstInstance * sizeof(Instance);
        for (GLuint column = 0; column < 4; ++column) {
            setAttribute(3 + column, 4, sizeof(Instance), first + column * sizeof(glm::vec4), 1);
        }
        setAttribute(7, 2, sizeof(Instance), first + offsetof(Instance, well), 1);
        part.mesh.draw(batch.instanceCount);
    }

    void drawTubes(std::size_t first, std::size_t count) const {
        m_unitTube.bind();
        glBindBuffer(GL_ARRAY_BUFFER, m_tubes);
        for (GLuint member = 0; member < 3; ++member) {
            setAttribute(3 + member, 4, sizeof(DrawList::Tube),
                         first * sizeof(DrawList::Tube) + member * sizeof(glm::vec4), 1);
        }
        m_unitTube.draw(count);
    }

    Program m_mesh;
    Program m_cutShadow;
    Program m_solidShadow;
    Program m_tube;
    Program m_tubeShadow;
    Program m_sky;
    Program m_outline;
    ColorTarget m_target;
    ShadowMaps m_shadows;
    GpuModels m_models;
    GpuMesh m_unitTube{tubeMesh(Vec3(0), up, 1, 6)};
    GlVertexArray m_noVertices;
    GlBuffer m_instances;
    GlBuffer m_tubes;
    GlBuffer m_cutters;
    GlTexture m_cutterTexture;
};

} // namespace

Renderer::Quality Renderer::usualQuality() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view driver = name != nullptr ? name : "";
    return driver.starts_with("llvmpipe") || driver.starts_with("softpipe") ? Quality::Low : Quality::High;
}

Result<std::unique_ptr<Renderer>> Renderer::create(Quality quality) {
    auto renderer = std::make_unique<GlRenderer>(quality);
    if (const Result<> built = renderer->buildPrograms(); !built) {
        return Failure(built.error());
    }
    return std::unique_ptr<Renderer>(std::move(renderer));
}

} // namespace hoophole
