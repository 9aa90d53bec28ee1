// Moves the contact solver's data between records and lanes. It has no include guard, because it is compiled once for
// each instruction set.

#include "core/sim/props/contact_kernels.h"
#include "core/sim/simd/points.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE::contacts {

/// As many of a packet's lanes as the processor has, up to half of them.
using Tag = hn::CappedTag<float, contactLanes / 2>;
using Floats = hn::Vec<Tag>;
using Triple = Points<Floats>;
constexpr std::size_t width = sizeof(Floats) / sizeof(float);
constexpr hn::FixedTag<float, 4> four;

struct Quadruple {
    Triple triple;
    Floats last;
};

HWY_INLINE Floats every(float value) {
    return all<Floats>(value);
}

/// Unlike `hn::Max`, it gives a zero the same sign on every processor.
HWY_INLINE Floats atLeast(Floats value, Floats least) {
    return hn::IfThenElse(value > least, value, least);
}

HWY_INLINE Floats load(const InLanes<float>& lanes, std::size_t at) {
    return hn::Load(Tag(), lanes.data() + at);
}

HWY_INLINE Triple load(const LanePoints& points, std::size_t at) {
    return {load(points[0], at), load(points[1], at), load(points[2], at)};
}

HWY_INLINE void store(Floats values, InLanes<float>& lanes, std::size_t at) {
    hn::Store(values, Tag(), lanes.data() + at);
}

HWY_INLINE void store(const Triple& triple, LanePoints& points, std::size_t at) {
    store(triple.x, points[0], at);
    store(triple.y, points[1], at);
    store(triple.z, points[2], at);
}

/// Of each block of four lanes.
HWY_INLINE Quadruple transposed(Floats a, Floats b, Floats c, Floats d) {
    const Floats lowAc = hn::InterleaveLower(Tag(), a, c);
    const Floats lowBd = hn::InterleaveLower(Tag(), b, d);
    const Floats highAc = hn::InterleaveUpper(Tag(), a, c);
    const Floats highBd = hn::InterleaveUpper(Tag(), b, d);
    return {{hn::InterleaveLower(Tag(), lowAc, lowBd), hn::InterleaveUpper(Tag(), lowAc, lowBd),
             hn::InterleaveLower(Tag(), highAc, highBd)},
            hn::InterleaveUpper(Tag(), highAc, highBd)};
}

template <class Place, class Wide = Tag>
HWY_INLINE hn::Vec<Wide> loadRecords(const Place& placeOf, std::size_t lane) {
    const auto record = hn::Load(four, reinterpret_cast<const float*>(placeOf(lane)));
    if constexpr (sizeof(hn::Vec<Wide>) == sizeof(record)) {
        return record;
    } else {
        return hn::Combine(Wide(), hn::Load(four, reinterpret_cast<const float*>(placeOf(lane + 4))), record);
    }
}

template <class Place, class Wide>
HWY_INLINE void storeRecords(Wide records, const Place& placeOf, std::size_t lane) {
    if constexpr (sizeof(Wide) == 4 * sizeof(float)) {
        hn::Store(records, four, reinterpret_cast<float*>(placeOf(lane)));
    } else {
        hn::Store(hn::LowerHalf(records), four, reinterpret_cast<float*>(placeOf(lane)));
        hn::Store(hn::UpperHalf(four, records), four, reinterpret_cast<float*>(placeOf(lane + 4)));
    }
}

/// The four floats from the address that `placeOf` gives for each lane.
template <class Place>
HWY_INLINE Quadruple gather(const Place& placeOf) {
    return transposed(loadRecords(placeOf, 0), loadRecords(placeOf, 1), loadRecords(placeOf, 2),
                      loadRecords(placeOf, 3));
}

/// The reverse, with a zero for each fourth.
template <class Place>
HWY_INLINE void scatter(const Triple& triple, const Place& placeOf) {
    const Quadruple records = transposed(triple.x, triple.y, triple.z, every(0));
    storeRecords(records.triple.x, placeOf, 0);
    storeRecords(records.triple.y, placeOf, 1);
    storeRecords(records.triple.z, placeOf, 2);
    storeRecords(records.last, placeOf, 3);
}

} // namespace hoophole::HWY_NAMESPACE::contacts
HWY_AFTER_NAMESPACE();
