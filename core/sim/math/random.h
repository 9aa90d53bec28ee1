#pragma once

#include <cstdint>
#include <random>

namespace hoophole {

/// Seeded numbers that are the same on every machine: the standard fixes the engine, but not its distributions.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    /// From `min` up to, but not including, `max`.
    double between(double min, double max) {
        return min + (max - min) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }

    /// From 0 up to, but not including, `count`, which is positive.
    std::int64_t below(std::int64_t count) { return static_cast<std::int64_t>(m_engine() >> 1U) % count; }

private:
    std::mt19937_64 m_engine;
};

} // namespace hoophole
