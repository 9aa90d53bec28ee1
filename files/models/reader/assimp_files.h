#pragma once

#include "files/models/reader/model_assembly.h"

#include <assimp/DefaultIOSystem.h>

namespace hoophole {

/// Opens files for Assimp. It notes each one, and rewrites the valid text that Assimp would misread.
class AssimpFiles final : public Assimp::DefaultIOSystem {
public:
    explicit AssimpFiles(ModelAssembly& assembly) : m_assembly(assembly) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override;
    bool Exists(const char* path) const override;

    /// Empty unless the model names a material library, and none was found.
    [[nodiscard]] QString missingLibrary() const { return m_hasMaterials ? QString() : m_firstLibrary; }
    /// The folder of the material library that defines this material, which its textures are relative to. Empty if
    /// there is none.
    [[nodiscard]] QString folderOfMaterial(const QString& name) const { return m_materialFolders.value(name); }

private:
    Assimp::IOStream* openLibrary(const QString& path);

    ModelAssembly& m_assembly;
    std::map<QString, QByteArray> m_texts; // Assimp opens a file several times, and its streams do not own them.
    QHash<QString, QString> m_materialFolders;
    QString m_firstLibrary;
    bool m_hasMaterials = false;
};

} // namespace hoophole
