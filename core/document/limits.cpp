#include "core/document/limits.h"

HOOPHOLE_TEXT_CONTEXT(Scene)

namespace hoophole {

Result<> Budget::admit(const Load& load) {
    if (m_props + load.props > mostProps) {
        return fail("takes the scene past its limit of {0} props", mostProps);
    }
    if (m_holes + load.holes > mostHoles) {
        return fail("takes the scene past its limit of {0} holes", mostHoles);
    }
    if (m_knots + load.knots > mostKnots) {
        return fail("takes the scene past its limit of {0} knots", mostKnots);
    }
    if (m_texels + load.texels > mostTexels) {
        return fail("takes the scene past its limit of {0} megapixels of generated textures", mostTexels / 1'000'000);
    }
    m_props += load.props;
    m_holes += load.holes;
    m_knots += load.knots;
    m_texels += load.texels;
    return {};
}

} // namespace hoophole
