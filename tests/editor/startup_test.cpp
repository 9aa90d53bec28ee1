#include "tests/support/checks.h"
#include "tests/support/host.h"

namespace hoophole::test {

class StartupTest : public QObject {
    Q_OBJECT

private slots:
    void withoutOpenGlTheEditorSaysWhatItNeeds_data() {
        QTest::addColumn<QStringList>("setting");
        const QString display = "DISPLAY=" + qEnvironmentVariable("DISPLAY");
        QTest::newRow("an old driver") << QStringList{display, "MESA_GL_VERSION_OVERRIDE=2.1"};
        QTest::newRow("no driver") << QStringList{display, "LIBGL_DRIVERS_PATH=/none", "GALLIUM_DRIVER=none"};
        QTest::newRow("no plug-in") << QStringList{display, "QT_XCB_GL_INTEGRATION=none"};
    }

    void withoutOpenGlTheEditorSaysWhatItNeeds() {
        QFETCH(const QStringList, setting);
        const Finished run =
            runUntilItWaits(setting + QStringList{"LC_ALL=C.UTF-8", "XDG_CONFIG_HOME=/none", "hoophole"}, "hoophole:");
        CHECK_MENTIONS(run.err, "The editor needs OpenGL 3.3");
        QCOMPARE(run.status, 0);
    }

    void theVersionAndTheHelpAreOnStandardOutput() {
        QCOMPARE(runProgram("hoophole", {"--version"}).out, "hoophole" + cli({"--version"}).out.substr(12));
        CHECK_MENTIONS(runProgram("hoophole", {"--help"}).out, "[FILE]");
        QCOMPARE(runProgram("hoophole", {"--loud"}).status, 2);
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::StartupTest)
#include "startup_test.moc"
