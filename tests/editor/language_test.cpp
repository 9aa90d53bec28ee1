#include "core/document/export_settings.h"
#include "editor/common/language.h"
#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTranslator>

#include <QXmlStreamReader>
#include <clocale>
#include <set>

namespace hoophole::test {
namespace {

/// Translations by context and source text.
using Translations = std::map<std::pair<QString, QString>, QString>;

Translations translationsIn(const QString& path) {
    QXmlStreamReader xml(QByteArray::fromStdString(bytesOf(path)));
    Translations found;
    QString context;
    QString source;
    while (!xml.atEnd()) {
        const QStringView element = xml.readNext() == QXmlStreamReader::StartElement ? xml.name() : QStringView();
        if (element == u"name" || element == u"source") {
            QString& text = element == u"name" ? context : source;
            text = xml.readElementText();
        } else if (element == u"translation") {
            const bool finished = !xml.attributes().hasAttribute("type");
            found[{context, source}] = finished ? xml.readElementText() : QString();
        }
    }
    return found;
}

QStringList placeholdersOf(const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(%\d|[{}]\d*)").globalMatch(text)) {
        found.append(match.captured());
    }
    found.sort();
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void everyTextThatLupdateFindsIsTranslatedAndNoneIsLeftOver() {
        const QTemporaryDir folder;
        const QDir committed(HOOPHOLE_TESTS_DIR "/../translations");
        const QStringList names = committed.entryList({"*.ts"});
        QCOMPARE(names.size(), languages().size() - 1);
        for (const QString& name : names) {
            QVERIFY(QFile::copy(committed.filePath(name), folder.filePath(name)));
        }
        QProcess update;
        qputenv("LUPDATE", HOOPHOLE_LUPDATE);
        update.start(HOOPHOLE_TESTS_DIR "/../scripts/update-translations", {folder.path()});
        QVERIFY(update.waitForFinished(120000));
        QCOMPARE(update.readAllStandardError(), ""); // A warning means a text whose context differs at run time.
        QCOMPARE(update.exitCode(), 0);
        for (const QString& name : names) {
            const Translations found = translationsIn(folder.filePath(name));
            QVERIFY(found.size() > 400);
            for (const auto& [key, translation] : found) {
                QVERIFY2(!translation.isEmpty() && placeholdersOf(translation) == placeholdersOf(key.second),
                         qPrintable(name + " lacks " + key.first + ": " + key.second));
            }
            QVERIFY2(found == translationsIn(committed.filePath(name)), "run scripts/update-translations");
        }
    }

    void theCoresTextHasTheContextThatLupdateGaveIt() {
        const Translations known = translationsIn(HOOPHOLE_TESTS_DIR "/../translations/hoophole_de.ts");
        std::vector<Phrase> phrases{worldHelp()};
        std::vector<const ParamSpecs*> tables{&placementSpecs(), &worldSpecs(), &exportSpecs()};
        for (const ObjectType* type : catalogue()) {
            tables.push_back(&type->specs);
            phrases.insert(phrases.end(), {type->label, type->help});
            for (const ParamPreset& preset : type->presets) {
                phrases.insert(phrases.end(), {preset.label, preset.help});
            }
        }
        for (const ParamSpecs* specs : tables) {
            for (const ParamSpec& spec : *specs) {
                phrases.insert(phrases.end(), {spec.label, spec.help, spec.group});
                phrases.insert(phrases.end(), spec.choices.begin(), spec.choices.end());
            }
        }
        for (const Phrase& phrase : phrases) {
            QVERIFY2(known.contains({phrase.context, phrase.english}), phrase.english);
        }
    }

    void aLanguageIsChosenByItsCodeAndOtherwiseIsEnglish() {
        for (const auto& [code, word] : {std::pair("de-AT", "Korb"),
                                         {"es_MX", "Canasta"},
                                         {"zh-Hans-CN", "篮架"},
                                         {"C", "Hoop"},
                                         {"fr", "Hoop"}}) {
            useLanguage(code);
            QCOMPARE(translated(must(findType("hoop"))->label), word);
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
        QCOMPARE(ui.find<QLineEdit>("netDepth")->text(), "0,45 m");
        ui.type("netDepth", "1,200");
        QVERIFY(ui.value("Hoop", "netDepth") == ParamValue(1.2));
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
