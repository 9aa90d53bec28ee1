#pragma once

#include "exporters/engines/godot_kit.h"
#include "files/file_io.h"
#include "files/models/model_files.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTemporaryDir>

namespace hoophole::test {

/// A project with today's add-on installed.
struct GodotProject {
    GodotProject() { update(); }

    /// Returns the warnings.
    std::string update(const KitOptions& options = {}) {
        std::string text;
        for (const Error& warning : must(installGodotKit(folder.path(), options, models)).warnings) {
            text += warning.text() + '\n';
        }
        return text;
    }

    void write(const QString& name, const std::string& bytes) const {
        addOn.mkpath(QFileInfo(name).path());
        must(writeFile({addOn.filePath(name), bytes}));
    }

    [[nodiscard]] std::string read(const QString& name) const { return bytesOf(addOn.filePath(name)); }

    /// As if the installed release had shipped this file, which today's lacks or has with other bytes.
    void pretendShipped(const QString& name, const std::string& bytes) const {
        write(name, bytes);
        const QByteArray checksum = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
        write("installed-files.txt", read("installed-files.txt") + (checksum + "  " + name + '\n').toStdString());
    }

    [[nodiscard]] QStringList files(const QString& pattern = "*") const {
        QStringList names;
        for (QDirIterator file(addOn.path(), {pattern}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();) {
            names.append(addOn.relativeFilePath(file.next()));
        }
        names.sort();
        return names;
    }

    QTemporaryDir folder;
    QDir addOn{folder.filePath("addons/hoophole")};
    ModelFiles models;
};

} // namespace hoophole::test
