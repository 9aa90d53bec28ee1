#pragma once

#include "core/error.h"
#include "viewport/camera/camera.h"
#include "viewport/render/overlay.h"

namespace hoophole {

/// Draws frames with OpenGL 3.3 core. One context is current whenever it is made, used or destroyed.
class Renderer {
public:
    struct Output {
        unsigned framebuffer;  ///< RGBA8, not multisampled. It receives sRGB.
        glm::ivec2 size;       ///< In pixels.
        double pixelRatio = 1; ///< Pixels to each of the overlay's.
    };

    /// Low has no multisampling, and coarser shadows.
    enum class Quality : std::uint8_t { Low, High };

    /// Low when the current context draws in software.
    static Quality usualQuality();
    static Result<std::unique_ptr<Renderer>> create(Quality quality);
    virtual ~Renderer() = default;

    virtual void draw(const Frame& frame, const Camera& camera, const Overlay& overlay, const Output& output) = 0;
};

} // namespace hoophole
