#include "files/file_io.h"
#include "files/scene/scene_schema.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <fmt/format.h>

namespace hoophole::test {
namespace {

std::string sectionFor(const char* title, const char* help, const ParamSpecs& specs) {
    std::string text = fmt::format(
        "\n## {}\n\n{}\n\n| Key | Default | Unit | Allowed | Meaning |\n|---|---|---|---|---|\n", title, help);
    for (const ParamSpec& spec : specs) {
        text += fmt::format("| `{}` | {} | {} | {} | {} |\n", spec.key, toText(spec.defaultValue), symbolOf(spec.unit),
                            allowedText(spec), spec.help.english);
    }
    return text;
}

void expectCurrent(const QString& name, const std::string& text) {
    const QString path = HOOPHOLE_TESTS_DIR "/../docs/" + name;
    if (qEnvironmentVariableIsSet("UPDATE_REFERENCE")) {
        must(writeFile({path, text}));
    }
    QVERIFY2(bytesOf(path) == text, "run UPDATE_REFERENCE=1 scripts/test -R reference");
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void theParameterReferenceIsCurrent() {
        std::string page = "# Parameters\n\nColours are sRGB. The range of a vector or colour bounds each of its three "
                           "numbers. This page is generated from the parameter\ntables, by "
                           "`UPDATE_REFERENCE=1 scripts/test -R reference`.\n";
        page += sectionFor("Every object", "Grounds, holes, cities and courts stay level: they turn about Y only.",
                           placementSpecs());
        for (const ObjectType* type : catalogue()) {
            page += sectionFor(type->key, type->help.english, type->specs);
        }
        page += sectionFor("world", worldHelp().english, worldSpecs());

        expectCurrent("parameters.md", page);
    }

    void theSchemaIsCurrent() { expectCurrent("scene.schema.json", formatJson(sceneSchema())); }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::ReferenceTest)
#include "reference_test.moc"
