#pragma once

#include "viewport/camera/camera.h"
#include "viewport/render/gl.h"

#include <array>

// The framebuffers that the renderer draws into.
namespace hoophole {

/// Colour, depth and stencil. With samples, it is resolved into another framebuffer; with none, it can be read.
class ColorTarget {
public:
    explicit ColorTarget(int samples) : m_samples(samples) {}

    /// Also sets the viewport, and makes room if the size has changed.
    void bind(const glm::ivec2& size);
    void resolveInto(GLuint framebuffer) const;
    [[nodiscard]] GLuint name() const { return m_framebuffer; }

private:
    int m_samples;
    glm::ivec2 m_size{0};
    GlFramebuffer m_framebuffer;
    GlRenderbuffer m_color;
    GlRenderbuffer m_depth;
};

/// The sun's depth maps: a sharp one round what the camera looks at, and a wide one for the rest.
class ShadowMaps {
public:
    struct Layer {
        glm::dmat4 viewProjection{1};
        double texelSize = 0; ///< In metres.
    };

    /// Each is this many texels across.
    explicit ShadowMaps(int size);

    void aim(const Camera& camera, const Vec3& towardSun);
    /// Binds and clears one layer for drawing.
    void begin(std::size_t layer) const;

    [[nodiscard]] const std::array<Layer, 2>& layers() const { return m_layers; }
    [[nodiscard]] GLuint texture() const { return m_texture; }

private:
    int m_size;
    GlFramebuffer m_framebuffer;
    GlTexture m_texture;
    std::array<Layer, 2> m_layers;
};

} // namespace hoophole
