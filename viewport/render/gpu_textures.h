#pragma once

#include "core/prefab/material.h"
#include "viewport/render/background_painter.h"
#include "viewport/render/gl.h"

#include <map>

namespace hoophole {

/// Keeps the bitmaps that are being drawn on the GPU.
class GpuTextures {
public:
    enum class Use : std::uint8_t {
        Data,
        Color,
        GroundColor, ///< Seen at a slant, where plain mipmaps would blur its markings away.
    };

    /// With `waits` off, a bitmap that is not painted yet is painted in the background, and shown as its draft.
    void beginFrame(bool waits) { m_waits = waits; }
    /// No texture is white.
    void bind(const Texture& texture, Use use, GLuint unit);
    /// Frees those that nothing holds any more. Returns whether the frame was free of drafts.
    bool endFrame();

private:
    struct Entry {
        std::weak_ptr<const Bitmap> bitmap; // It keeps the address from being used again.
        GlTexture texture;
        bool isFinal = false;
    };

    GLuint samplerFor(const Texture& texture, Use use);

    bool m_waits = true;
    SharedBitmap m_white = bitmapOf(Image(1, 1, {1, 1, 1}));
    std::map<std::pair<const Bitmap*, bool>, Entry> m_entries;
    std::map<std::tuple<Wrap, Wrap, Filter, Filter, Mipmaps, Use>, GlSampler> m_samplers;
    std::vector<SharedBitmap> m_drafted;
    BackgroundPainter m_painter;
};

} // namespace hoophole
