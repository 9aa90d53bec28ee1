#include "core/progress.h"

HOOPHOLE_TEXT_CONTEXT(Progress)

namespace hoophole {

Result<> Progress::reach(double share) const {
    if (stop.stop_requested()) {
        return fail("cancelled");
    }
    if (report) {
        report(share);
    }
    return {};
}

} // namespace hoophole
