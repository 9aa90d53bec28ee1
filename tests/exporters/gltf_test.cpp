#include "exporters/export.h"
#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QImage>
#include <QTemporaryDir>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <tiny_gltf.h>

#include <numeric>
#include <set>

namespace hoophole::test {
namespace {

/// An export as Assimp reads it.
class ReadBack {
public:
    explicit ReadBack(const Scene& scene, const QString& name = "out.glb") : m_path(m_folder.filePath(name)) {
        must(exportTo(scene, m_path));
        if (m_importer.ReadFile(m_path.toStdString(), 0) == nullptr) {
            throw std::runtime_error(m_importer.GetErrorString());
        }
    }

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const aiNode* node(const std::string& name) const {
        return scene().mRootNode->FindNode(name.c_str());
    }

    /// In world axes, with glTF's texture coordinates.
    [[nodiscard]] Mesh mesh(const std::string& name) const {
        const aiMesh& source = sourceOf(name);
        const aiMatrix4x4 toWorld = worldTransformOf(name);
        Mesh mesh;
        for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
            const aiVector3D at = toWorld * source.mVertices[vertex];
            const aiVector3D normal = aiMatrix3x3(toWorld) * source.mNormals[vertex];
            const aiVector3D uv = source.HasTextureCoords(0) ? source.mTextureCoords[0][vertex] : aiVector3D();
            mesh.addVertex({at.x, at.y, at.z}, {normal.x, normal.y, normal.z}, {uv.x, 1 - uv.y});
        }
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + face.mNumIndices);
        }
        return mesh;
    }

    /// How each bone moves the mesh's vertices, at rest.
    [[nodiscard]] std::vector<aiMatrix4x4> skinningOf(const std::string& name) const {
        std::vector<aiMatrix4x4> moves;
        for (const aiBone* bone : std::span(sourceOf(name).mBones, sourceOf(name).mNumBones)) {
            moves.push_back(worldTransformOf(bone->mName.C_Str()) * bone->mOffsetMatrix);
        }
        return moves;
    }

    /// Null when the part has no texture.
    [[nodiscard]] QImage texture(const std::string& name) const {
        aiString reference;
        scene().mMaterials[sourceOf(name).mMaterialIndex]->GetTexture(aiTextureType_BASE_COLOR, 0, &reference);
        const aiTexture* png = reference.length > 0 ? scene().GetEmbeddedTexture(reference.C_Str()) : nullptr;
        return png == nullptr ? QImage() : QImage::fromData(&png->pcData->b, static_cast<int>(png->mWidth));
    }

private:
    [[nodiscard]] const aiScene& scene() const { return *m_importer.GetScene(); }
    [[nodiscard]] aiMatrix4x4 worldTransformOf(const std::string& name) const {
        aiMatrix4x4 toWorld;
        for (const aiNode* link = node(name); link != nullptr; link = link->mParent) {
            toWorld = link->mTransformation * toWorld;
        }
        return toWorld;
    }
    [[nodiscard]] const aiMesh& sourceOf(const std::string& name) const {
        if (node(name) == nullptr || node(name)->mNumMeshes != 1) {
            throw std::runtime_error("no mesh named " + name);
        }
        return *scene().mMeshes[node(name)->mMeshes[0]];
    }

    QTemporaryDir m_folder;
    QString m_path;
    Assimp::Importer m_importer;
};

std::array<Vec3, 3> triangleAt(const Mesh& mesh, std::size_t first) {
    const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[first + index]].position; };
    return {corner(0), corner(1), corner(2)};
}

/// How many upward triangles lie under the point.
int coverOf(const Mesh& mesh, const Vec2& point) {
    int cover = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto [a, b, c] = triangleAt(mesh, first);
        const auto inside = [&](const Vec3& from, const Vec3& to) {
            return glm::cross(to - from, atHeight(point, 0) - from).y > 0;
        };
        cover += inside(a, b) && inside(b, c) && inside(c, a) ? 1 : 0;
    }
    return cover;
}

Scene sample(const char* name) {
    return must(loadScene(scenePath(name)));
}

double apart(const Bounds& bounds, const Vec3& min, const Vec3& max) {
    return std::max(glm::distance(bounds.min, min), glm::distance(bounds.max, max));
}

/// As the frame shows it, with nothing moving.
GroundState groundStateOf(const Frame& frame) {
    std::vector<Hole> holes;
    Scenery scenery;
    for (const ObjectState& object : frame.sceneObjects()) {
        scenery[object.id] = {object.def().body, object.motion()};
        if (const std::optional<HoleDef>& hole = object.body().hole; hole && object.holeOpen) {
            holes.push_back({object.id, object.pose, object.holeRadius, std::make_shared<const HoleDef>(*hole)});
        }
    }
    GroundCarver carver;
    carver.setGrounds(scenery);
    carver.carveCells(holes);
    return carver.carve(std::move(holes));
}

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

