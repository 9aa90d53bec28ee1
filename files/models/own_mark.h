#pragma once

namespace hoophole {

/// In the header of each OBJ, MTL, STL, PLY and DAE that Hoophole writes.
constexpr const char* ownModelMark = "Made by Hoophole";

} // namespace hoophole
