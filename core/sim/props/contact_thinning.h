#pragma once

#include "core/sim/math/math.h"

#include <algorithm>

namespace hoophole {

/// Cuts the contacts from `first` on down to at most `most`, and keeps their spread: first the deepest, and then each
/// time the one that is furthest from all that are kept. Equal depths keep their order, so a body at rest keeps the
/// same ones from step to step.
template <class Contact>
void thinOut(std::vector<Contact>& contacts, std::size_t first, std::size_t most) {
    const std::span all = std::span(contacts).subspan(first);
    if (all.size() <= most) {
        return;
    }
    using Length = decltype(Contact::distance);
    constexpr auto sameDepth = static_cast<Length>(1e-4);
    const Length deepest = std::ranges::min_element(all, {}, &Contact::distance)->distance;
    std::swap(all.front(), *std::ranges::find_if(
                               all, [&](const Contact& contact) { return contact.distance <= deepest + sameDepth; }));
    std::ranges::for_each(all, [](Contact& contact) { contact.spacing = std::numeric_limits<Length>::max(); });
    for (std::size_t kept = 1; kept < most; ++kept) {
        Length widest = -1;
        std::size_t furthest = kept;
        for (std::size_t index = kept; index < all.size(); ++index) {
            const auto apart = all[kept - 1].point - all[index].point;
            const Length spacing = all[index].spacing = std::min(all[index].spacing, glm::dot(apart, apart));
            furthest = spacing > widest ? index : furthest;
            widest = std::max(widest, spacing * static_cast<Length>(1.001));
        }
        std::swap(all[kept], all[furthest]);
    }
    contacts.erase(contacts.begin() + static_cast<std::ptrdiff_t>(first + most), contacts.end());
}

} // namespace hoophole
