#include "editor/commands/picture_commands.h"

#include "editor/common/actions.h"
#include "editor/common/dialogs.h"
#include "files/file_io.h"
#include "files/picture_files.h"
#include "files/png.h"
#include "viewport/viewport_widget.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QMenu>
#include <QProgressDialog>
#include <QSpinBox>

namespace hoophole {
namespace {

class PictureDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    PictureDialog(ViewportWidget& viewport, bool isTurntable) : QDialog(viewport.window()), m_viewport(viewport) {
        setObjectName("pictureDialog");
        setWindowTitle(isTurntable ? tr("Save Turntable") : tr("Save Picture"));
        auto* form = new QFormLayout(this);
        const auto addNumber = [&](const char* name, const QString& label, int least, int most, int value) {
            auto* field = new QSpinBox(this);
            field->setObjectName(name);
            field->setRange(least, most);
            field->setValue(value);
            form->addRow(label, field);
            return field;
        };
        const QSize size = viewport.size() * (isTurntable ? 1 : 2) / 2 * 2; // Video wants even sides.
        m_width = addNumber("width", tr("&Width"), 1, largestSnapshot, size.width());
        m_height = addNumber("height", tr("&Height"), 1, largestSnapshot, size.height());
        m_frames = isTurntable ? addNumber("frames", tr("&Frames"), 2, mostTurntableFrames, 60) : nullptr;
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel, this);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form->addRow(buttons);
    }

    void run(const QString& stem) {
        if (exec() != Accepted) {
            return;
        }
        QString path =
            QFileDialog::getSaveFileName(parentWidget(), windowTitle(), stem + ".png", tr("PNG pictures (*.png)"),
                                         nullptr, QFileDialog::DontConfirmOverwrite);
        if (path.isEmpty()) {
            return;
        }
        path += checkPictureName(path) ? "" : ".png";
        QStringList paths;
        for (int number = 0; number < (m_frames != nullptr ? m_frames->value() : 1); ++number) {
            paths.append(m_frames != nullptr ? turntablePath(path, number) : path);
        }
        if (mayReplace(parentWidget(), windowTitle(), paths)) {
            succeeded(parentWidget(), windowTitle(), save(paths));
        }
    }

private:
    Result<> save(const QStringList& paths) {
        const auto count = static_cast<int>(paths.size());
        QProgressDialog progress(parentWidget());
        progress.setLabelText(tr("Drawing..."));
        progress.setMaximum(count);
        progress.setWindowModality(Qt::WindowModal);
        progress.setMinimumDuration(300);
        const Result<> saved =
            m_viewport.takePictures({m_width->value(), m_height->value()}, count, [&](const Image& image, int number) {
                progress.setValue(number);
                return progress.wasCanceled() ? Failure(Error()) : writeFile({paths[number], encodePng(image)});
            });
        return progress.wasCanceled() ? Result<>() : saved;
    }

    ViewportWidget& m_viewport;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_frames;
};

} // namespace

void addPictureCommands(Document& document, ViewportWidget& viewport, QMenu* menu) {
    menu->addAction(makeAction(viewport.window(), "savePicture", ViewportWidget::tr("Save Pictur&e..."), Qt::Key_F12,
                               [&] { PictureDialog(viewport, false).run(document.stem()); }));
    menu->addAction(makeAction(viewport.window(), "saveTurntable", ViewportWidget::tr("Save T&urntable..."),
                               QKeySequence("Ctrl+F12"), [&] { PictureDialog(viewport, true).run(document.stem()); }));
}

} // namespace hoophole
