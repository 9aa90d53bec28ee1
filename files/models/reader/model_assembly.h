#pragma once

#include "core/prefab/assets.h"

#include <QDir>

#include <functional>
#include <map>
#include <set>

namespace hoophole {

/// What the readers of every format share: it gathers a model's meshes into parts, reads its textures, and notes each
/// file that it was read from and all that is left out.
class ModelAssembly {
public:
    explicit ModelAssembly(const QString& path);

    /// Places the mesh, and adds it to the part of its `look`, which is any number that is equal for meshes that look
    /// alike. It fails for a vertex that is not finite, and for too many triangles.
    Result<> add(const Mesh& mesh, const glm::dmat4& placing, std::size_t look,
                 const std::function<Material()>& material);

    /// The file that the model names so, or empty if there is none. Files often name it by a path on the machine that
    /// made them, or in another letter case.
    QString find(const QString& reference);
    /// Null, with a warning, if it is missing or cannot be read.
    SharedBitmap textureFile(const QString& reference);
    SharedBitmap texture(const QByteArray& bytes, const QString& name);

    void noteFile(const QString& path) { m_files.insert(path.toStdString()); }
    void warn(ImportLoss::Kind kind, const std::string& subject = {});

    /// It fails if there are no triangles.
    Result<ImportedModel> finish(ImportedModel model);

private:
    QDir m_folder;
    std::vector<Part> m_parts;
    std::map<std::size_t, std::size_t> m_partOfLook;
    std::map<QString, SharedBitmap> m_textures;
    std::set<std::string> m_files;
    std::vector<ImportLoss> m_warnings;
    std::size_t m_triangles = 0;
};

} // namespace hoophole
