#include "editor/common/dialogs.h"

#include "editor/common/language.h"
#include "files/models/model_files.h"

#include <QFileInfo>
#include <QMessageBox>

HOOPHOLE_TEXT_CONTEXT(Editor)

namespace hoophole {
namespace {

/// One to a line, and no more than a dialog has room for.
QString shortList(const QStringList& items) {
    constexpr int mostListed = 8;
    return items.mid(0, mostListed).join('\n') + (items.size() > mostListed ? "\n..." : "");
}

} // namespace

QString filterFor(FileKind kind) {
    return translated(kind == FileKind::Model ? say("Models") : say("Pictures")) +
           QString(" (*.%1);;").arg(suffixesOf(kind).join(" *.")) + translated(say("All files (*)"));
}

bool mayReplace(QWidget* window, const QString& title, const QStringList& paths) {
    QStringList names;
    for (const QString& path : paths) {
        if (const QFileInfo file(path); file.exists()) {
            names.append(file.fileName());
        }
    }
    if (names.empty()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, title, translated(say("Replace these files?")) + "\n\n" + shortList(names),
                    QMessageBox::Yes | QMessageBox::No, window);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

void showErrors(QWidget* window, const QString& title, std::span<const Error> errors) {
    QStringList lines;
    for (const Error& error : errors) {
        lines.append(translated(error));
    }
    if (!lines.empty()) {
        QMessageBox box(QMessageBox::Warning, title, shortList(lines), QMessageBox::Ok, window);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

bool succeeded(QWidget* window, const QString& title, const Result<>& result) {
    if (!result) {
        showErrors(window, title, std::span(&result.error(), 1));
    }
    return result.has_value();
}

} // namespace hoophole