private slots:
    void theKhronosValidatorHasNoComplaintAndTheParameterFileReproducesIt() {
        Scene odd = sample("hoop-and-hole");
        must(odd.assign("Hole.radius=100"));
        addObject(odd, "hole", "Closed \"hole\" <篮>", Vec3(0), {{"active", false}});
        std::vector scenes{sample("hoop-and-hole"), sample("turned-arcade-hoop"), odd, Scene()};
        for (const QString& name : exampleNames()) {
            scenes.push_back(must(loadExample(name)));
        }
        const QTemporaryDir folder;
        for (const Scene& scene : scenes) {
            for (const QString suffix : {".glb", ".gltf"}) {
                const QString first = folder.filePath("first" + suffix);
                const QString second = folder.filePath("another name" + suffix);
                must(exportTo(scene, first));
                QCOMPARE(validatorComplaints(first).c_str(), "");
                must(exportTo(must(loadScene(folder.filePath("first.params.json"))), second));
                QVERIFY(bytesOf(first) == bytesOf(second));
            }
        }
        must(writeFile({folder.filePath("broken.gltf"), R"({"asset": {"version": "2.0"}, "scene": 3})"}));
        CHECK_MENTIONS(validatorComplaints(folder.filePath("broken.gltf")), "UNRESOLVED_REFERENCE");
    }

    void twoNodesNeverShareAName() {
        Scene scene = sample("hoop-and-hole");
        addObject(scene, "ball", "Hoop_Net");
        const QTemporaryDir folder;
        CHECK_MENTIONS(errorOf(exportTo(scene, folder.filePath("a.glb"))), "Hoop_Net: in an export, a part of Hoop");
    }

    void assimpReadsTheRightBounds() {
        for (const char* name : {"out.glb", "out.gltf"}) {
            const ReadBack file(sample("hoop-and-hole"), name);
            CHECK_AT_MOST(apart(file.mesh("Ground_Surface").bounds(), {-30, 0, -30}, {30, 0, 30}), 1e-5);
            CHECK_AT_MOST(apart(file.mesh("Hoop_Rim").bounds(), {-0.242, 3.038, -0.242}, {0.242, 3.062, 0.242}), 1e-5);
            CHECK_AT_MOST(apart(file.mesh("Hoop_Backboard").bounds(), {-0.9, 2.8976, -0.32}, {0.9, 3.9476, -0.28}),
                          1e-5);
            CHECK_AT_MOST(apart(file.mesh("Hoop_Net").bounds(), {-0.23, 2.6, -0.23}, {0.23, 3.05, 0.23}), 0.003);
            CHECK_AT_MOST(apart(file.mesh("Ball_Body").bounds(), {-0.12, 3.88, -0.12}, {0.12, 4.12, 0.12}), 1e-5);
            CHECK_AT_MOST(apart(file.mesh("Hole_Well").bounds(), {3, -5.43, 1}, {5, 0, 3}), 0.003);
            CHECK_AT_MOST(apart(file.mesh("Hole_VoidFloor").bounds(), {3, -4.8, 1.12}, {5, -4.8, 2.88}), 1e-5);
            CHECK_AT_MOST(apart(file.mesh("Bystander_Frame").bounds(), {5.15, 0, 1.75}, {5.65, 0.5, 2.25}), 1e-5);
        }
    }

    void theNodesForBlenderChangeNothingThatAssimpReads() {
        Scene scene = sample("hoop-and-hole");
        must(scene.assign("Hoop.rotation=0,135,0"));
        const ReadBack withHelpers(scene);
        must(scene.setExportSetting("merge", true));
        const ReadBack without(scene);
        QVERIFY(withHelpers.node("Hoop_Dot_01") != nullptr && withHelpers.node("Hoop_NetRoot") != nullptr);
        QVERIFY(without.node("Hoop_Dot_01") == nullptr && without.node("Hoop_NetRoot") == nullptr);
        QVERIFY(withHelpers.mesh("Hoop_Net") == without.mesh("Hoop_Net"));
        for (const ReadBack* file : {&withHelpers, &without}) {
            const std::vector<aiMatrix4x4> skinning = file->skinningOf("Hoop_Net");
            QCOMPARE(skinning.size(), 84U);
            QVERIFY(std::ranges::all_of(skinning, [](const aiMatrix4x4& move) { return move.Equal({}, 1e-5F); }));
        }
    }

    void assimpSkinsEachNetThatSharesVerticesToItsOwnHoop() {
        Scene scene;
        for (int other = 0; other < 16; ++other) { // With fewer, each net has vertices of its own.
            addObject(scene, "hoop", "Other" + std::to_string(other), {3 * other, 3, -20});
        }
        const std::array places{std::pair("Near", Vec3(1, 3, 2)), std::pair("Far", Vec3(-7, 3, 20))};
        for (const auto& [name, place] : places) {
            addObject(scene, "hoop", name, place, {{"rotation", Vec3(0, 10 * place.x, 0)}});
        }
        const ReadBack file(scene);
        for (const auto& [name, place] : places) {
            const std::string net = std::string(name) + "_Net";
            const glm::vec3 middle = file.mesh(net).bounds().centre();
            for (const aiMatrix4x4& move : file.skinningOf(net)) {
                const aiVector3D moved = move * aiVector3D(middle.x, middle.y, middle.z);
                CHECK_AT_MOST(glm::distance(Vec3(moved.x, moved.y, moved.z), place - up * 0.225), 0.003);
            }
        }
    }

    void theRimHas429VerticesAndFacesOutward() {
        const Mesh rim = ReadBack(sample("hoop-and-hole")).mesh("Hoop_Rim");
        QCOMPARE(rim.vertices.size(), 429U);
        const auto outward = [](const Vec3& point) {
            return glm::normalize(point - atHeight(glm::normalize(plan(point)) * 0.23, 3.05));
        };
        for (const Mesh::Vertex& vertex : rim.vertices) {
            CHECK_AT_LEAST(glm::dot(Vec3(vertex.normal), outward(vertex.position)), 0.999);
        }
        for (std::size_t first = 0; first < rim.indices.size(); first += 3) {
            const auto [a, b, c] = triangleAt(rim, first);
            CHECK_AT_LEAST(glm::dot(glm::normalize(glm::cross(b - a, c - a)), outward((a + b + c) / 3.0)), 0.9);
        }
    }

    void theFaceIsPaintedUprightOnThePlayersSideOnly() {
        const ReadBack file(sample("hoop-and-hole"));
        QVERIFY(file.texture("Hoop_Backboard").isNull());
        const Mesh face = file.mesh("Hoop_BackboardFace");
        const auto [a, b, c] = triangleAt(face, 0);
        CHECK_AT_LEAST(glm::normalize(glm::cross(b - a, c - a)).z, 0.999);
        for (const Mesh::Vertex& corner : face.vertices) {
            CHECK_NEAR(corner.position.z, -0.279, 1e-6);
            CHECK_AT_MOST(glm::distance(Vec2(corner.uv),
                                        Vec2(corner.position.x / 1.8 + 0.5, (3.9476 - corner.position.y) / 1.05)),
                          1e-5);
        }
        const QImage paint = file.texture("Hoop_BackboardFace");
        QCOMPARE(paint.width(), 1024);
        const auto colorAt = [&](double x, double aboveRim) {
            return paint
                .pixelColor(static_cast<int>((x / 1.8 + 0.5) * paint.width()),
                            static_cast<int>((0.8976 - aboveRim) / 1.05 * paint.height()))
                .name();
        };
        for (const Vec2& line :
             {Vec2(0, 0.01), Vec2(0, 0.44), Vec2(0.29, 0.2), Vec2(-0.29, 0.2), Vec2(0.88, 0.4), Vec2(0, 0.88)}) {
            QCOMPARE(colorAt(line.x, line.y), "#ffffff");
        }
        for (const Vec2& fill : {Vec2(0, -0.01), Vec2(0, 0.2), Vec2(0, 0.46), Vec2(0, 0.72), Vec2(0.31, 0.2)}) {
            QCOMPARE(colorAt(fill.x, fill.y), "#d9d9e6");
        }
    }

    void theBracketSpansTheGapAndStaysOutOfTheOpening() {
        const Bounds bracket = ReadBack(sample("hoop-and-hole")).mesh("Hoop_Bracket").bounds();
        CHECK_NEAR(bracket.min.z, -0.28, 1e-6);
        CHECK_NEAR(bracket.distanceTo({0, 3.05, 0}), 0.23, 1e-6);
    }

    void theNetIs144SeparateTubes() {
        const Mesh net = ReadBack(sample("hoop-and-hole")).mesh("Hoop_Net");
        std::vector<std::uint32_t> piece(net.vertices.size());
        std::iota(piece.begin(), piece.end(), 0);
        for (std::size_t corner = 0; corner < net.indices.size(); ++corner) {
            std::ranges::replace(piece, std::uint32_t{piece[net.indices[corner]]},
                                 std::uint32_t{piece[net.indices[corner - corner % 3]]});
        }
        QCOMPARE(std::set(piece.begin(), piece.end()).size(), 144U);
    }

    void eachOpeningIsWithinACentimetreOfItsCircle() {
        Scene streets = sample("hoop-and-hole");
        must(streets.assign("Ground.rotation=0,20,0"));
        must(streets.assign("Ground.position=1,0,2"));
        for (const Scene& scene : {sample("hoop-and-hole"), sample("turned-arcade-hoop"), streets}) {
            const ReadBack file(scene);
            const GroundState groundState = groundStateOf(buildStage(scene).start);
            const Mesh surface = file.mesh("Ground_Surface");
            const Mesh paved = file.node("Ground_Streets") != nullptr ? file.mesh("Ground_Streets") : Mesh();
            for (const Hole& hole : groundState.holes) {
                for (int degrees = 0; degrees < 360; ++degrees) {
                    const Vec2 outward(std::cos(glm::radians(degrees + 0.3)), std::sin(glm::radians(degrees + 0.3)));
                    const Vec2 within = hole.centre() + outward * (hole.radius - 0.01);
                    const Vec2 beyond = hole.centre() + outward * (hole.radius + 0.01);
                    QCOMPARE(coverOf(surface, within) + coverOf(paved, within), 0);
                    const double margin =
                        std::ranges::min(groundState.grounds[0].boundaries, {}, [&](const Boundary& b) {
                            return b.depthOf(beyond);
                        }).depthOf(beyond);
                    QVERIFY(std::abs(margin) < 0.005 || coverOf(surface, beyond) == (margin > 0 ? 1 : 0));
                }
            }
            QVERIFY(surface.indices.size() / 3 < 80 * groundState.holes.size());
        }
    }

    void aMovedAndTurnedHoopIsWhole() {
        Scene scene = sample("turned-arcade-hoop");
        const ReadBack turned(scene);
        must(scene.assign("Arcade.position=0,0,0"));
        must(scene.assign("Arcade.rotation=0,0,0"));
        const ReadBack plain(scene);
        for (const std::string part : {"Rim", "Backboard", "BackboardFace", "Bracket", "Net"}) {
            QCOMPARE(turned.node(part == "Net" ? "Arcade_NetRig" : "Arcade_" + part)->mParent, turned.node("Arcade"));
            const Mesh moved = turned.mesh("Arcade_" + part);
            const Mesh still = plain.mesh("Arcade_" + part);
            for (std::size_t vertex = 0; vertex < still.vertices.size(); ++vertex) {
                const Vec3 at = still.vertices[vertex].position;
                const Vec3 expected(3 + (at.z - at.x) / std::sqrt(2.0), 2.4 + at.y,
                                    -5 - (at.x + at.z) / std::sqrt(2.0));
                CHECK_AT_MOST(glm::distance(Vec3(moved.vertices.at(vertex).position), expected), 1e-5);
            }
        }
    }

    void materialsAreLinearAndSharedAndExtrasHoldTheParameters() {
        const ReadBack file(sample("hoop-and-hole"));
        tinygltf::Model gltf;
        std::string complaint;
        QVERIFY(tinygltf::TinyGLTF().LoadBinaryFromFile(&gltf, &complaint, &complaint, file.path().toStdString()));
        const auto node = [&](const char* name) { return *std::ranges::find(gltf.nodes, name, &tinygltf::Node::name); };
        const auto materialOf = [&](const char* name) {
            return static_cast<std::size_t>(
                gltf.meshes.at(static_cast<std::size_t>(node(name).mesh)).primitives[0].material);
        };
        QCOMPARE(materialOf("Hoop_Rim"), materialOf("Hoop_Bracket"));
        CHECK_NEAR(gltf.materials[materialOf("Hoop_Rim")].pbrMetallicRoughness.baseColorFactor[1], 0.10048, 1e-5);
        QVERIFY(!gltf.materials[materialOf("Hoop_BackboardFace")].doubleSided);
        QCOMPARE(node("Crate_Body").mesh, node("Bystander_Body").mesh);
        QCOMPARE(node("Hoop").extras.Get("hoophole").Get("type").Get<std::string>(), "hoop");
        QCOMPARE(node("Hoop").extras.Get("hoophole").Get("params").Get("rimRadius").GetNumberAsDouble(), 0.23);
        QCOMPARE(gltf.scenes[0].extras.Get("hoophole").Get("objects").ArrayLen(), 6U);
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::GltfTest)
#include "gltf_test.moc"
