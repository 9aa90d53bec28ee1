#include "core/sim/search/bounds_tree.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <algorithm>
#include <unordered_map>

namespace hoophole {
namespace {

constexpr std::size_t usualCount = 64;

btDbvtVolume volumeOf(const Bounds& bounds) {
    return btDbvtVolume::FromMM({bounds.min.x, bounds.min.y, bounds.min.z}, {bounds.max.x, bounds.max.y, bounds.max.z});
}

} // namespace

struct BoundsTree::Tree {
    using Leaves = std::unordered_map<Key, btDbvtNode*>;

    btDbvt nodes; ///< Each leaf points to its entry in `leaves`.
    Leaves leaves;
    std::size_t addedSinceBalanced = 0;
    std::vector<const btDbvtNode*> stack;
    std::vector<Key> found;
};

BoundsTree::BoundsTree() : m_tree(std::make_unique<Tree>()) {
    m_tree->stack.reserve(usualCount);
    m_tree->found.reserve(usualCount);
}

BoundsTree::~BoundsTree() = default;

void BoundsTree::put(Key key, const Bounds& bounds) {
    btDbvtVolume volume = volumeOf(bounds);
    if (const auto [entry, isNew] = m_tree->leaves.try_emplace(key); isNew) {
        entry->second = m_tree->nodes.insert(volume, &*entry);
        // Boxes that arrive in rows make a deep tree.
        if (2 * ++m_tree->addedSinceBalanced > m_tree->leaves.size() + usualCount) {
            m_tree->addedSinceBalanced = 0;
            m_tree->nodes.optimizeTopDown(4);
        }
    } else if (NotEqual(entry->second->volume, volume)) {
        m_tree->nodes.update(entry->second, volume);
    }
}

void BoundsTree::remove(Key key) {
    if (const auto entry = m_tree->leaves.extract(key)) {
        m_tree->nodes.remove(entry.mapped());
    }
}

std::span<const BoundsTree::Key> BoundsTree::find(const Bounds& region) const {
    std::vector<const btDbvtNode*>& stack = m_tree->stack;
    const btDbvtVolume volume = volumeOf(region);
    m_tree->found.clear();
    for (stack.assign(m_tree->nodes.empty() ? 0 : 1, m_tree->nodes.m_root); !stack.empty();) {
        const btDbvtNode* node = stack.back();
        stack.pop_back();
        if (!Intersect(node->volume, volume)) {
            continue;
        }
        if (node->isleaf()) {
            m_tree->found.push_back(static_cast<const Tree::Leaves::value_type*>(node->data)->first);
        } else {
            stack.push_back(node->childs[0]);
            stack.push_back(node->childs[1]);
        }
    }
    std::ranges::sort(m_tree->found);
    return m_tree->found;
}

} // namespace hoophole
