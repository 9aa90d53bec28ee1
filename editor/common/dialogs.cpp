#include "editor/common/dialogs.h"

#include "editor/common/language.h"
#include "files/models/model_files.h"

#include <QMessageBox>

HOOPHOLE_TEXT_CONTEXT(Editor)

namespace hoophole {

QString filterFor(FileKind kind) {
    return translated(kind == FileKind::Model ? say("Models") : say("Pictures")) +
           QString(" (*.%1);;").arg(suffixesOf(kind).join(" *.")) + translated(say("All files (*)"));
}

bool succeeded(QWidget* window, const QString& title, const Result<>& result) {
    if (!result) {
        QMessageBox box(QMessageBox::Warning, title, translated(result.error()), QMessageBox::Ok, window);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return result.has_value();
}

} // namespace hoophole
