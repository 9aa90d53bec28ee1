#pragma once

#include "core/prefab/assets.h"
#include "files/models/reader/time_limit.h"

#include <QDir>

#include <functional>
#include <map>
#include <optional>
#include <set>

namespace hoophole {

/// What the readers of every format share: it gathers a model's meshes into parts, reads its textures, and notes each
/// file that it was read from and all that is left out.
class ModelAssembly {
public:
    /// Meshes with the same look share a part.
    struct Look {
        std::optional<std::size_t> material; ///< Its index in the file.
        int uvSets;
        bool hasColors;

        auto operator<=>(const Look&) const = default;
    };

    ModelAssembly(const QString& path, TimeLimit& timeLimit);

    /// Places the mesh, whose indices are valid, and adds it to the part of its look. It fails for a vertex that is not
    /// finite, and for too many triangles.
    Result<> add(const Mesh& mesh, const glm::dmat4& placing, const Look& look,
                 const std::function<Material()>& material);

    /// The file that the model names so, or empty if there is none. Files often name it by a path on the machine that
    /// made them, or in another letter case. `folder`, if given, is searched before the model's own.
    QString find(const QString& reference, const QString& folder = {});
    /// Null, with a warning, if it is missing or cannot be read.
    SharedBitmap textureFile(const QString& reference, const QString& folder = {});
    SharedBitmap texture(const QByteArray& bytes, const QString& name);

    void noteFile(const QString& path);
    void warn(ImportLoss::Kind kind, const std::string& subject = {});

    /// It fails if there are no triangles.
    Result<ImportedModel> finish(ImportedModel model);

private:
    QDir m_folder;
    TimeLimit& m_timeLimit;
    std::vector<Part> m_parts;
    std::map<Look, std::size_t> m_partOfLook;
    std::map<QString, SharedBitmap> m_textures; // By path.
    std::set<std::string> m_files;
    std::vector<ImportLoss> m_warnings;
    std::size_t m_triangles = 0;
};

} // namespace hoophole
