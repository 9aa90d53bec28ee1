#pragma once

namespace hoophole {

/// What a hole has consumed.
struct Tally {
    int count = 0;
    double mass = 0;
};

} // namespace hoophole
