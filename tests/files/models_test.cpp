#include "core/collision/convex_hull.h"
#include "core/mesh/primitives.h"
#include "files/json_text.h"
#include "files/models/model_files.h"
#include "files/scene/scene_file.h"
#include "platform/file_system.h"
#include "tests/support/checks.h"
#include "tests/support/hole_trials.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

namespace hoophole::test {
namespace {

/// A pyramid, 2 wide, 4 deep and 6 tall along its own Y.
constexpr const char* pyramid = "v -1 0 -2\nv 1 0 -2\nv 1 0 2\nv -1 0 2\nv 0 6 0\n"
                                "f 1 2 3 4\nf 1 5 2\nf 2 5 3\nf 3 5 4\nf 4 5 1\n";

} // namespace

/// Users' models as props. tests/interop has models that Blender wrote.
class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void eachStaticFormatReadsBackAtItsSizeAndUpright() {
        Scene scene;
        addObject(scene, "prop", "Tall <&> \"one\"", {3, 4, 5}, {{"tier", "building"}, {"size", Vec3(2, 8, 4)}});
        addObject(scene, "ball", "Ball", {3, 9, 5}, {{"radius", 1.0}});
        for (const QString suffix : {"obj", "stl", "ply", "dae", "glb", "gltf"}) {
            const QString path = m_folder.filePath("é x#." + suffix);
            const ExportProduct product = must(exportTo(scene, path));
            const Prefab prefab = propWith(path);
            QVERIFY2(!prefab.fault, qPrintable(suffix));
            CHECK_AT_MOST(glm::distance(prefab.bounds().size(), Vec3(2, 10, 4)), 1e-4);
            std::size_t triangles = 0;
            for (const Part& part : prefab.model.parts) {
                triangles += part.mesh.indices.size() / 3;
                QVERIFY(!part.material.colorMap || part.mesh.bounds().min.y > 2.9); // The ball is on top.
            }
            QCOMPARE(triangles, product.triangles);
            const auto textured =
                std::ranges::count_if(prefab.model.parts, [](const Part& part) { return part.material.hasMaps(); });
            QCOMPARE(textured, suffix == "stl" || suffix == "ply" ? 0 : 1);
        }
    }

