#include "files/json_text.h"
#include "files/world/json_scan.h"
#include "tests/support/checks.h"

#include <random>

namespace hoophole::test {
namespace {

/// Its texts are full of what JSON is built from.
Json randomJson(std::mt19937& random, int depth) { // NOLINT(misc-no-recursion): to a depth of four.
    constexpr std::array texts{"a", "b", "0", "\"a\":", "}],", "\\", "[{\\\"", ""};
    const auto kind = depth == 0 ? 0 : random() % (depth < 4 ? 5 : 2) + (depth < 4 ? 0 : 3);
    if (kind >= 3) {
        return kind == 3 ? Json(texts[random() % texts.size()]) : Json(random() % 100);
    }
    Json json = kind == 2 ? Json::array() : Json::object();
    for (auto count = random() % 9; count > 0; --count) {
        (kind == 2 ? json[json.size()] : json[texts[random() % texts.size()]]) = randomJson(random, depth + 1);
    }
    return json;
}

} // namespace

class JsonScanTest : public QObject {
    Q_OBJECT

private slots:
    void itFindsWhatAParserFinds() {
        std::mt19937 random(1);
        int found = 0;
        for (int trial = 0; trial < 500; ++trial) {
            const Json json = randomJson(random, 0);
            const std::string text = json.dump(trial % 2 == 0 ? -1 : 2);
            const std::string_view value = must(jsonValueAt(text, {"a", "0", "b"}));
            const Json::json_pointer pointer("/a/0/b");
            QCOMPARE(!value.empty(), json.contains(pointer));
            QVERIFY(value.empty() || Json::parse(value) == json[pointer]);
            found += value.empty() ? 0 : 1;
            QVERIFY(!jsonValueAt(text.substr(0, random() % text.size()), {"a"}));
        }
        CHECK_AT_LEAST(found, 10);
    }

    void itTakesAByteOrderMarkAndPaddingAndNothingElseAroundTheObject() {
        using namespace std::string_view_literals;
        QVERIFY(jsonValueAt("\xEF\xBB\xBF {\r\n\"a\" : 1 }\0\0"sv, {"a"}) == "1");
        for (const std::string_view text : {R"({"a":1}{})"sv, "[1]"sv, "{\"a\":1,\0\0\0}"sv, ""sv}) {
            QVERIFY(!jsonValueAt(text, {"a"}));
        }
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::JsonScanTest)
#include "json_scan_test.moc"
