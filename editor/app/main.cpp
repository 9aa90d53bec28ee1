#include "editor/app/main_window.h"
#include "editor/common/language.h"
#include "editor/common/theme.h"
#include "files/file_io.h"
#include "platform/application.h"
#include "platform/console.h"
#include "platform/system.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QOpenGLContext>
#include <QStatusBar>
#include <QTextDocument>

#include <iostream>

namespace {

constexpr int exitFailed = 1;
constexpr int exitWrongCall = 2;

using hoophole::MainWindow;

/// In the console that started the program, or else in a dialog.
void answer(std::ostream& stream, const QString& text) {
    if (hoophole::reachConsole()) {
        stream << text.toStdString() << std::flush;
    } else {
        QMessageBox::information(nullptr, {}, Qt::convertFromPlainText(text));
    }
}

void refuseToStart(const QString& cause) {
    if (hoophole::reachConsole()) {
        std::cerr << "hoophole: " << cause.toStdString() << '\n';
    }
    if (QApplication::platformName() != "offscreen") {
        QMessageBox::critical(nullptr, MainWindow::tr("Cannot start"), cause);
    }
}

void askForOpenGl() {
    refuseToStart(MainWindow::tr("The editor needs OpenGL 3.3, which this computer does not offer. Install the current "
                                 "driver of its graphics card. In a virtual machine or a remote session, turn on 3D "
                                 "acceleration. hoophole-cli needs OpenGL only to render."));
}

/// Where X11 has no fitting driver Qt aborts, so the program answers from Qt's last message.
bool hasOpenGl() {
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg) {
                askForOpenGl();
                std::_Exit(exitFailed);
            }
        });
    QOpenGLContext context;
    const bool exists = context.create();
    qInstallMessageHandler(usual);
    return exists && !context.isOpenGLES() && context.format().version() >= qMakePair(3, 3);
}

} // namespace

int main(int argc, char** argv) {
    hoophole::prepareStandardStreams();
    const bool canShow = hoophole::hasDisplay();
    if (!canShow) { // Qt would abort; this way --help and --version still answer.
        hoophole::useNoDisplay();
    }
    MainWindow::prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("hoophole");
    QApplication::setApplicationName("hoophole");
    QApplication::setApplicationDisplayName("Hoophole");
    QApplication::setDesktopFileName("hoophole");
    QApplication::setApplicationVersion(HOOPHOLE_VERSION);
    hoophole::useLanguage(hoophole::Preferences::language());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("Scene editor for basketball hoops and holes that swallow things."));
    parser.addPositionalArgument("FILE", MainWindow::tr("A scene, a parameter file, or a .glb or .gltf of ours."),
                                 "[FILE]");
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        answer(std::cerr, parser.errorText() + '\n' + parser.helpText());
        return exitWrongCall;
    }
    if (parser.isSet(help) || parser.isSet(version)) { // Qt's own answer would miss a Windows console.
        answer(std::cout, parser.isSet(version) ? "hoophole " HOOPHOLE_VERSION "\n" : parser.helpText());
        return 0;
    }
    parser.process(application);

    hoophole::applyTheme(hoophole::Preferences::isLight());
    if (!canShow) {
        refuseToStart(MainWindow::tr("The editor needs a display with OpenGL 3.3. hoophole-cli works without one."));
        return exitFailed;
    }
    if (!hasOpenGl()) {
        askForOpenGl();
        return exitFailed;
    }
    MainWindow window;
    window.show();
    const bool restored = window.offerRecovery();
    if (const QString file = parser.positionalArguments().value(0); !file.isEmpty() && !restored) {
        window.open(file);
    } else if (!file.isEmpty() && !hoophole::isSameFile(file, window.document().path())) {
        window.statusBar()->showMessage(
            MainWindow::tr("%1 was not opened, so that you can save the restored scene first.").arg(file));
    }
    return QApplication::exec();
}