    void unitUpAxisAndSizeFitTheModel() {
        const QString path = write("pyramid.obj", pyramid);
        for (const auto& [settings, size] : {std::pair(Settings{}, Vec3(2, 6, 4)),
                                             {{{"modelUnit", "in"}}, Vec3(2, 6, 4) * 0.0254},
                                             {{{"modelUp", "z"}}, Vec3(2, 4, 6)},
                                             {{{"size", Vec3(0, 3, 0)}}, Vec3(1, 3, 2)},
                                             {{{"size", Vec3(1, 1, 1)}}, Vec3(1)}}) {
            const Bounds bounds = propWith(path, settings).bounds();
            CHECK_AT_MOST(glm::distance(bounds.max, size / 2.0) + glm::length(bounds.centre()), 1e-6);
        }
        const QString large =
            write("large.obj", "v 0 0 0\nv 900 0 0\nv 0 300 0\nv 0 0 100\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
        CHECK_NEAR(propWith(large).bounds().size().x, 0.9, 1e-6);
        CHECK_MENTIONS(propWith(large).warnings.at(0).text(), "millimetres");
        CHECK_MENTIONS(must(propWith(large, {{"modelUnit", "m"}}).fault).text(), "is 900 m across");
    }

    void aHullIsCloseToItsPointsAndNeverFlat() {
        std::vector<Vec3> round;
        for (const Mesh::Vertex& vertex : sphereMesh(1, 64, 32).vertices) {
            round.emplace_back(vertex.position);
        }
        const Polytope hull = convexHull(round);
        QCOMPARE(hull.vertices.size(), 64U);
        for (const Vec3& point : round) {
            CHECK_RANGE(proximityTo(hull, point).distance, -1e-3, 0.07);
        }
        for (const std::vector<Vec3>& flat :
             {std::vector<Vec3>{{0, 0, 0}, {1, 1, 0}, {0, 1, 1}}, {{0, 0, 0}, {2, 0, 0}}, {{1, 1, 1}}}) {
            const Vec3 middle = std::accumulate(flat.begin(), flat.end(), Vec3(0)) / static_cast<double>(flat.size());
            CHECK_RANGE(proximityTo(convexHull(flat), middle).distance, -0.009, -0.004);
        }
    }

    void aConcaveModelArrivesWithItsConvexPieces() {
        Scene table;
        addObject(table, "prop", "Top", {0, 0.75, 0}, {{"tier", "building"}, {"size", Vec3(2, 0.1, 2)}});
        addObject(table, "prop", "Leg", {0, 0.35, 0}, {{"tier", "building"}, {"size", Vec3(0.3, 0.7, 0.3)}});
        must(exportTo(table, m_folder.filePath("table.obj")));
        const Shape shape = must(propWith(m_folder.filePath("table.obj")).body.prop).shape;
        CHECK_AT_LEAST(proximityTo(shape, {0.4, 0.1, 0}).distance, 0.15);
        CHECK_AT_MOST(proximityTo(shape, {0, -0.2, 0}).distance, -0.1);
    }

    void aModelCollidesAsItsHullAtAHolesEdge() {
        const FilePath file{write("pyramid.obj", pyramid).toStdString()};
        const double chord = std::sqrt(1 - squared(0.4));
        Random random(1);
        for (int trial = 0; trial < 12; ++trial) {
            const bool stays = trial % 2 == 0;
            const double degrees = random.between(0, 360);
            Scene scene = groundWithHole();
            addObject(scene, "prop", "Pyramid", atHeight(headingOf(degrees) * (chord + (stays ? 0.02 : -0.02)), 0.3),
                      {{"model", file}, {"size", Vec3(0.6, 0.6, 0.8)}, {"rotation", Vec3(0, degrees, 0)}});
            Simulation simulation(buildStage(scene, &m_models));
            QCOMPARE(countOf(run(simulation, 4), Event::Type::Consumed), stays ? 0 : 1);
        }
    }

    void aPathIsRelativeToTheFileThatHoldsIt() {
        QVERIFY(QDir(m_folder.path()).mkpath("scenes/out"));
        Scene scene;
        addObject(scene, "prop", "Prop", Vec3(0), {{"model", FilePath{write("pyramid.obj", pyramid).toStdString()}}});
        must(saveScene(scene, m_folder.filePath("scenes/a.json")));
        CHECK_MENTIONS(bytesOf(m_folder.filePath("scenes/a.json")), "\"model\": \"../pyramid.obj\"");
        must(exportTo(must(loadScene(m_folder.filePath("scenes/a.json"))), m_folder.filePath("scenes/out/b.glb")));
        CHECK_MENTIONS(bytesOf(m_folder.filePath("scenes/out/b.params.json")), "\"../../pyramid.obj\"");
        QVERIFY(must(loadScene(m_folder.filePath("scenes/out/b.glb"))) == scene);
        CHECK_MENTIONS(errorOf(exportTo(scene, m_folder.filePath("pyramid.obj"))),
                       "the scene uses this file for a model");
        QCOMPARE(bytesOf(m_folder.filePath("pyramid.obj")).c_str(), pyramid);
    }

    void aPathClimbsOutOfALinkedFolderAsTheSystemDoes() {
        if (hasWindowsFileNames()) {
            QSKIP("Windows takes \"..\" away by name, before it follows any link.");
        }
        QVERIFY(QDir(m_folder.path()).mkpath("real/deep/out"));
        QVERIFY(QFile::link(m_folder.filePath("real/deep/out"), m_folder.filePath("link")));
        Scene scene;
        addObject(scene, "prop", "Prop", Vec3(0), {{"model", FilePath{write("pyramid.obj", pyramid).toStdString()}}});
        must(saveScene(scene, m_folder.filePath("link/a.json")));
        CHECK_MENTIONS(bytesOf(m_folder.filePath("link/a.json")), "\"../../../pyramid.obj\"");
        QVERIFY(must(loadScene(m_folder.filePath("link/a.json"))) == scene);
        QVERIFY(must(loadScene(m_folder.filePath("real/deep/out/a.json"))) == scene);
    }

    void anExportSparesAModelsMaterialsAndTextures() {
        Scene ball;
        addObject(ball, "ball", "Ball");
        must(exportTo(ball, m_folder.filePath("art.obj")));
        QVERIFY(QFile::rename(m_folder.filePath("art.obj"), m_folder.filePath("worn.obj")));
        Scene scene;
        addObject(scene, "prop", "Prop", Vec3(0), {{"model", FilePath{m_folder.filePath("worn.obj").toStdString()}}});
        QVERIFY(must(exportTo(scene, m_folder.filePath("art.dae")))
                    .paths()
                    .contains(m_folder.filePath("art.dae.texture1.png")));
        const QString plain = write("plain.obj", std::string("mtllib paint.mtl\n") + pyramid);
        write("paint.mtl", "newmtl Red\nKd 1 0 0\n");
        addObject(scene, "prop", "Plain", Vec3(0), {{"model", FilePath{plain.toStdString()}}});
        must(exportTo(scene, m_folder.filePath("paint.obj")));
        QCOMPARE(bytesOf(m_folder.filePath("paint.mtl")), "newmtl Red\nKd 1 0 0\n");
    }

    void aMirroredPartFacesOutwardAndAFacetedModelExports() {
        Scene scene;
        const FilePath faceted{
            write("faceted.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n")
                .toStdString()};
        addObject(scene, "prop", "Prop", Vec3(0), {{"model", faceted}});
        for (const char* name : {"alone.obj", "alone.stl", "alone.gltf"}) {
            QCOMPARE(must(exportTo(scene, m_folder.filePath(name))).triangles, 4U);
        }
        Json gltf = must(parseJson(bytesOf(m_folder.filePath("alone.gltf"))));
        for (const double scale : {1.0, -1.0}) {
            gltf["nodes"][0]["scale"] = {scale, 1, 1};
            const Mesh mesh =
                propWith(write(scale > 0 ? "right.gltf" : "left.gltf", gltf.dump())).model.parts.at(0).mesh;
            double volume = 0;
            for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
                const auto corner = [&](std::size_t at) { return mesh.vertices[mesh.indices[first + at]].position; };
                volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
            }
            CHECK_NEAR(volume, 1.0 / 6, 1e-6);
        }
    }

