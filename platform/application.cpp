#include "platform/application.h"

#include "platform/system.h"

#include <QGuiApplication>
#include <clocale>

namespace hoophole {

void useNoDisplay() {
    qputenv("QT_QPA_PLATFORM", windowlessQtPlatform());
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
