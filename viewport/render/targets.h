#pragma once

#include "viewport/camera/camera.h"
#include "viewport/render/gl.h"

#include <array>

// The framebuffers that the renderer draws into.
namespace hoophole {

/// Colour, depth and stencil. With samples, it is resolved into another framebuffer; with none, it can be read.
class ColorTarget {
public:
    /// An HDR one has samples, and is read as a texture. It gets fewer samples if the driver has no more.
    explicit ColorTarget(int samples, bool isHdr = false);

    /// Also sets the viewport, and makes room if the size has changed.
    void bind(const glm::ivec2& size);
    void resolveInto(GLuint framebuffer) const;
    [[nodiscard]] int samples() const { return m_samples; }
    [[nodiscard]] GLuint name() const { return m_framebuffer; }
    [[nodiscard]] GLuint texture() const { return m_texture; }

private:
    int m_samples;
    bool m_isHdr;
    glm::ivec2 m_size{0};
    GlFramebuffer m_framebuffer;
    GlRenderbuffer m_color;
    GlRenderbuffer m_depth;
    GlTexture m_texture;
};

/// One texture of colour or depth, for a later pass to read.
class TextureTarget {
public:
    explicit TextureTarget(GLint format) : m_format(format) {}

    /// Also sets the viewport, and makes room if the size has changed, for which it uses the active texture unit.
    void bind(const glm::ivec2& size);
    [[nodiscard]] GLuint texture() const { return m_texture; }

private:
    GLint m_format;
    glm::ivec2 m_size{0};
    GlFramebuffer m_framebuffer;
    GlTexture m_texture;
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
