#include "core/sim/defs/def_check.h"
#include "core/sim/math/overloaded.h"
#include "core/stage/cutting.h"
#include "files/models/model_files.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_json.h"
#include "tests/support/checks.h"
#include "tests/support/fingerprint.h"

#include <rapidcheck.h>

#include <set>

namespace hoophole::test {
namespace {

/// Drawn from the whole range, often at its ends, and otherwise evenly or evenly in its logarithm.
double anyIn(const Range& range) {
    const double share = *rc::gen::resize(100, rc::gen::inRange(0, 1001)) / 1000.0;
    const double small = range.min > 0 ? range.min * std::pow(range.max / range.min, share) : range.min + share;
    return std::clamp(*rc::gen::element(range.min, range.max, std::lerp(range.min, range.max, share), small, small),
                      range.min, range.max);
}

ParamValue anyValue(const ParamSpec& spec) {
    const auto number = [&] { return anyIn(spec.range); };
    return std::visit(Overloaded{[&](int) -> ParamValue { return std::round(number()); },
                                 [&](bool) -> ParamValue { return *rc::gen::arbitrary<bool>(); },
                                 [&](const std::string&) -> ParamValue {
                                     return std::string(*rc::gen::elementOf(spec.choiceWords()));
                                 },
                                 [&](const Color&) -> ParamValue { return Color{number(), number(), number()}; },
                                 [&](const Vec3&) -> ParamValue { return Vec3{number(), number(), number()}; },
                                 [&](const Points&) -> ParamValue {
                                     return Points{{std::max(number(), spec.isCurve ? 1 : -infinity), number()}};
                                 },
                                 [&](const ModelList& none) -> ParamValue { return none; },
                                 [&](const FilePath& none) -> ParamValue { return none; },
                                 [&](const Names& none) -> ParamValue { return none; },
                                 [&](double) -> ParamValue { return number(); }},
                      spec.defaultValue);
}

Vec3 areaOf(const Mesh& mesh, std::size_t first) {
    const auto corner = [&](std::size_t index) { return Vec3(mesh.vertices[mesh.indices[first + index]].position); };
    return glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0;
}

/// Finite, with unit normals that agree with the triangles' winding.
bool isValid(const Mesh& mesh) {
    bool sound = !mesh.indices.empty();
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        Vec3 normal(0);
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            const Mesh::Vertex& vertex = mesh.vertices[mesh.indices[corner]];
            sound = sound && std::abs(glm::length(vertex.normal) - 1) < 1e-4 &&
                    std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv));
            normal += vertex.normal;
        }
        sound = sound && glm::dot(areaOf(mesh, first), normal) > 0;
    }
    return sound;
}

/// A sheet faces up, the side of a well faces its axis, and a solid holds a volume that is not negative.
bool facesOutward(const Part& part) {
    const Vec3 centre = part.mesh.bounds().centre();
    double volume = 0;
    for (std::size_t first = 0; first < part.mesh.indices.size(); first += 3) {
        const Vec3 area = areaOf(part.mesh, first);
        const Vec3 corner = Vec3(part.mesh.vertices[part.mesh.indices[first]].position) - centre;
        if ((part.sheet && area.y <= 0) || (part.linesHole && (area.y < 0 || glm::dot(plan(area), plan(corner)) > 0))) {
            return false;
        }
        volume += glm::dot(area, corner) / 3;
    }
    return part.linesHole || volume > -1e-12;
}

Settings anySettings(const ParamSpecs& specs) {
    Settings settings;
    for (const ParamSpec& spec : specs) {
        settings.emplace_back(spec.key, anyValue(spec));
    }
    return settings;
}

double totalArea(const Mesh& mesh) {
    double area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        area += glm::length(areaOf(mesh, first));
    }
    return area;
}

