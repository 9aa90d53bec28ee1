// The arithmetic of the net's kernels. It has no include guard, because it is compiled once for each instruction set.

#include "core/sim/net/vector_kernels.h"
#include "core/sim/simd/points.h"

HWY_BEFORE_NAMESPACE();
namespace hoophole::HWY_NAMESPACE {

/// The lanes of one block, and as many of a packet's as the processor has.
using Narrow = hn::Vec<hn::FixedTag<float, blockLanes>>;
using Wide = hn::Vec<hn::CappedTag<float, packetLanes>>;

template <class Floats>
constexpr std::size_t blocksIn = sizeof(Floats) / sizeof(BlockFloats);

/// From this half of a packet on.
template <class Floats>
HWY_INLINE Floats load(const PacketFloats& lanes, std::size_t half) {
    return hn::Load(tagOf<Floats>, lanes.data() + half * blockLanes);
}

/// From this block of a list on.
template <class Floats>
HWY_INLINE Floats load(const BlockFloats* blocks) {
    return hn::LoadU(tagOf<Floats>, blocks->data());
}

/// One block of a `BlockList`, or for a wide vector one pair.
template <class Floats>
HWY_INLINE Points<Floats> load(const float* block) {
    return {hn::Load(tagOf<Floats>, block), hn::Load(tagOf<Floats>, block + packetLanes),
            hn::Load(tagOf<Floats>, block + 2 * packetLanes)};
}

template <class Floats>
HWY_INLINE void store(const Points<Floats>& points, float* block) {
    hn::Store(points.x, tagOf<Floats>, block);
    hn::Store(points.y, tagOf<Floats>, block + packetLanes);
    hn::Store(points.z, tagOf<Floats>, block + 2 * packetLanes);
}

/// Any blocks that one vector holds. `last` is `first` again if there is room for only one.
struct Blocks {
    float* first;
    float* last;
};

template <class Floats>
HWY_INLINE Blocks blocksOf(const std::array<float*, 2>& blocks, std::size_t half) {
    return {blocks[half], blocks[half + blocksIn<Floats> - 1]};
}

template <class Floats>
HWY_INLINE Blocks blocksOf(BlockList& list, const std::array<std::uint32_t, 2>& indices, std::size_t half) {
    return {list[indices[half]], list[indices[half + blocksIn<Floats> - 1]]};
}

template <class Floats>
HWY_INLINE Points<Floats> load(Blocks blocks) {
    const Points<Narrow> first = load<Narrow>(blocks.first);
    if constexpr (blocksIn<Floats> == 1) {
        return first;
    } else {
        const Points<Narrow> last = load<Narrow>(blocks.last);
        return {hn::Combine(tagOf<Floats>, last.x, first.x), hn::Combine(tagOf<Floats>, last.y, first.y),
                hn::Combine(tagOf<Floats>, last.z, first.z)};
    }
}

template <class Floats>
HWY_INLINE Narrow blockOf(Floats values, std::size_t block) {
    if constexpr (blocksIn<Floats> == 1) {
        return values;
    } else {
        return block == 0 ? hn::LowerHalf(values) : hn::UpperHalf(tagOf<Narrow>, values);
    }
}

template <class Floats>
HWY_INLINE void store(const Points<Floats>& points, Blocks blocks) {
    HWY_UNROLL(2)
    for (std::size_t index = 0; index < blocksIn<Floats>; ++index) {
        store(Points<Narrow>{blockOf(points.x, index), blockOf(points.y, index), blockOf(points.z, index)},
              index == 0 ? blocks.first : blocks.last);
    }
}

/// Never quite zero, so that it can be divided by.
template <class Floats>
HWY_INLINE Floats lengthSquared(const Points<Floats>& a) {
    return (a.x * a.x + a.y * a.y) + (a.z * a.z + all<Floats>(1e-24F));
}

template <class Floats>
HWY_INLINE Floats shuffled(Floats values, const std::uint8_t* order) {
    constexpr hn::Repartition<std::uint8_t, hn::DFromV<Floats>> bytes;
#if HWY_TARGET == HWY_WASM // There Highway 1.0 moves one byte at a time.
    return Floats{(__f32x4)wasm_i8x16_swizzle((v128_t)values.raw, hn::Load(bytes, order).raw)};
#else
    return hn::BitCast(tagOf<Floats>, hn::TableLookupBytes(hn::BitCast(bytes, values), hn::Load(bytes, order)));
#endif
}

template <class Floats>
HWY_INLINE Points<Floats> shuffled(const Points<Floats>& points, const Shuffle& shuffle, std::size_t half) {
    const std::uint8_t* order = shuffle.data() + half * sizeof(BlockFloats);
    return {shuffled(points.x, order), shuffled(points.y, order), shuffled(points.z, order)};
}

HWY_INLINE bool isAnySet(hn::Mask<hn::DFromV<Narrow>> mask) {
#if HWY_TARGET == HWY_WASM // There Highway 1.0 tests each half in turn.
    return wasm_v128_any_true((v128_t)mask.raw);
#else
    return !hn::AllFalse(tagOf<Narrow>, mask);
#endif
}

/// The far ends of a packet's links, each in its link's lane.
template <class Floats>
HWY_INLINE Points<Floats> loadEnds(Blocks blocks, const PacketPattern& pattern, std::size_t half) {
    const Points<Floats> ends = load<Floats>(blocks);
    return pattern.straight ? ends : shuffled(ends, pattern.fromB, half);
}

/// The blocks are read afresh, because they may also hold the near ends.
template <class Floats>
HWY_INLINE void pullEnds(Blocks blocks, const PacketPattern& pattern, std::size_t half, const Points<Floats>& pull) {
    store(minus(load<Floats>(blocks), pattern.straight ? pull : shuffled(pull, pattern.toB, half)), blocks);
}

/// In vector_collision.cpp.
NetPush collide(VectorNet& net, const NetBall& ball, float duration);

} // namespace hoophole::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
