#include "tests/sim/expectations.h"
#include "tests/support/scenes.h"

namespace hoophole::test {

TEST(ParamsTest, readsQuantitiesAsPeopleTypeThem) {
    const std::vector<std::pair<const char*, double>> lengths{{"9in", 0.2286},  {"45 cm", 0.45},   {"10FT", 3.048},
                                                              {"0.46/2", 0.23}, {"0,23", 0.23},    {"0,125", 0.125},
                                                              {"1e-3m", 0.001}, {"-3 mm", -0.003}, {"(1+2)*2m", 6}};
    for (const auto& [text, metres] : lengths) {
        CHECK_NEAR(must(parseQuantity(text, Unit::Metres)), metres, 1e-16);
    }
    const std::vector<std::pair<const char*, double>> sums{
        {"5ft 9in", 69},         {"-5' 9\"", -69}, {"10ft - 5ft 9in", 51}, {"2*5ft 9in", 138},    {"5ft 9in/2", 34.5},
        {"1ft 2in 1/2in", 14.5}, {"1/2ft 3in", 9}, {"-(1+2)ft 1in", -37},  {"-1in + 1ft 1in", 12}};
    for (const auto& [text, inches] : sums) {
        CHECK_NEAR(must(parseQuantity(text, Unit::Metres)), inches * 0.0254, 1e-15);
    }
    CHECK_NEAR(must(parseQuantity("600 g", Unit::Kilograms)), 0.6, 0);
    CHECK_NEAR(must(parseQuantity("36 km/h", Unit::MetresPerSecond)), 10, 0);
}

TEST(ParamsTest, refusesWhatIsNotAQuantity) {
    for (const char* text : {"", "abc", "3kg", "1/0", "tan(90)", "asin(2)", "ln(0)", "(-8)^0.5", "0^-1", "1 2", "nan",
                             "1,2,3", "2m m", "6'2", "1m 50", "5ft 9 + 2in"}) {
        CHECK_MENTIONS(errorOf(parseQuantity(text, Unit::Metres)), "is not a number");
    }
    for (const auto& [text, value] : {std::pair("max(1,2)", 2.0),
                                      {"min(3, 2)*0,5", 1},
                                      {"max(1,5; 1,25)", 1.5},
                                      {"sqrt(2,25)", 1.5},
                                      {"max(1cm,2mm)", 0.01},
                                      {"sin(30)", 0.5},
                                      {"cos(90)", 0},
                                      {"atan2(1,1)", 45},
                                      {"asin(0.5) + acos(-1) + atan(1)", 255},
                                      {"tan(45)", 1},
                                      {"2^3^2", 512},
                                      {"-2^2", -4},
                                      {"(-2)^3", -8},
                                      {"2^-2", 0.25},
                                      {"8^(1/3)", 2},
                                      {"0^0.5", 0},
                                      {"1-2-3*-4/8/2", -0.25},
                                      {"log10(1000) + log2(8)", 6},
                                      {"ln(exp(2))", 2},
                                      {"asinh(sinh(1)) + acosh(cosh(0)) + atanh(tanh(0))", 1}}) {
        CHECK_NEAR(must(parseQuantity(text, Unit::Metres)), value, 1e-15);
    }
    CHECK_MENTIONS(errorOf(parseQuantity("sin(pi/6)", Unit::None)), "angles are in degrees");
    CHECK_MENTIONS(errorOf(parseQuantity("1;2", Unit::None)), "is not a number");
    CHECK_NEAR(must(parseQuantity("1,200", Unit::Metres, Comma::Decimal)), 1.2, 0);
    CHECK_MENTIONS(errorOf(parseQuantity("1.200", Unit::Metres, Comma::Decimal)), "decimals or thousands");
    CHECK_MENTIONS(errorOf(parseQuantity("max(1,2)", Unit::Metres, Comma::Decimal)), "semicolon");
    CHECK_MENTIONS(errorOf(parseQuantity("1,500", Unit::Metres)), "decimals or thousands");
}

TEST(ParamsTest, everyRowIsCompleteAndAcceptsItsDefault) {
    std::vector<const ParamSpecs*> tables{&worldSpecs(), &placementSpecs(), &exportSpecs()};
    for (const ObjectType* type : catalogue()) {
        tables.push_back(&type->specs);
    }
    for (const ParamSpecs* specs : tables) {
        for (const ParamSpec& spec : *specs) {
            ASSERT_TRUE(std::string_view(spec.help.english).ends_with('.') && spec.label != "" && spec.group != "")
                << spec.key;
            ASSERT_TRUE(must(spec.parse(toText(spec.defaultValue))) == spec.defaultValue) << spec.key;
            ASSERT_TRUE(&specs->at(must(findParam(*specs, spec.key))) == &spec) << spec.key;
        }
    }
}

TEST(ParamsTest, assignsByNameAndKey) {
    Scene scene;
    const ObjectId hoop = addObject(scene, "hoop", "Left.Hoop=1");
    must(scene.assign("Left.Hoop=1.rimRadius=9in"));
    must(scene.assign("Left.Hoop=1.logo=v=2/a.b=c.png"));
    ASSERT_TRUE(scene.paths() == std::set<std::string>{"v=2/a.b=c.png"});
    must(scene.assign("Left.Hoop=1.position=3,0,2"));
    must(scene.assign("Left.Hoop=1.rimcolor=#FF0033"));
    must(scene.assign("world.gravity=25"));
    const auto value = [&](const char* key) { return scene.value(hoop, *must(scene.spec(hoop, key))); };
    ASSERT_TRUE(value("rimRadius") == ParamValue(0.2286));
    ASSERT_TRUE(value("position") == ParamValue(Vec3(3, 0, 2)));
    ASSERT_TRUE(value("rimColor") == ParamValue(Color{1, 0, 0.2}));
    ASSERT_EQ(readWorld(scene.world()).gravity, 25.0);
}

TEST(ParamsTest, aRefusedChangeNamesItsPlaceAndChangesNothing) {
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
    ASSERT_TRUE(scene == before);
}

TEST(ParamsTest, rotationsComposeAsYXZ) {
    // Z first takes +X to +Y, then X takes that to +Z, and then Y takes that to +X.
    CHECK_AT_MOST(glm::distance(orientationFromDegrees({90, 90, 90}) * Vec3(1, 0, 0), Vec3(1, 0, 0)), 1e-12);
    CHECK_AT_MOST(glm::distance(orientationFromDegrees({0, 90, 0}) * Vec3(0, 0, 1), Vec3(1, 0, 0)), 1e-12);
    for (const Vec3& degrees : {Vec3(10, 135, -40), Vec3(-80, -20, 170), Vec3(90, 30, 0)}) {
        CHECK_AT_MOST(glm::distance(degreesFromOrientation(orientationFromDegrees(degrees)), degrees), 1e-6);
    }
}

TEST(ParamsTest, onlyChangedObjectsAreRebuilt) {
    Scene scene;
    const ObjectId hoop = addObject(scene, "hoop", "Hoop");
    const ObjectId crate = addObject(scene, "prop", "Crate");
    const ObjectId twin = addObject(scene, "prop", "Twin", {2, 0, 0});
    StageBuilder builder;
    const Frame first = builder.build(scene).start;
    ASSERT_TRUE(first.find(crate)->prefab == first.find(twin)->prefab);

    must(scene.assign("Hoop.position=1,2,3"));
    must(scene.assign("world.massSmall=7"));
    const Frame second = builder.build(scene).start;
    ASSERT_TRUE(second.find(hoop)->prefab == first.find(hoop)->prefab);
    ASSERT_EQ(must(second.find(crate)->body().prop).mass, 7.0);
}

} // namespace hoophole::test
