#include "platform/file_names.h"

#include <QDir>
#include <QRegularExpression>

namespace hoophole {
namespace {

/// There may be several, since folders can differ only in case too.
QStringList existingSpellingsOf(const QString& path) {
    const QFileInfo file(path);
    if (file.exists()) {
        return {path};
    }
    QStringList spellings;
    if (file.fileName().isEmpty() || file.path() == path) {
        return spellings;
    }
    const QString wanted = foldedName(file.fileName());
    for (const QDir folder : existingSpellingsOf(file.path())) {
        if (folder.exists(file.fileName())) {
            spellings.append(folder.filePath(file.fileName()));
            continue;
        }
        for (const QString& name : folder.entryList(QDir::AllEntries | QDir::Hidden, QDir::Unsorted)) {
            if (foldedName(name) == wanted) {
                spellings.append(folder.filePath(name));
            }
        }
    }
    return spellings;
}

} // namespace

QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool isDeviceName(const QString& name) {
    static const QRegularExpression device(R"(\A(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|\z))",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(device);
}

bool windowsForbids(const QString& name) {
    static const QRegularExpression forbidden(R"([\x00-\x1F/\\:*?"<>|]|[. ]\z)");
    return name.contains(forbidden) || isDeviceName(name);
}

QString windowsRootOf(const QString& path) {
    static const QRegularExpression root(R"(\A([A-Za-z]:|//[^/]+/[^/]+)(?=/|\z))");
    return root.match(path).captured();
}

QString inAnyCase(const QString& path) {
    const QStringList spellings = existingSpellingsOf(path);
    return spellings.size() == 1 ? spellings.front() : path;
}

} // namespace hoophole
