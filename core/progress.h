#pragma once

#include "core/error.h"

#include <functional>
#include <stop_token>

namespace hoophole {

/// How long work tells its caller how far it is, and learns that it should stop. The default does neither.
struct Progress {
    std::function<void(double)> report; ///< From 0 to 1, on the worker's thread.
    std::stop_token stop;

    /// Fails once the caller has cancelled.
    [[nodiscard]] Result<> reach(double share) const;

    /// For a job that is this stretch of the whole. It must not outlive this.
    [[nodiscard]] Progress part(double from, double to) const {
        return {[this, from, to](double share) { (void)reach(from + (to - from) * share); }, stop};
    }
};

} // namespace hoophole
