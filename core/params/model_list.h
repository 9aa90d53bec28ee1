#pragma once

#include "core/error.h"
#include "core/sim/math/math.h"

#include <string>
#include <string_view>
#include <vector>

namespace hoophole {

/// Empty for no file. In an open scene it is absolute, and in a file it is relative to that file.
struct FilePath {
    std::string text;

    bool operator==(const FilePath&) const = default;
};

/// One of the user's models that a city scatters.
struct ListedModel {
    FilePath file;
    double weight = 1; ///< How common it is against the others.
    Vec3 size{0};      ///< As a prop's. It is all zeros if `length` is given.
    double length = 0; ///< Of its longest side, or 0.
    double mass = 0;   ///< 0 takes that of the tier that is nearest in size.
    bool onStreet = false;

    bool operator==(const ListedModel&) const = default;
};

using ModelList = std::vector<ListedModel>;

constexpr std::size_t mostListedModels = 200;
constexpr double heaviestWeight = 1e6;
constexpr double largestProp = 200;
constexpr double heaviestProp = 100000;

/// Names the entry that is out of range.
Result<> checkModelList(const ModelList& models);
/// "bench.glb; car.glb * 3", where a number is the weight.
Result<ModelList> parseModelList(std::string_view text);
/// In that form, so it leaves out sizes and masses.
std::string modelListText(const ModelList& models);

} // namespace hoophole
