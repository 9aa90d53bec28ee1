#pragma once

#include "core/params/spec.h"
#include "core/prefab/model.h"

namespace hoophole {

/// Something that a file has or names, and that its model lacks.
struct ImportLoss {
    enum class Kind : std::uint8_t {
        MissingFile,
        UnreadableTexture,
        ShrunkTexture,
        NoCoordinates,
        UnusedMap,
        UnknownExtension,
        Animations,
        OtherScenes,
        PointsAndLines
    };

    Kind kind;
    std::string subject; ///< As the file names it.
};

/// A user's mesh file, in metres and upright as far as its format tells.
struct ImportedModel {
    std::vector<Part> parts;                     ///< At least one. A model's are finite, and have triangles.
    double metresPerUnit = 1;                    ///< By which the file's numbers were multiplied.
    bool unitIsKnown = false;                    ///< The format states it.
    bool wasZUp = false;                         ///< It has been turned from Z up to Y up.
    std::vector<std::vector<Vec3>> convexPieces; ///< Of a model: the corners of each piece of its convex decomposition.
    std::vector<std::string> files;              ///< All that it was read from, materials and textures included.
    std::vector<ImportLoss> warnings;
};

/// How generators get at files, which the core never opens itself.
class Assets {
public:
    using Answer = Result<std::shared_ptr<const ImportedModel>>;

    virtual ~Assets() = default;
    /// A picture comes as one part that wears it. An error's cause reads on from the file's name, as in "cannot be
    /// read".
    virtual Answer load(const std::string& path, FileKind kind) = 0;

    Answer model(const std::string& path) { return load(path, FileKind::Model); }
    Result<SharedBitmap> picture(const std::string& path) {
        return load(path, FileKind::Picture).map([](const auto& read) {
            return read->parts.front().material.colorMap.bitmap;
        });
    }
};

} // namespace hoophole
