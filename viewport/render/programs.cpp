#include "viewport/render/programs.h"

#include <array>

namespace hoophole {
namespace {

Result<> build(Program& program, Shader shader, const std::string& macros) {
    switch (shader) {
    case Shader::Surface:
        return program.build(
            macros, "mesh.vert",
            {"display.glsl", "cutting.glsl", "maps.glsl", "shadows.glsl", "lighting.glsl", "surface.frag"});
    case Shader::Depth:
        return program.build(macros, "mesh.vert", {"cutting.glsl", "maps.glsl", "depth.frag"});
    case Shader::Flat:
        return program.build(macros, "mesh.vert", {"display.glsl", "cutting.glsl", "maps.glsl", "flat.frag"});
    case Shader::Tube:
        return program.build(macros, "tube.vert", {"display.glsl", "tube.frag"});
    case Shader::Sky:
        return program.build(macros, "screen.vert", {"display.glsl", "lighting.glsl", "sky.frag"});
    case Shader::Occlusion:
        return program.build(macros, "screen.vert", {"occlusion.frag"});
    case Shader::OcclusionBlur:
        return program.build(macros, "screen.vert", {"occlusion_blur.frag"});
    case Shader::ToneMap:
        break;
    }
    return program.build(macros, "screen.vert", {"display.glsl", "tone_map.frag"});
}

} // namespace

Result<> Programs::check() {
    use(Shader::Surface, ColorMap | NormalMap | FinishMap | Imported | Cut | Mask | Skin | Fine | Hdr);
    return m_outcome;
}

const Program& Programs::use(Shader shader, unsigned features) {
    const auto [found, isNew] = m_built.try_emplace({shader, features});
    Program& program = found->second;
    if (!isNew) {
        program.use();
        return program;
    }
    std::string macros;
    for (const char* name : {"COLOR_MAP", "NORMAL_MAP", "FINISH_MAP", "IMPORTED", "CUT", "MASK", "BLEND", "UNLIT",
                             "SKIN", "MATT", "CHECKER", "FINE", "HDR", "INSTANCE_COLORS"}) {
        macros += (features & 1U) != 0 ? fmt::format("#define {}\n", name) : "";
        features >>= 1U;
    }
    if (const Result<> built = build(program, shader, macros); !built) {
        m_outcome = built;
    }
    program.use();
    int unit = 0;
    for (const char* sampler : {"colorMap", "normalMap", "finishMap", "occlusionMap", "emissiveMap", "records",
                                "shadowMaps", "backdrop", "screenOcclusion", "source"}) {
        program.set(sampler, unit++);
    }
    return program;
}

} // namespace hoophole
