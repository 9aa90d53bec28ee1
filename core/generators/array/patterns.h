#pragma once

#include "core/document/object_type.h"

namespace hoophole {

enum class Pattern : std::uint8_t { Row, Grid, Ring, Stack, Pyramid, Path };

struct ArrayParams {
    Pattern pattern = Pattern::Row;
    int count = 5;
    double spacing = 0; ///< 0 takes the size of the children.
    int columns = 0;    ///< 0 makes a square.
    double radius = 3;
    double arc = 360;
    Points path;
    bool loopPath = false;
    bool turnCopies = true;
    double jitter = 0;
    double turnJitter = 0;
    int seed = 1;
    double delayStep = 0;
    bool keepClear = true;
};

/// The first `most` places of an array whose children fill `contents`.
std::vector<Slot> slotsOf(const ArrayParams& array, const Bounds& contents, std::size_t most);

} // namespace hoophole
