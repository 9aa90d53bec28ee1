#include "tests/support/checks.h"

namespace hoophole::test {

class ParamsTest : public QObject {
    Q_OBJECT

private slots:
    void readsQuantitiesAsPeopleTypeThem() {
        const std::vector<std::pair<const char*, double>> lengths{{"9in", 0.2286},  {"45 cm", 0.45},   {"10FT", 3.048},
                                                                  {"0.46/2", 0.23}, {"0,23", 0.23},    {"0,125", 0.125},
                                                                  {"1e-3m", 0.001}, {"-3 mm", -0.003}, {"(1+2)*2m", 6}};
        for (const auto& [text, metres] : lengths) {
            CHECK_NEAR(must(parseQuantity(text, Unit::Metres)), metres, 1e-16);
        }
        const std::vector<std::pair<const char*, double>> sums{
            {"5ft 9in", 69},    {"-5' 9\"", -69},      {"10ft - 5ft 9in", 51},
            {"2*5ft 9in", 138}, {"5ft 9in/2", 34.5},   {"1ft 2in 1/2in", 14.5},
            {"1/2ft 3in", 9},   {"-(1+2)ft 1in", -37}, {"-1in + 1ft 1in", 12}};
        for (const auto& [text, inches] : sums) {
            CHECK_NEAR(must(parseQuantity(text, Unit::Metres)), inches * 0.0254, 1e-15);
        }
        CHECK_NEAR(must(parseQuantity("600 g", Unit::Kilograms)), 0.6, 0);
        CHECK_NEAR(must(parseQuantity("36 km/h", Unit::MetresPerSecond)), 10, 0);
    }

    void refusesWhatIsNotAQuantity() {
        for (const char* text :
             {"", "abc", "3kg", "1/0", "1 2", "nan", "1,2,3", "2m m", "6'2", "1m 50", "5ft 9 + 2in"}) {
            CHECK_MENTIONS(errorOf(parseQuantity(text, Unit::Metres)), "is not a number");
        }
        CHECK_MENTIONS(errorOf(parseQuantity("1,500", Unit::Metres)), "decimals or thousands");
    }

    void everyRowIsCompleteAndAcceptsItsDefault() {
        std::vector<const ParamSpecs*> tables{&worldSpecs(), &placementSpecs(), &exportSpecs()};
        for (const ObjectType* type : catalogue()) {
            tables.push_back(&type->specs);
        }
        for (const ParamSpecs* specs : tables) {
            for (const ParamSpec& spec : *specs) {
                QVERIFY2(QString(spec.help).endsWith('.') && *spec.label != 0 && *spec.group != 0, spec.key);
                QVERIFY2(must(spec.parse(toText(spec.defaultValue))) == spec.defaultValue, spec.key);
                QVERIFY2(&specs->at(must(findParam(*specs, spec.key))) == &spec, spec.key);
            }
        }
    }

    void assignsByNameAndKey() {
        Scene scene;
        const ObjectId hoop = addObject(scene, "hoop", "Left.Hoop=1");
        must(scene.assign("Left.Hoop=1.rimRadius=9in"));
        must(scene.assign("Left.Hoop=1.logo=v=2/a.b=c.png"));
        QVERIFY(scene.paths() == std::set<std::string>{"v=2/a.b=c.png"});
        must(scene.assign("Left.Hoop=1.position=3,0,2"));
        must(scene.assign("Left.Hoop=1.rimcolor=#FF0033"));
        must(scene.assign("world.gravity=25"));
        const auto value = [&](const char* key) { return scene.value(hoop, *must(scene.spec(hoop, key))); };
        QVERIFY(value("rimRadius") == ParamValue(0.2286));
        QVERIFY(value("position") == ParamValue(Vec3(3, 0, 2)));
        QVERIFY(value("rimColor") == ParamValue(Color{1, 0, 0.2}));
        QCOMPARE(readWorld(scene.world()).gravity, 25.0);
    }

    void aRefusedChangeNamesItsPlaceAndChangesNothing() {
        Scene scene;
        addObject(scene, "hoop", "Hoop");
        const ObjectId hole = addObject(scene, "hole", "Hole");
        const Scene before = scene;
        CHECK_MENTIONS(errorOf(scene.assign("Hoop.rimRadius=-1")), "Hoop.rimRadius: -1 is out of range");
        CHECK_MENTIONS(errorOf(scene.assign("Hoop.netRows=2.5")), "Hoop.netRows: 2.5 is not a whole number");
        CHECK_MENTIONS(errorOf(scene.assign("Hoop.rimRaduis=1")), "did you mean \"rimRadius\"");
        CHECK_MENTIONS(errorOf(scene.assign("Hop.rimRadius=1")), "did you mean \"Hoop\"");
        CHECK_MENTIONS(errorOf(scene.assign("Hole.rotation=10,0,0")), "Hole.rotation: a hole stays level");
        CHECK_MENTIONS(errorOf(scene.assign("Hoop.position=1,2")), "not three numbers");
        CHECK_MENTIONS(errorOf(scene.assign("rimRadius=0.3")), "Object.key=value");
        CHECK_MENTIONS(errorOf(scene.rename(hole, "Hoop")), "already named");
        CHECK_MENTIONS(errorOf(scene.rename(hole, "world")), "reserved");
        QVERIFY(scene == before);
    }

    void rotationsComposeAsYXZ() {
        // Z first takes +X to +Y, then X takes that to +Z, and then Y takes that to +X.
        CHECK_AT_MOST(glm::distance(orientationFromDegrees({90, 90, 90}) * Vec3(1, 0, 0), Vec3(1, 0, 0)), 1e-12);
        CHECK_AT_MOST(glm::distance(orientationFromDegrees({0, 90, 0}) * Vec3(0, 0, 1), Vec3(1, 0, 0)), 1e-12);
        for (const Vec3& degrees : {Vec3(10, 135, -40), Vec3(-80, -20, 170), Vec3(90, 30, 0)}) {
            CHECK_AT_MOST(glm::distance(degreesFromOrientation(orientationFromDegrees(degrees)), degrees), 1e-6);
        }
    }

    void onlyChangedObjectsAreRebuilt() {
        Scene scene;
        const ObjectId hoop = addObject(scene, "hoop", "Hoop");
        const ObjectId crate = addObject(scene, "prop", "Crate");
        const ObjectId twin = addObject(scene, "prop", "Twin", {2, 0, 0});
        StageBuilder builder;
        const Frame first = builder.build(scene).start;
        QVERIFY(first.find(crate)->model == first.find(twin)->model);

        must(scene.assign("Hoop.position=1,2,3"));
        must(scene.assign("world.massSmall=7"));
        const Frame second = builder.build(scene).start;
        QVERIFY(second.find(hoop)->model == first.find(hoop)->model);
        QCOMPARE(must(second.find(crate)->model->prop).mass, 7.0);
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::ParamsTest)
#include "params_test.moc"
