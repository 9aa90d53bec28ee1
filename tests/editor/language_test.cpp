#include "core/scene/export_settings.h"
#include "editor/common/language.h"
#include "exporters/scene_file.h"
#include "tests/editor/window_driver.h"
#include "tests/support/programs.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>

#include <clocale>
#include <set>

namespace hoophole::test {
namespace {

QStringList matchesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        found.append(match.captured(1));
    }
    return found;
}

/// What is given to tr(), fail() or say(), and the core's whole sentences.
void addSourceTexts(const QString& path, std::set<QString>& texts) {
    const QString literal = "\"((?:[^\"\\\\\\n]|\\\\.)*)\"";
    const QString code = QString::fromStdString(bytesOf(path)).remove(QRegularExpression("\"\\n\\s*\""));
    QStringList found = matchesIn(code, "\\b(?:tr|fail|say)\\(\\s*" + literal);
    if (path.contains("/../core/")) {
        found += matchesIn(code, literal).filter(QRegularExpression("^[A-Z].* .*\\.$"));
    }
    for (QString& text : found) {
        texts.insert(text.replace("\\\"", "\"").replace("\\n", "\n"));
    }
}

std::set<QString> everyText() {
    std::set<QString> texts;
    const auto addSpecs = [&](const ParamSpecs& specs) {
        for (const ParamSpec& spec : specs) {
            texts.insert({spec.label, spec.help, spec.group});
            for (const std::string_view choice : spec.choices) {
                texts.insert(QString::fromUtf8(choice));
            }
        }
    };
    for (const ObjectType* type : catalogue()) {
        texts.insert({type->label, type->help});
        addSpecs(type->specs);
        for (const ParamPreset& preset : type->presets) {
            texts.insert({preset.label, preset.help});
        }
    }
    for (const ParamSpecs* specs : {&placementSpecs(), &worldSpecs(), &exportSpecs()}) {
        addSpecs(*specs);
    }
    for (const QString folder : {"core", "exporters", "viewport", "editor"}) {
        for (QDirIterator files(HOOPHOLE_TESTS_DIR "/../" + folder, {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            if (!files.next().contains("/editor/cli/")) {
                addSourceTexts(files.filePath(), texts);
            }
        }
    }
    texts.erase(QString());
    return texts;
}

QStringList placeholdersOf(const QString& text) {
    QStringList found = matchesIn(text, "(%\\d|[{}]\\d*)");
    found.sort();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void everyTextIsTranslatedAndNoneIsLeftOver() {
        const std::set<QString> texts = everyText();
        QVERIFY(texts.size() > 400);
        for (const QString code : {"de", "es", "zh_CN"}) {
            QTranslator translator;
            QVERIFY(translator.load(":/i18n/hoophole_" + code));
            int faults = 0;
            for (const QString& text : texts) {
                const QString translation = translator.translate("Hoophole", text.toUtf8());
                if (translation.isEmpty() || placeholdersOf(translation) != placeholdersOf(text)) {
                    qInfo().noquote() << code << "lacks:" << text;
                    ++faults;
                }
            }
            QCOMPARE(faults, 0);
            const QString file =
                QString::fromStdString(bytesOf(HOOPHOLE_TESTS_DIR "/../translations/hoophole_" + code + ".ts"));
            QCOMPARE(file.count("<source>"), std::ssize(texts));
        }
    }

    void aLanguageIsChosenByItsCodeAndOtherwiseIsEnglish() {
        for (const auto& [code, word] : {std::pair("de-AT", "Korb"),
                                         {"es_MX", "Canasta"},
                                         {"zh-Hans-CN", "篮架"},
                                         {"C", "Hoop"},
                                         {"fr", "Hoop"}}) {
            useLanguage(code);
            QCOMPARE(translated("Hoop"), word);
            QVERIFY(QString(word) != "Hoop" || qApp->findChildren<QTranslator*>().isEmpty());
        }
    }

    void theWindowSpeaksItAndFilesDoNot() {
        useLanguage("de");
        WindowDriver ui;
        ui.select("Hoop");
        QCOMPARE(ui.find<QAction>("save")->text(), "&Speichern");
        QCOMPARE(ui.find<QWidget>("netDepth")->accessibleName(), "Tiefe");
        ui.type("rimRadius", "-4");
        QVERIFY(std::ranges::any_of(ui.window.findChildren<QLabel*>("complaint"),
                                    [](const QLabel* line) { return line->text().contains("außerhalb"); }));
        ui.find<QAction>("hole")->trigger();
        QVERIFY(ui.scene().objects().back().name.starts_with("Hole"));
        useLanguage("en");
    }

    void aLocaleWithDecimalCommasChangesNoFile() {
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", folder.filePath("de_DE.UTF-8")}), 0);
        qputenv("LOCPATH", folder.path().toUtf8());
        for (const QString suffix : {"gltf", "obj", "dae", "ply"}) {
            std::set<std::string> results;
            for (const char* locale : {"C.UTF-8", "de_DE.UTF-8"}) {
                QVERIFY(std::setlocale(LC_ALL, locale) != nullptr); // As Qt does when it starts.
                QLocale::setDefault(QLocale(locale));
                useLanguage(QString(locale).left(2));
                Scene scene = must(loadScene(scenePath("hoop-and-hole")));
                const ObjectId hoop = must(scene.idOf("Hoop"));
                must(scene.set(hoop, "rimRadius", must(must(scene.spec(hoop, "rimRadius"))->parse("0.5/2"))));
                const QString path = folder.filePath("out." + suffix);
                must(exportTo(scene, path));
                const QString model =
                    QString::fromStdString(bytesOf(path)).remove(QRegularExpression("<(created|modified)>.*"));
                results.insert(model.toStdString() + bytesOf(folder.filePath("out.params.json")));
            }
            QVERIFY2(results.size() == 1, qPrintable(suffix));
        }
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::LanguageTest)
#include "language_test.moc"
