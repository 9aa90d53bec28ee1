// Assimp turns a model's nodes and splits its quads with these functions of the C library. Linux and Windows round
// about one in a hundred results differently, which would give a prop another hull, and a scene another outcome. A
// program's own definitions come before the library's, so the reader has these.
#include "core/sim/math/elementary.h"

#include <cmath>

#ifdef _MSC_VER
#pragma function(sinf, cosf, acosf)
#endif

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each C library names them in its own way.
extern "C" {

float sinf(float angle) {
    return static_cast<float>(hoophole::directionAt(angle).y);
}

float cosf(float angle) {
    return static_cast<float>(hoophole::directionAt(angle).x);
}

void sincosf(float angle, float* sine, float* cosine) {
    const glm::dvec2 direction = hoophole::directionAt(angle);
    *sine = static_cast<float>(direction.y);
    *cosine = static_cast<float>(direction.x);
}

// MinGW has this in one object with sincosf, so a program replaces both or neither.
void sincos(double angle, double* sine, double* cosine) {
    const glm::dvec2 direction = hoophole::directionAt(angle);
    *sine = direction.y;
    *cosine = direction.x;
}

float acosf(float cosine) {
    const double sine = std::sqrt((1.0 - cosine) * (1.0 + cosine));
    return static_cast<float>(std::isnan(sine) ? sine : hoophole::angleOf(cosine, sine));
}

} // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
