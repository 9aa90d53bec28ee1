#include "exporters/detail/merging.h"

#include <algorithm>
#include <utility>

namespace hoophole {
namespace {

bool isCutByHoles(const Part& part) {
    return part.sheet || part.linesHole;
}

} // namespace

const Part& mergeTargetOf(const Part& part, const Model& model) {
    return *std::ranges::find_if(model.parts, [&](const Part& other) {
        return &other == &part || (!isCutByHoles(part) && !isCutByHoles(other) && other.hinged == part.hinged &&
                                   other.material == part.material);
    });
}

void mergeParts(Model& model) {
    for (Part& part : model.parts) {
        Part& target = model.parts[static_cast<std::size_t>(&mergeTargetOf(part, model) - model.parts.data())];
        if (&target != &part) {
            target.mesh.append(std::exchange(part.mesh, {}));
        }
    }
}

} // namespace hoophole
