#pragma once

#include "core/sim/defs/body_def.h"

#include <map>
#include <string>

namespace hoophole::capi {

/// Lets objects that were made or changed in the same way share one body, and so what the simulation prepares for it.
/// It keeps no body alive.
class BodyCache {
public:
    using Body = std::shared_ptr<const BodyDef>;

    /// What `edit` made of `source`, which is null for a new body. It is null if no object has that now.
    [[nodiscard]] Body find(const Body& source, std::string_view edit) const;
    Body add(const Body& source, std::string_view edit, BodyDef result);

private:
    struct Made {
        std::weak_ptr<const BodyDef> source; ///< Once this has expired, another body may have its address.
        std::weak_ptr<const BodyDef> result;
    };

    std::map<std::pair<std::uintptr_t, std::string>, Made> m_made;
    std::size_t m_sizeToPruneAt = 0;
};

} // namespace hoophole::capi
