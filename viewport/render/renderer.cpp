#include "viewport/render/renderer.h"

#include "viewport/render/environment.h"
#include "viewport/render/passes/passes.h"
#include "viewport/render/sky_map.h"

namespace hoophole {
namespace {

constexpr int samples = 4; // The most that every OpenGL 3.3 driver has.
/// A larger picture is tone-mapped as it is drawn, since its HDR samples would take gigabytes.
constexpr std::int64_t mostHdrPixels = 20'000'000;

class GlRenderer final : public Renderer {
public:
    explicit GlRenderer(Quality quality)
        : m_isFine(quality == Quality::High), m_plainTarget(m_isFine ? samples : 0), m_shadows(m_isFine ? 2048 : 1024) {
    }

    Result<> check() { return m_drawing.programs.check(); }

    bool draw(const Frame& frame, const Lighting& lighting, const Camera& camera, const Overlay& overlay,
              const Output& output) override {
        const Sky sky(lighting);
        setLight(lighting, camera);
        const auto& [nearMap, farMap] = m_shadows.layers();
        const std::array views{Frustum(nearMap.viewProjection, nearMap.texelSize),
                               Frustum(farMap.viewProjection, farMap.texelSize),
                               Frustum(camera.viewProjection(static_cast<double>(output.size.x) / output.size.y),
                                       Camera::pixelSize(output.size.y))};
        const DrawList list(frame, overlay, views, camera.eye(), output.pixelRatio, m_shapes);
        const Shot shot{list, camera, overlay, output.size, output.pixelRatio};
        const bool isHdr = m_isFine && std::int64_t{output.size.x} * output.size.y <= mostHdrPixels;
        m_drawing.targetFeatures = (m_isFine ? Fine : 0U) | (isHdr ? Hdr : 0U);
        m_drawing.beginFrame(list, output.waitsForMaps);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

        drawShadows(m_drawing, shot, m_shadows);
        if (isHdr) {
            m_occlusion.draw(m_drawing, shot);
        }
        ColorTarget& target = isHdr ? m_hdrTarget : m_plainTarget;
        target.bind(output.size);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE); // The picture stays opaque.
        drawSolids(m_drawing, shot, sky);
        drawLines(m_drawing, shot);
        drawGlass(m_drawing, shot);
        drawOnTop(m_drawing, shot);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        isHdr ? toneMap(m_drawing, target, output.framebuffer) : target.resolveInto(output.framebuffer);
        m_shapes.dropUnused();
        return m_drawing.endFrame();
    }

private:
    void setLight(const Lighting& lighting, const Camera& camera) {
        glActiveTexture(GL_TEXTURE0 + BackdropUnit);
        m_environment.update(lighting);
        glBindTexture(GL_TEXTURE_CUBE_MAP, m_environment.cubeMap());
        const SceneLight light = lightOf(lighting, m_environment.ambient());
        m_shadows.aim(camera, light.towardSun);
        const auto& [nearMap, farMap] = m_shadows.layers();
        m_drawing.view = {.shadowMatrices = {nearMap.viewProjection, farMap.viewProjection},
                          .eye = camera.eye(),
                          .hazeDistance = static_cast<float>(hazeDistance(camera.distance())),
                          .towardSun = light.towardSun,
                          .sunlight = light.sunlight,
                          .exposure = light.exposure,
                          .shadowTexels = {nearMap.texelSize, farMap.texelSize},
                          .sunHeading = light.sunHeading,
                          .haze = light.haze,
                          .ambient = light.ambient};
    }

    bool m_isFine;
    SharedShapes m_shapes;
    Drawing m_drawing;
    Environment m_environment;
    ColorTarget m_plainTarget;
    ColorTarget m_hdrTarget{samples, true};
    ShadowMaps m_shadows;
    OcclusionPass m_occlusion;
};

} // namespace

Renderer::Quality Renderer::usualQuality() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view driver = name != nullptr ? name : "";
    return driver.starts_with("llvmpipe") || driver.starts_with("softpipe") ? Quality::Low : Quality::High;
}

Result<std::unique_ptr<Renderer>> Renderer::create(Quality quality) {
    auto renderer = std::make_unique<GlRenderer>(quality);
    if (const Result<> built = renderer->check(); !built) {
        return Failure(built.error());
    }
    return std::unique_ptr<Renderer>(std::move(renderer));
}

} // namespace hoophole
