#include "viewport/render/passes/passes.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hoophole {
namespace {

void drawSurfaces(Drawing& drawing, const Shot& shot, std::span<const DrawList::Batch> batches) {
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glPolygonOffset(-1, -2);
    for (const DrawList::Batch& batch : batches) {
        setEnabled(GL_CULL_FACE, !batch.part->material.doubleSided);
        setEnabled(GL_POLYGON_OFFSET_FILL, batch.part->decal);
        drawing.drawSurface(batch, shot.overlay.shading);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void drawBackdrop(Drawing& drawing, const Shot& shot, const Sky& sky) {
    const Program& program = drawing.programs.use(Shader::Sky, drawing.targetFeatures & Hdr);
    program.set("rayFromScreen", glm::mat4(glm::mat4_cast(shot.camera.orientation()) *
                                           glm::inverse(shot.camera.perspective(shot.aspect()))));
    program.set("isOutdoors", static_cast<int>(sky.isOutdoors()));
    // Filtering across a cube's edges is slow in software, and only the blurred levels of reflections need it.
    setEnabled(GL_TEXTURE_CUBE_MAP_SEAMLESS, (drawing.targetFeatures & Fine) != 0);
    drawing.fillScreen();
}

} // namespace

void Shot::lookThroughCamera(Drawing& drawing, const Vec2& shift) const {
    drawing.lookThrough(glm::translate(glm::dmat4(1), Vec3(shift, 0)) * camera.viewProjection(aspect()),
                        Camera::pixelSize(size.y));
}

void drawSolids(Drawing& drawing, const Shot& shot, const Sky& sky) {
    shot.lookThroughCamera(drawing);
    setEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE, (drawing.targetFeatures & Fine) != 0);
    drawSurfaces(drawing, shot, shot.seen().opaque);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    drawBackdrop(drawing, shot, sky);
    if (!shot.overlay.cordStrain) {
        glEnable(GL_BLEND);
        drawSurfaces(drawing, shot, shot.list.nets);
        glDisable(GL_BLEND);
    }
}

void drawGlass(Drawing& drawing, const Shot& shot) {
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    drawSurfaces(drawing, shot, shot.seen().blended);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void toneMap(Drawing& drawing, const ColorTarget& source, GLuint framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glActiveTexture(GL_TEXTURE0 + SourceUnit);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, source.texture());
    glDisable(GL_DEPTH_TEST);
    drawing.programs.use(Shader::ToneMap, 0).set("lastSample", source.samples() - 1);
    drawing.fillScreen();
    glEnable(GL_DEPTH_TEST);
}

} // namespace hoophole
