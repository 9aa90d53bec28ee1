#pragma once

#include "core/document/scene.h"
#include "core/sim/math/random.h"
#include "core/stage/frame.h"

namespace hoophole {

/// One stroke that paints props onto the ground, into a group named "Painted". It goes on from one dab to the next.
class BrushStroke {
public:
    /// It paints copies of the loose props among `ids`, or cones if there are none.
    BrushStroke(const Scene& scene, const Frame& start, std::span<const ObjectId> ids);

    /// Scatters props over the disc, at random headings, where there is ground and room. `start` is of `scene`.
    Result<> paint(Scene& scene, const Frame& start, const Vec3& centre, double radius);
    /// Removes the painted props on the disc, apart from those that are locked.
    static void erase(Scene& scene, const Frame& start, const Vec3& centre, double radius);

private:
    struct Stamp {
        SceneObject object;
        double lift;  ///< Of its origin over its lowest point.
        double reach; ///< As seen from above.
    };

    std::vector<Stamp> m_stamps;
    Random m_random;
    std::map<std::string, int> m_numbers;
};

} // namespace hoophole
