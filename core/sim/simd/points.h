// Three-vectors with one in each lane. It has no include guard, because it is compiled once for each instruction set.

#include <glm/glm.hpp>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Floats>
constexpr hn::DFromV<Floats> tagOf;

/// One three-vector in each lane.
template <class Floats>
struct Points {
    Floats x;
    Floats y;
    Floats z;
};

template <class Floats>
HWY_INLINE Floats all(float value) {
    return hn::Set(tagOf<Floats>, value);
}

template <class Floats>
HWY_INLINE Points<Floats> all(const glm::vec3& value) {
    return {all<Floats>(value.x), all<Floats>(value.y), all<Floats>(value.z)};
}

template <class Floats>
HWY_INLINE Points<Floats> plus(const Points<Floats>& a, const Points<Floats>& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <class Floats>
HWY_INLINE Points<Floats> minus(const Points<Floats>& a, const Points<Floats>& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class Floats>
HWY_INLINE Points<Floats> times(const Points<Floats>& a, Floats factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

template <class Floats>
HWY_INLINE Points<Floats> plusTimes(const Points<Floats>& a, const Points<Floats>& b, Floats factor) {
    return plus(a, times(b, factor));
}

template <class Floats>
HWY_INLINE Floats dot(const Points<Floats>& a, const Points<Floats>& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class Floats>
HWY_INLINE Points<Floats> cross(const Points<Floats>& a, const Points<Floats>& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// One bit for each of at most eight lanes, from the lowest.
template <class Tag>
HWY_INLINE std::uint32_t bitsOf(Tag tag, hn::Mask<Tag> mask) {
    std::uint8_t bits[8];
    hn::StoreMaskBits(tag, mask, bits);
    return bits[0];
}

} // namespace hoophole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
