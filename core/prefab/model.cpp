#include "core/prefab/model.h"

#include "core/uv/unwrap.h"

#include <algorithm>
#include <iterator>

namespace hoophole {
namespace {

template <class Pointer, class Owner>
std::vector<Pointer> partsOf(Owner& model) {
    std::vector<Pointer> all;
    std::ranges::transform(model.parts, std::back_inserter(all), [](auto& part) { return &part; });
    if (model.net) {
        all.push_back(&model.net->part);
    }
    return all;
}

} // namespace

const Part* Model::find(Role role) const {
    const auto found = std::ranges::find(parts, role, &Part::role);
    return found != parts.end() ? &*found : nullptr;
}

std::vector<const Part*> Model::everyPart() const {
    return partsOf<const Part*>(*this);
}

std::vector<Part*> Model::everyPart() {
    return partsOf<Part*>(*this);
}

std::size_t Model::triangleCount() const {
    std::size_t count = 0;
    for (const Part* part : everyPart()) {
        count += part->mesh.triangleCount();
    }
    return count;
}

void Model::layOutPlainParts() {
    std::vector<Mesh*> plain;
    for (Part& part : parts) {
        if (!part.material.hasMaps()) {
            plain.push_back(&part.mesh);
        }
    }
    layOutUvs(plain, UvScale::UnitSquare);
}

} // namespace hoophole
