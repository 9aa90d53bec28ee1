#pragma once

namespace hoophole {

/// A physics material. Where two surfaces meet, their restitutions multiply, and so do their frictions.
struct Surface {
    double restitution = 0;
    double friction = 0;

    bool operator==(const Surface&) const = default;
};

} // namespace hoophole
