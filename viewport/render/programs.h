#pragma once

#include "viewport/render/program.h"

#include <map>

namespace hoophole {

enum class Shader : std::uint8_t { Surface, Depth, Flat, Tube, Sky, Occlusion, OcclusionBlur, ToneMap };

/// Each is a macro of the shaders, so that a software renderer does only the work that a material needs.
enum Feature : unsigned { // NOLINT(performance-enum-size): they are combined as unsigned.
    ColorMap = 1U << 0U,
    NormalMap = 1U << 1U,
    FinishMap = 1U << 2U,
    Imported = 1U << 3U, ///< All that only users' models have: vertex colours, placed maps, occlusion and emission.
    Cut = 1U << 4U,
    Mask = 1U << 5U,
    Blend = 1U << 6U,
    Unlit = 1U << 7U,
    Skin = 1U << 8U,
    Matt = 1U << 9U, ///< Too rough to show the backdrop's shapes.
    Checker = 1U << 10U,
    Fine = 1U << 11U, ///< The target is multisampled, and shadows are filtered.
    Hdr = 1U << 12U,
    InstanceColors = 1U << 13U, ///< Each instance has its own colour, in place of the material's.
};

/// The first five are a material's, in the order of `Material::maps`.
enum TextureUnit : std::uint8_t { RecordsUnit = 5, ShadowUnit, BackdropUnit, OcclusionUnit, SourceUnit };

/// Builds each variant of a shader when it is first used.
class Programs {
public:
    /// Builds the variant with the most in it, so that a driver that cannot is found at the start.
    Result<> check();
    const Program& use(Shader shader, unsigned features);

private:
    std::map<std::pair<Shader, unsigned>, Program> m_built;
    Result<> m_outcome;
};

} // namespace hoophole
