#pragma once

#include "files/models/reader/model_assembly.h"

#include <assimp/IOSystem.hpp>

namespace hoophole {

/// Opens files for Assimp. It notes each one, and rewrites the valid text that Assimp would misread.
class AssimpFiles final : public Assimp::IOSystem {
public:
    /// An OBJ's material library.
    struct Library {
        QString folder;      ///< Its textures are relative to this.
        bool isSrgb = false; ///< MTL leaves that open. Hoophole writes sRGB colours, and Blender linear ones.
    };

    explicit AssimpFiles(ModelAssembly& assembly) : m_assembly(assembly) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override;
    bool Exists(const char* path) const override;
    void Close(Assimp::IOStream* stream) override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }

    /// Empty unless the model names a material library, and none was found.
    [[nodiscard]] QString missingLibrary() const { return m_hasMaterials ? QString() : m_firstLibrary; }
    /// The one that defines this material. It has no folder if there is none.
    [[nodiscard]] Library libraryOfMaterial(const QString& name) const { return m_libraries.value(name); }

private:
    Assimp::IOStream* openLibrary(const QString& path);

    ModelAssembly& m_assembly;
    std::map<QString, QByteArray> m_texts; // Assimp opens a file several times, and its streams do not own them.
    QHash<QString, Library> m_libraries;   // By material.
    QString m_firstLibrary;
    bool m_hasMaterials = false;
};

} // namespace hoophole