    void aPlyKeepsASharpEdgeBetweenVertexColours() {
        const QString flag =
            write("flag.obj", "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\nv 0 -1 0 1 0 0\nv 0 0 0 0 0 1\n"
                              "v 0 1 0 0 0 1\nv -1 0 0 0 0 1\nf 1 2 3\nf 1 4 2\nf 5 6 7\n");
        Scene scene;
        addObject(scene, "prop", "Flag", Vec3(0), {{"model", FilePath{flag.toStdString()}}});
        must(exportTo(scene, m_folder.filePath("flag.ply")));
        const Mesh mesh = propWith(m_folder.filePath("flag.ply")).model.parts.at(0).mesh;
        QCOMPARE(
            std::ranges::count_if(mesh.indices, [&](std::uint32_t vertex) { return mesh.colors.at(vertex).b == 1; }),
            3);
    }

    void aFileThatCannotBeUsedNamesTheCause() {
        for (const auto& [path, expected] :
             {std::pair(m_folder.filePath("missing.obj"), "missing.obj: does not exist"),
              {write("empty.stl", ""), "is empty"},
              {write("notes.txt", "v 1 2 3"), "must end in .obj"},
              {write("noise.fbx", std::string(4000, '\x7f')), "cannot be read as a model"},
              {write("points.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n"), "cannot be read as a model"},
              {write("nan.obj", "v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3\n"), "not a finite number"}}) {
            const Prefab prefab = propWith(path);
            CHECK_MENTIONS(must(prefab.fault).text(), expected);
            QVERIFY(prefab.body.prop && !prefab.model.parts.empty());
        }
    }

    void aDamagedModelNeverTakesUsDown() {
        Scene scene;
        addObject(scene, "prop", "Crate");
        Random random(2);
        int refused = 0;
        for (const QString suffix : {"ply", "stl", "dae", "glb"}) {
            must(exportTo(scene, m_folder.filePath("whole." + suffix)));
            for (int trial = 0; trial < 4; ++trial) {
                std::string bytes = bytesOf(m_folder.filePath("whole." + suffix));
                for (int flip = 0; flip < 12; ++flip) {
                    bytes[static_cast<std::size_t>(random.below(std::ssize(bytes) / (trial % 2 == 0 ? 20 : 1)))] =
                        static_cast<char>(random.below(256));
                }
                const Prefab prefab = propWith(write(QString("damaged%1.%2").arg(trial).arg(suffix), bytes));
                refused += prefab.fault ? 1 : 0;
                QVERIFY(std::isfinite(glm::length(prefab.bounds().size())));
            }
        }
        CHECK_AT_LEAST(refused, 6);
    }

private:
    QString write(const QString& name, const std::string& bytes) {
        must(writeFile({m_folder.filePath(name), bytes}));
        return m_folder.filePath(name);
    }

    Prefab propWith(const QString& path, const Settings& settings = {}) {
        Scene scene;
        setAll(scene, addObject(scene, "prop", "Prop", Vec3(0), {{"model", FilePath{path.toStdString()}}}), settings);
        return *buildStage(scene, &m_models).start.objects.front().prefab;
    }

    QTemporaryDir m_folder;
    ModelFiles m_models;
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::ModelsTest)
#include "models_test.moc"
