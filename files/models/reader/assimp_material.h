#pragma once

#include "files/models/reader/assimp_files.h"

struct aiMesh;
struct aiScene;

namespace hoophole {

/// The metallic-roughness material that is nearest to the mesh's own. `suffix` is the file's, in lower case.
Material assimpMaterial(const aiScene& scene, const aiMesh& mesh, ModelAssembly& assembly, const AssimpFiles& files,
                        const QString& suffix);

} // namespace hoophole