double cutArea(const Scene& scene, ObjectId id, std::string_view partName) {
    const Frame frame = buildStage(scene).start;
    const Part& part = partNamed(*frame.find(id)->prefab, partName);
    return totalArea(cutMesh(part, *frame.find(id), cuttersOf(part, *frame.find(id), frame)));
}

} // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMeshAndBodyIsValidOverTheWholeRanges() {
        for (const ObjectType* type : catalogue()) {
            QVERIFY(rc::check(type->key, [&] {
                Scene scene;
                const ObjectId id = addObject(scene, type->key, "Object", Vec3(0), anySettings(type->specs));
                const Detail detail{*rc::gen::element(0, 0, 0, 0, 1, 2, 3, 4, 5, 6)};
                const Prefab prefab = StageBuilder().generateAt(
                    {scene.find(id)->type, scene.find(id)->params, scene.find(id)->pose()}, detail);
                for (const Part* part : prefab.model.everyPart()) {
                    RC_LOG() << part->name << '\n';
                    RC_ASSERT(isValid(part->mesh));
                    RC_ASSERT(part->role == Role::Net || facesOutward(*part));
                }
                RC_ASSERT(problemOf(prefab.body).value_or("") == "");
            }));
        }
    }

    void everyValueOfEveryKindSurvivesASave() {
        QVERIFY(rc::check([] {
            Scene scene;
            setAll(scene, worldId, anySettings(worldSpecs()));
            for (const ObjectType* type : catalogue()) {
                addObject(scene, type->key, type->label.english, std::get<Vec3>(anyValue(placementSpecs().front())),
                          anySettings(type->specs));
            }
            const bool survives = must(parseJson(sceneText(scene)).and_then(sceneFromJson)) == scene;
            RC_ASSERT(survives);
        }));
    }

    /// The scene gives each parameter a value of its own, in an object for which it is not greyed out.
    void eachParameterChangesWhatIsGenerated() {
        const Scene scene = must(loadScene(scenePath("saved/every-parameter")));
        ModelFiles files;
        BitmapCache bitmaps;
        const Site town{.plots = {{{}, {90, 90}, 11, 3}}};
        std::set<const ParamSpec*> effective;
        for (const SceneObject& object : scene.objects()) {
            const auto fingerprint = [&](const ParamValues& values) {
                const Site site = object.type->survey != nullptr ? object.type->survey(values, {}, town) : Site();
                std::size_t hash =
                    fingerprintOf(object.type->generate(values, {{}, object.pose(), files, bitmaps, {}, site}));
                for (const Slot& slot :
                     object.type->slotsFor != nullptr ? object.type->slotsFor(values, {}, 100) : std::vector<Slot>()) {
                    hash = hash * 31 + hashOf({slot.pose.toWorld({1, 2, 3}), slot.delay});
                }
                return hash;
            };
            const std::size_t own = fingerprint(object.params);
            QCOMPARE(fingerprint(object.params), own);
            for (std::size_t row = 0; row < object.params.size(); ++row) {
                ParamValues changed = object.params;
                changed[row] = object.type->specs[row].defaultValue;
                if (fingerprint(changed) != own) {
                    effective.insert(&object.type->specs[row]);
                }
            }
        }
        for (const ObjectType* type : catalogue()) {
            for (const ParamSpec& spec : type->specs) {
                QVERIFY2(effective.contains(&spec), spec.key);
            }
        }
    }

    void theNetIsWovenAsDocumented() {
        const NetDef net = must(prefabOf("hoop").body.net);
        QCOMPARE(net.knots.size(), 84U);
        QCOMPARE(net.cords.size(), 144U);
        QCOMPARE(std::ranges::count(net.pinned, true), 12);
        CHECK_AT_MOST(glm::distance(net.knots[0], Vec3(0.23, 0, 0)), 1e-12);
        CHECK_AT_MOST(glm::distance(net.knots[3], Vec3(0, 0, 0.23)), 1e-12);
        CHECK_NEAR(std::atan2(net.knots[12].z, net.knots[12].x), pi / 12, 1e-12);
        CHECK_AT_MOST(glm::distance(net.knots[72], Vec3(0.23 * 0.35, -0.45, 0)), 1e-12);
        const auto joins = [&](std::size_t a, std::size_t b) {
            return std::ranges::any_of(net.cords, [&](const NetDef::Link& cord) { return cord.a == a && cord.b == b; });
        };
        QVERIFY(joins(0, 12) && joins(0, 23) && joins(23, 35) && joins(23, 24));
    }

    void theBoardStandsWhereItsParametersSay() {
        const Prefab hoop = prefabOf("hoop", {{"rimRadius", 0.3}, {"backboardOffset", 0.15}});
        const Bounds board = partNamed(hoop, "Backboard").mesh.bounds();
        CHECK_AT_MOST(glm::distance(board.min, Vec3(-0.9, -0.1524, -0.49)), 1e-6);
        CHECK_AT_MOST(glm::distance(board.max, Vec3(0.9, 1.05 - 0.1524, -0.45)), 1e-6);
        CHECK_NEAR(partNamed(hoop, "BackboardFace").mesh.bounds().min.z, -0.449, 1e-6);
        CHECK_NEAR(partNamed(hoop, "Bracket").mesh.bounds().centre().z, -0.375, 1e-6);
    }

    void seeThroughGlassKeepsItsLinesSolid() {
        const Prefab hoop = prefabOf("hoop", {{"backboardOpacity", 0.3}});
        const Material& face = partNamed(hoop, "BackboardFace").material;
        QCOMPARE(partNamed(hoop, "Backboard").material.opacity, 0.3);
        QCOMPARE(face.alphaMode, AlphaMode::Mask);
        QCOMPARE(int{face.colorMap.bitmap->image().at(5, 5).a}, 255);
        QCOMPARE(int{face.colorMap.bitmap->image().at(100, 100).a}, 0);
    }

    void aPropFillsItsBox() {
        for (const char* tier : {"cone", "tiny", "small", "car", "building"}) {
            const Bounds bounds = prefabOf("prop", {{"tier", tier}, {"size", Vec3(2, 3, 5)}}).bounds();
            CHECK_AT_MOST(glm::distance(bounds.max, Vec3(1, 1.5, 2.5)) + glm::distance(bounds.min, -bounds.max), 1e-5);
        }
    }

    void carvingLeavesTheAreaThatGeometryGives() {
        const auto areaWith = [](std::initializer_list<Vec3> circles) { // (x, z, radius)
            Scene scene;
            const ObjectId ground = addObject(scene, "ground", "Ground", Vec3(0), {{"size", 20.0}});
            for (const Vec3& circle : circles) {
                addObject(scene, "hole", scene.freeName("Hole"), {circle.x, 0, circle.y}, {{"radius", circle.z}});
            }
            return 400 - cutArea(scene, ground, "Surface");
        };
        const double lens = 2 * std::acos(0.5) - std::sqrt(3.0) / 2;
        CHECK_NEAR(areaWith({{3, 1, 1}}), pi, 0.01);
        CHECK_NEAR(areaWith({{0, 0, 1}, {2, 0, 1}}), 2 * pi, 0.02);
        CHECK_NEAR(areaWith({{0, 0, 1}, {1, 0, 1}}), 2 * pi - lens, 0.02);
        CHECK_NEAR(areaWith({{0, 0, 2}, {0.5, 0, 1}}), 4 * pi, 0.02);
        CHECK_NEAR(areaWith({{1, 1, 1}, {1, 1, 1}}), pi, 0.01);
        CHECK_NEAR(areaWith({{10, 0, 2}}), 2 * pi, 0.02);
        CHECK_NEAR(areaWith({{0, 0, 30}}), 400, 0);
    }

    void overlappingWellsHaveNoWallBetweenThem() {
        Scene scene;
        const ObjectId first = addObject(scene, "hole", "First");
        addObject(scene, "hole", "Second", {1, 0, 0}, {{"rotation", Vec3(0, 17, 0)}});
        CHECK_NEAR(cutArea(scene, first, "Well"), pi + fullTurn * 2 / 3 * 5.43, 0.1);
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::GeneratorsTest)
#include "generators_test.moc"
