#include "core/collision/convex_hull.h"
#include "core/collision/mass_properties.h"
#include "core/mesh/primitives.h"
#include "exporters/export.h"
#include "exporters/validity.h"
#include "tests/support/checks.h"

#include <limits>

namespace hoophole::test {
namespace {

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

/// A cube, as a faulty reader might give it.
class DamagedCube final : public Assets {
public:
    explicit DamagedCube(const std::function<void(Part&)>& damage) {
        damage(m_model->parts.emplace_back(Part{"Body", boxMesh(Vec3(1)), {.name = "Paint"}}));
    }

    Answer load(const std::string& /*path*/, FileKind /*kind*/) override { return m_model; }

private:
    std::shared_ptr<ImportedModel> m_model = std::make_shared<ImportedModel>();
};

std::string errorOfExport(const std::function<void(Part&)>& damage, const QString& path,
                          const Settings& settings = {}) {
    Scene scene;
    addObject(scene, "ball", "Ball");
    for (const char* name : {"Robot", "Twin"}) {
        addObject(scene, "prop", name, Vec3(0), {{"model", FilePath{"/cube.obj"}}});
    }
    for (const auto& [key, value] : settings) {
        must(scene.setExportSetting(key, value));
    }
    DamagedCube assets(damage);
    return errorOf(makeExport(scene, path, {}, assets));
}

} // namespace

/// No export is invalid. tests/interop/validity.test.mjs takes generated models to the Khronos validator.
class SoundnessTest : public QObject {
    Q_OBJECT

private slots:
    void pointsThatAreFlatButForRoundingGetAThickHull() {
        const double under = std::nextafter(-0.065, -1.0);
        const std::vector<Vec3> points{{-0.13, under, -0.05},  {-0.13, under, -0.025}, {-0.13, -0.065, -0.025},
                                       {-0.08, -0.065, -0.05}, {0, under, -0.05},      {0, under, 0},
                                       {-0.13, -0.065, 0.05},  {0, -0.065, 0},         {0, -0.065, 0.05}};
        QVERIFY(exactHull(points).faces.empty());
        CHECK_NEAR(volumeOf(convexHull(points)), 0.14 * 0.11 * 0.01, 1e-5);
    }

    void aLongTiltedSheetIsThickAllOver() {
        const Pose tilt{{3, 1, 2}, orientationFromDegrees({31, 17, 52})};
        std::vector<Vec3> points;
        for (const Vec3& corner : {Vec3(-20, 0, -1), Vec3(20, 0, -1), Vec3(20, 0, 1), Vec3(-20, 0, 1)}) {
            points.push_back(tilt.toWorld(corner));
        }
        const Polytope hull = convexHull(points);
        for (const Vec3& point : points) {
            CHECK_RANGE(proximityTo(hull, point * 0.9 + tilt.position * 0.1).distance, -0.08, -0.01);
        }
    }

    void theWriterRefusesWhatIsInvalidAndNamesTheObject() {
        QCOMPARE(errorOfExport([](Part&) {}, "out.glb"), "no error");
        const std::vector<std::pair<std::function<void(Part&)>, const char*>> damages{
            {[](Part& part) { part.mesh.vertices[3].normal = {}; }, "a normal that is not of unit length"},
            {[](Part& part) { part.mesh.vertices[3].uv.x = notANumber; }, "texture coordinates that are not finite"},
            {[](Part& part) { part.mesh.indices[3] = 999; }, "a vertex that is missing"},
            {[](Part& part) { part.mesh.colors.assign(part.mesh.vertices.size(), glm::vec4(notANumber)); },
             "a colour that is not finite"},
            {[](Part& part) { part.material.roughness = 2; }, "its material Paint has a value that is out of range"}};
        for (const auto& [damage, cause] : damages) {
            for (const std::string& error : {errorOfExport(damage, "out.glb"), errorOfExport(damage, "out.obj"),
                                             errorOfExport(damage, "out.gltf", {{"instancing", true}})}) {
                CHECK_MENTIONS(error, ": Robot: cannot be exported");
                CHECK_MENTIONS(error, cause);
            }
        }
    }

    void collidersPosesAndClipsAreCheckedToo() {
        CHECK_MENTIONS(errorOf(checkValid(Mesh())), "has no triangles");
        BodyDef body = prefabOf("prop").body;
        QVERIFY(checkValid(body));
        PropDef prop = must(body.prop);
        prop.shape = HullShape{std::make_shared<const Polytope>(exactHull(std::array{Vec3(0), Vec3(1), up}))};
        body.prop = prop;
        CHECK_MENTIONS(errorOf(checkValid(body)), "at least 4 faces");
        CHECK_MENTIONS(errorOf(checkValid(Pose{Vec3(1e300)})), "not finite");
        CHECK_MENTIONS(errorOf(checkValid(Track{.positions = {{1, up}, {1 + 1e-12, up}}})), "not in order");
        CHECK_MENTIONS(errorOf(checkFinite({{"inertia", {1, infinity, 1}}})), "not finite");
    }
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::SoundnessTest)
#include "soundness_test.moc"
