#include "viewport/render/targets.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hoophole {
namespace {

/// How far toward the sun a thing can be and still cast its shadow.
constexpr double casterReach = 300;

int driverLimit(GLenum name) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return limit;
}

} // namespace

ColorTarget::ColorTarget(int samples, bool isHdr)
    : m_samples(std::min(samples, driverLimit(isHdr ? GL_MAX_COLOR_TEXTURE_SAMPLES : GL_MAX_SAMPLES))), m_isHdr(isHdr) {
}

void ColorTarget::bind(const glm::ivec2& size) {
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glViewport(0, 0, size.x, size.y);
    if (std::exchange(m_size, size) == size) {
        return;
    }
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, m_samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    if (m_isHdr) {
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, m_texture);
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, m_samples, GL_RGBA16F, size.x, size.y, GL_TRUE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D_MULTISAMPLE, m_texture, 0);
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, 0);
    } else {
        attach(m_color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    }
    attach(m_depth, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

void ColorTarget::resolveInto(GLuint framebuffer) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, m_size.x, m_size.y, 0, 0, m_size.x, m_size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void TextureTarget::bind(const glm::ivec2& size) {
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glViewport(0, 0, size.x, size.y);
    if (std::exchange(m_size, size) == size) {
        return;
    }
    const bool isDepth = m_format == GL_DEPTH_COMPONENT24;
    glBindTexture(GL_TEXTURE_2D, m_texture);
    glTexImage2D(GL_TEXTURE_2D, 0, m_format, size.x, size.y, 0, isDepth ? GL_DEPTH_COMPONENT : GL_RED, GL_FLOAT,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, isDepth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           m_texture, 0);
    if (isDepth) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
}

ShadowMaps::ShadowMaps(int size) : m_size(size) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, m_texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, m_size, m_size, static_cast<GLsizei>(m_layers.size()), 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void ShadowMaps::aim(const Camera& camera, const Vec3& towardSun) {
    const glm::dmat4 view = glm::lookAt(Vec3(0), -towardSun, up);
    // Sizes go up in steps and centres move by whole texels, so that shadows' edges do not crawl with the camera.
    const double nearReach = std::exp2(std::ceil(2 * std::log2(std::max(0.6 * camera.distance(), 1.0))) / 2);
    const std::array reaches{nearReach, std::max(6 * nearReach, 24.0)};
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        const double reach = reaches[layer];
        const double texel = 2 * reach / m_size;
        const Vec3 centre = glm::round(Vec3(view * glm::dvec4(camera.target(), 1)) / texel) * texel;
        m_layers[layer] = {glm::ortho(centre.x - reach, centre.x + reach, centre.y - reach, centre.y + reach,
                                      -centre.z - reach - casterReach, -centre.z + 3 * reach + 30) *
                               view,
                           texel};
    }
}

void ShadowMaps::begin(std::size_t layer) const {
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, m_texture, 0, static_cast<GLint>(layer));
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, m_size, m_size);
    glClear(GL_DEPTH_BUFFER_BIT);
}

} // namespace hoophole
