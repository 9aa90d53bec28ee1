#include "files/file_io.h"
#include "files/json_text.h"
#include "files/models/model_files.h"
#include "tests/support/checks.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace hoophole::test {
namespace {

constexpr const char* square =
    "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl a\nf 1/1 2/2 3/3 4/4\n";
constexpr std::array<std::array<float, 3>, 3> triangle{{{0, 0, 0}, {2, 0, 0}, {0, 3, 1}}};

std::string encoded(const QImage& picture, const char* format) {
    QBuffer buffer;
    picture.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

QImage filled(int width, int height, const QColor& color) {
    QImage picture(width, height, QImage::Format_ARGB32);
    picture.fill(color);
    return picture;
}

/// One triangle, whose positions are in the first view of the buffer `data.bin`.
Json gltfOf(const char* extension, std::size_t bytes) {
    Json gltf = Json::parse(
        R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}], "buffers": [{"uri": "data.bin"}], "bufferViews": [{"buffer": 0}]})");
    gltf["extensionsRequired"] = gltf["extensionsUsed"] = Json::array({extension});
    gltf["buffers"][0]["byteLength"] = gltf["bufferViews"][0]["byteLength"] = bytes;
    return gltf;
}

} // namespace

/// What needs an encoder to make. tests/interop/models.test.mjs has the rest of glTF.
class ModelFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void dracoAndMeshoptMeshesAreDecoded() {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(1);
        builder.SetAttributeValuesForFace(
            builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32), draco::FaceIndex(0),
            triangle[0].data(), triangle[1].data(), triangle[2].data());
        draco::EncoderBuffer packed;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
        write("data.bin", {packed.data(), packed.size()});
        Json gltf = gltfOf("KHR_draco_mesh_compression", packed.size());
        gltf["meshes"][0]["primitives"][0]["extensions"] =
            Json::parse(R"({"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}})");
        CHECK_AT_MOST(glm::distance(propOf("draco.gltf", gltf.dump()).bounds().size(), Vec3(2, 3, 1)), 0.02);

        std::vector<unsigned char> bytes(meshopt_encodeVertexBufferBound(3, 12));
        meshopt_encodeVertexVersion(0);
        bytes.resize(meshopt_encodeVertexBuffer(bytes.data(), bytes.size(), triangle.data(), 3, 12));
        write("data.bin", {bytes.begin(), bytes.end()});
        gltf = gltfOf("EXT_meshopt_compression", bytes.size());
        gltf["accessors"][0]["bufferView"] = 0;
        gltf["buffers"].push_back({{"byteLength", 36}});
        gltf["bufferViews"][0] = {{"buffer", 1}, {"byteLength", 36}};
        gltf["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] = {
            {"buffer", 0}, {"byteLength", bytes.size()}, {"byteStride", 12}, {"count", 3}, {"mode", "ATTRIBUTES"}};
        CHECK_AT_MOST(glm::distance(propOf("meshopt.gltf", gltf.dump()).bounds().size(), Vec3(2, 3, 1)), 0.02);
        write("data.bin", std::string(bytes.size(), 'x'));
        CHECK_MENTIONS(must(propOf("damaged.gltf", gltf.dump()).fault).text(),
                       "EXT_meshopt_compression data is damaged");
    }

    void texturesOfEveryFormatAreReadAndOnlyPngAndJpegPassThrough() {
        // Run-length encoded, and with no footer: two red pixels.
        const std::string tga("\0\0\x0A\0\0\0\0\0\0\0\0\0\2\0\1\0\x18\0\x81\0\0\xFF", 22);
        const QImage red = filled(8, 8, Qt::red);
        for (const auto& [name, bytes] : {std::pair("t.tga", tga),
                                          {"t.webp", encoded(red, "webp")},
                                          {"t.jpg", encoded(red, "jpg")},
                                          {"t.png", encoded(filled(6000, 2, Qt::red), "png")}}) {
            write(name, bytes);
            const Prefab prop = objWith(fmt::format("map_Kd C:\\art\\{}\n", QString(name).toUpper().toStdString()));
            const SharedBitmap& bitmap = prop.model.parts.at(0).material.colorMap.bitmap;
            QVERIFY2(bitmap && prop.warnings.empty(), name);
            QVERIFY2(bitmap->image().at(0, 0).r > 245 && bitmap->image().at(0, 0).g < 10, name);
            QCOMPARE(bitmap->original().bytes == bytes, QString(name).endsWith('g'));
        }
    }

    void anObjKeepsItsCutOutsMapsAndVertexColours() {
        QImage mask = filled(2, 1, Qt::white);
        mask.setPixelColor(1, 0, Qt::black);
        write("mask.png", encoded(mask, "png"));
        write("green.png", encoded(filled(1, 1, Qt::green), "png"));
        write("flat.png", encoded(filled(1, 1, QColor(128, 128, 255)), "png"));
        const Material paint = objWith("Ns 250\nKe 0.5 0 0\nmap_Kd green.png\nmap_d mask.png\nmap_Bump flat.png\n")
                                   .model.parts.at(0)
                                   .material;
        QCOMPARE(paint.alphaMode, AlphaMode::Mask);
        QVERIFY(paint.colorMap.bitmap->image().at(0, 0) == Image::Pixel(0, 255, 0, 255) &&
                paint.colorMap.bitmap->image().at(1, 0).a == 0);
        QVERIFY(paint.normalMap && paint.emission == Vec3(0.5, 0, 0));
        CHECK_NEAR(paint.roughness, 0.5, 1e-6);

        const Prefab terse =
            propOf("terse.obj", "\xEF\xBB\xBFv .5 0 0 1 0 0\r\nv -.5 0 .25 1 0 0\r\nv 0 .75 0 .5 .5 .5\r\nf 1 2 3\r\n");
        CHECK_AT_MOST(glm::distance(terse.model.parts.at(0).mesh.bounds().size(), Vec3(1, 0.75, 0.25)), 1e-6);
        const std::vector<glm::vec4>& colors = terse.model.parts.at(0).mesh.colors;
        QCOMPARE(std::ranges::count(colors, glm::vec4(1, 0, 0, 1)), 2);
        QVERIFY(std::ranges::any_of(colors, [](const glm::vec4& color) { return std::abs(color.g - 0.214) < 0.001; }));
    }

    void aSkinnedFbxMeshKeepsItsParentsPivotsAndGeometricTransform() {
        // The bone was bound at y = 1 and is stored at y = 5. The mesh stands at x = 10 + 2, and its geometry is
        // doubled.
        const char* fbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
    FBXVersion: 7400
}
GlobalSettings: {
    Properties70: {
        P: "UnitScaleFactor", "double", "Number", "",100
    }
}
Objects: {
    Geometry: 1, "Geometry::Sail", "Mesh" {
        Vertices: *9 { a: 0,0,0,1,0,0,0,1,0 }
        PolygonVertexIndex: *3 { a: 0,1,-3 }
    }
    Model: 2, "Model::Group", "Null" {
        Version: 232
        Properties70: {
            P: "Lcl Translation", "Lcl Translation", "", "A",10,0,0
        }
    }
    Model: 3, "Model::Sail", "Mesh" {
        Version: 232
        Properties70: {
            P: "Lcl Translation", "Lcl Translation", "", "A",2,0,0
            P: "GeometricScaling", "Vector3D", "Vector", "",2,2,2
        }
    }
    Model: 4, "Model::Bone", "LimbNode" {
        Version: 232
        Properties70: {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,5,0
        }
    }
    Deformer: 5, "Deformer::", "Skin" {
        Version: 101
    }
    Deformer: 6, "SubDeformer::", "Cluster" {
        Indexes: *3 { a: 0,1,2 }
        Weights: *3 { a: 1,1,1 }
        Transform: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,12,-1,0,1 }
        TransformLink: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,0,1,0,1 }
    }
}
Connections: {
    C: "OO",2,0
    C: "OO",3,2
    C: "OO",1,3
    C: "OO",4,0
    C: "OO",5,1
    C: "OO",6,5
    C: "OO",4,6
}
)";
        const Bounds bounds = must(m_models.model(write("sail.fbx", fbx).text))->parts.at(0).mesh.bounds();
        CHECK_AT_MOST(glm::distance(bounds.min, Vec3(12, 4, 0)) + glm::distance(bounds.max, Vec3(14, 6, 0)), 1e-5);
    }

    void whatIsMissingOrLeftOutIsNamed() {
        write("noise.png", "not a picture");
        write("grey.png", encoded(filled(1, 1, Qt::gray), "png"));
        for (const auto& [lines, expected] : {std::pair("map_Kd gone.png\n", "gone.png, which is missing"),
                                              {"map_Kd noise.png\n", "noise.png is damaged"},
                                              {"map_Bump grey.png\n", "material a has specular, height"}}) {
            CHECK_MENTIONS(objWith(lines).warnings.at(0).text(), expected);
        }
        CHECK_MENTIONS(propOf("lost.obj", std::string("mtllib gone.mtl\n") + square).warnings.at(0).text(),
                       "gone.mtl, which is missing");
        CHECK_MENTIONS(propOf("wire.obj", std::string(square) + "l 1 3\n").warnings.at(0).text(), "points and lines");
    }

    void aModelThatKeepsItsPivotStandsOnItAndIsSwallowed() {
        const std::string tent =
            "v 2 0 0\nv 2.6 0 0\nv 2.6 0 .6\nv 2 0 .6\nv 2.3 .5 .3\nf 1 2 3 4\nf 1 5 2\nf 2 5 3\nf 3 5 4\nf 4 5 1\n";
        for (const char* collider : {"box", "hull"}) {
            for (const double holeX : {0.0, 2.3}) {
                Scene scene;
                addObject(scene, "ground", "Ground");
                addObject(scene, "hole", "Hole", {holeX, 0, 0.3});
                const ObjectId id =
                    addObject(scene, "prop", "Tent", Vec3(0),
                              {{"model", write("tent.obj", tent)}, {"modelPivot", "file"}, {"collider", collider}});
                Simulation simulation(buildStage(scene, &m_models));
                QCOMPARE(countOf(run(simulation, 3), Event::Type::Consumed), holeX > 0 ? 1 : 0);
                QVERIFY(holeX > 0 || glm::length(stateOf(simulation, id).pose.position) < 0.003);
            }
        }
    }

    void anSvgIsClippedMaskedFilteredAndPatternedAndAWebpLogoLoads() {
        const auto logoOf = [&](const QString& name, const std::string& bytes) {
            return must(m_models.picture(write(name, bytes).text))->image();
        };
        const Image logo = logoOf(
            "logo.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 1'><defs>"
            "<clipPath id='c'><circle cx='.5' cy='.5' r='.4'/></clipPath>"
            "<mask id='m'><rect x='1' width='.5' height='1' fill='white'/></mask>"
            "<filter id='f'><feFlood flood-color='blue'/><feComposite in2='SourceGraphic' operator='in'/></filter>"
            "<pattern id='p' width='.5' height='1' patternUnits='userSpaceOnUse'>"
            "<rect width='.25' height='1' fill='lime'/></pattern></defs>"
            "<rect width='1' height='1' fill='red' clip-path='url(#c)'/>"
            "<rect x='1' width='1' height='1' fill='red' mask='url(#m)'/>"
            "<rect x='2' width='1' height='1' fill='red' filter='url(#f)'/>"
            "<rect x='3' width='1' height='1' fill='url(#p)'/></svg>");
        const auto at = [&](double x, double y) {
            return logo.at(static_cast<int>(512 * x), static_cast<int>(512 * y));
        };
        QVERIFY(at(0.5, 0.5) == Image::Pixel(255, 0, 0, 255) && at(0.1, 0.1).a == 0);
        QVERIFY(at(1.25, 0.5).a > 250 && at(1.75, 0.5).a == 0);
        QVERIFY(at(2.5, 0.5) == Image::Pixel(0, 0, 255, 255));
        QVERIFY(at(3.6, 0.5) == Image::Pixel(0, 255, 0, 255) && at(3.9, 0.5).a == 0);
        QVERIFY(logoOf("logo.webp", encoded(filled(4, 4, Qt::blue), "webp")).at(1, 1).b > 245);
    }

private:
    FilePath write(const QString& name, const std::string& bytes) {
        must(writeFile({m_folder.filePath(name), bytes}));
        return {m_folder.filePath(name).toStdString()};
    }

    Prefab propOf(const QString& name, const std::string& bytes) {
        Scene scene;
        addObject(scene, "prop", "Prop", Vec3(0), {{"model", write(name, bytes)}});
        return *buildStage(scene, &m_models).start.objects.front().prefab;
    }

    Prefab objWith(const std::string& material) {
        const std::string stem = "square" + std::to_string(++m_squares);
        write(QString::fromStdString(stem + ".mtl"), "newmtl a\nKd 1 1 1\n" + material);
        return propOf(QString::fromStdString(stem + ".obj"), "mtllib " + stem + ".mtl\n" + square);
    }

    QTemporaryDir m_folder;
    ModelFiles m_models;
    int m_squares = 0;
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::ModelFormatsTest)
#include "model_formats_test.moc"
