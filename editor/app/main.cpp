#include "editor/app/main_window.h"
#include "editor/common/language.h"
#include "editor/common/theme.h"
#include "files/file_io.h"
#include "platform/application.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QOpenGLContext>
#include <QStatusBar>

#include <iostream>

namespace {

constexpr int exitFailed = 1;
constexpr int exitWrongCall = 2;

bool hasOpenGl() {
    QOpenGLContext context;
    return context.create() && context.format().version() >= qMakePair(3, 3);
}

} // namespace

int main(int argc, char** argv) {
    const bool canShow = hoophole::hasDisplay();
    if (!canShow) { // Qt would abort; this way --help and --version still answer.
        hoophole::useNoDisplay();
    }
    hoophole::MainWindow::prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("hoophole");
    QApplication::setApplicationName("hoophole");
    QApplication::setApplicationDisplayName("Hoophole");
    QApplication::setDesktopFileName("hoophole");
    QApplication::setApplicationVersion(HOOPHOLE_VERSION);
    hoophole::useLanguage(hoophole::Preferences::language());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        hoophole::MainWindow::tr("Scene editor for basketball hoops and holes that swallow things."));
    parser.addPositionalArgument(
        "FILE", hoophole::MainWindow::tr("A scene, a parameter file, or a .glb or .gltf of ours."), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        std::cerr << parser.errorText().toStdString() << '\n' << parser.helpText().toStdString();
        return exitWrongCall;
    }
    parser.process(application);

    hoophole::applyTheme(hoophole::Preferences::isLight());
    if (!canShow || !hasOpenGl()) {
        const QString cause =
            hoophole::MainWindow::tr("The editor needs a display with OpenGL 3.3. hoophole-cli works without one.");
        std::cerr << "hoophole: " << cause.toStdString() << '\n';
        if (QApplication::platformName() != "offscreen") {
            QMessageBox::critical(nullptr, hoophole::MainWindow::tr("Cannot start"), cause);
        }
        return exitFailed;
    }
    hoophole::MainWindow window;
    window.show();
    const bool restored = window.offerRecovery();
    if (const QString file = parser.positionalArguments().value(0); !file.isEmpty() && !restored) {
        window.open(file);
    } else if (!file.isEmpty() && !hoophole::isSameFile(file, window.document().path())) {
        window.statusBar()->showMessage(
            hoophole::MainWindow::tr("%1 was not opened, so that you can save the restored scene first.").arg(file));
    }
    return QApplication::exec();
}
