#pragma once

#include "files/file_io.h"

#include <QStringList>

namespace hoophole {

/// An export that has been made and not yet written.
struct ExportProduct {
    std::vector<OutputFile> files; ///< The model first.
    std::vector<Error> warnings;
    std::size_t triangles = 0; ///< That an engine draws.
    std::size_t joints = 0;
    std::size_t materials = 0;

    [[nodiscard]] QStringList paths() const {
        QStringList all;
        for (const OutputFile& file : files) {
            all.append(file.path);
        }
        return all;
    }
};

} // namespace hoophole
