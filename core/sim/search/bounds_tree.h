#pragma once

#include "core/sim/math/math.h"

#include <cstdint>
#include <memory>

namespace hoophole {

/// Finds the boxes that overlap a region, with Bullet's dynamic bounding volume tree. It suits things that seldom move.
class BoundsTree {
public:
    using Key = std::uint64_t;

    BoundsTree();
    ~BoundsTree();

    /// Adds a finite box, or moves the one with this key.
    void put(Key key, const Bounds& bounds);
    /// It does nothing for a key that it does not have.
    void remove(Key key);
    /// In rising order, so that nothing depends on the shape of the tree. They last until the next call.
    [[nodiscard]] std::span<const Key> find(const Bounds& region) const;

private:
    struct Tree;
    std::unique_ptr<Tree> m_tree;
};

} // namespace hoophole
