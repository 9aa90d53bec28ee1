#include "core/scene/model.h"

#include <algorithm>

namespace hoophole {

const Part* Model::find(Role role) const {
    const auto found = std::ranges::find(parts, role, &Part::role);
    return found != parts.end() ? &*found : nullptr;
}

} // namespace hoophole
