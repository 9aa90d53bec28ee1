#pragma once

#include "core/prefab/prefab.h"

#include <unordered_map>

namespace hoophole {

/// Finds the prefabs whose parts differ only in their materials' colours. They share their meshes on the GPU, and are
/// drawn as instances of one model. It compares each prefab once, and makes no GL call.
class SharedShapes {
public:
    /// The prefab that stands for this one and for all like it: the first of them that was asked about.
    const std::shared_ptr<const Prefab>& of(const std::shared_ptr<const Prefab>& prefab);
    /// Lets go of each prefab that has not been asked about since the last call, unless it stands for one that has.
    void dropUnused();

private:
    struct Entry {
        std::shared_ptr<const Prefab> prefab;
        std::shared_ptr<const Prefab> representative;
        bool isUsed = true;
    };

    std::unordered_map<const Prefab*, Entry> m_entries;
    std::unordered_multimap<std::size_t, std::shared_ptr<const Prefab>> m_representatives; // By their vertices' hash.
};

} // namespace hoophole
