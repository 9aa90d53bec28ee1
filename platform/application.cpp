#include "platform/application.h"

#include <QGuiApplication>
#include <clocale>

namespace hoophole {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void useNoDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
}

void keepNumbersPortable() {
    std::setlocale(LC_NUMERIC, "C");
}

std::unique_ptr<QCoreApplication> startWindowlessQt(Fonts fonts) {
    static int argumentCount = 0; // Qt keeps a reference to it.
    useNoDisplay();
    std::unique_ptr<QCoreApplication> application = fonts == Fonts::Needed
                                                        ? std::make_unique<QGuiApplication>(argumentCount, nullptr)
                                                        : std::make_unique<QCoreApplication>(argumentCount, nullptr);
    keepNumbersPortable();
    return application;
}

} // namespace hoophole
