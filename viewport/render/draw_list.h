#pragma once

#include "viewport/render/frustum.h"
#include "viewport/render/overlay.h"
#include "viewport/render/shared_shapes.h"

namespace hoophole {

/// A frame sorted into what the GPU draws. Objects of one shape are drawn as instances of it, whatever their colours,
/// and each pass leaves out the props that it cannot show. It points into the frame and the shapes, and makes no GL
/// call.
struct DrawList {
    struct Instance {
        glm::mat4 placement;
        glm::vec2 well; ///< The height of the hole that it is in or over, and the depth at which it is dark; or zeros.
    };

    /// One part, drawn for a run of instances.
    struct Batch {
        const ObjectState* object;                  ///< The first of them.
        const Part* part;                           ///< That object's own.
        const std::shared_ptr<const Prefab>* shape; ///< Which stands for them all on the GPU.
        const Part* shapePart;
        std::size_t firstInstance;
        std::size_t instanceCount;
        int firstRecord = 0; ///< Of its cutters, or of its joints if it is a net.
        int cutterCount = 0;
        std::optional<std::size_t> firstColor; ///< Empty if every instance has the colour of `part`.
    };

    struct Tube {
        glm::vec4 start; ///< w: the radius in metres.
        glm::vec4 end;   ///< w: the least width in pixels.
        glm::vec4 color; ///< Linear.
    };

    struct Pass {
        std::vector<Batch> opaque;
        std::vector<Batch> blended; ///< The furthest first.
    };

    /// The last of the views is the camera's. The passes of the others are for depth, and have no colours or glass.
    DrawList(const Frame& frame, const Overlay& overlay, std::span<const Frustum> views, const Vec3& eye,
             double pixelRatio, SharedShapes& shapes);

    std::vector<Instance> instances;
    std::vector<glm::vec3> colors; ///< Linear, and one for each instance of each batch that has them.
    std::vector<Pass> passes;      ///< One for each view.
    std::vector<Batch> nets;
    std::vector<Batch> outlined;
    /// A cutter is (x, z, radius, 0). A joint is two: a quaternion, and then a translation.
    std::vector<glm::vec4> records;
    std::vector<Tube> tubes; ///< The strained cords, the overlay's lines, and its see-through lines.

private:
    class Builder;
};

} // namespace hoophole
