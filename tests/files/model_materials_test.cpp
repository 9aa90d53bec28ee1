#include "files/file_io.h"
#include "files/json_text.h"
#include "files/models/model_files.h"
#include "tests/support/checks.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace hoophole::test {
namespace {

/// Its left half is of one colour, and its right half of another.
std::string pngOf(const QColor& left, const QColor& right, int width = 2,
                  QImage::Format format = QImage::Format_ARGB32) {
    QImage picture(width, 1, QImage::Format_ARGB32);
    for (int x = 0; x < width; ++x) {
        picture.setPixelColor(x, 0, x < width / 2 ? left : right);
    }
    QBuffer buffer;
    picture.convertedTo(format, Qt::DiffuseAlphaDither).save(&buffer, "png");
    return buffer.data().toStdString();
}

Vec3 linearOf(const Color& color) {
    return linearColor(color, 1);
}

std::string fbxWith(const std::string& properties) {
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
    FBXVersion: 7400
}
Objects: {
    Geometry: 1, "Geometry::Pane", "Mesh" {
        Vertices: *9 { a: 0,0,0,100,0,0,0,100,0 }
        PolygonVertexIndex: *3 { a: 0,1,-3 }
        LayerElementMaterial: 0 {
            MappingInformationType: "AllSame"
            ReferenceInformationType: "IndexToDirect"
            Materials: *1 { a: 0 }
        }
        Layer: 0 {
            LayerElement: {
                Type: "LayerElementMaterial"
                TypedIndex: 0
            }
        }
    }
    Model: 2, "Model::Pane", "Mesh" {
        Version: 232
    }
    Material: 3, "Material::Glass", "" {
        ShadingModel: "phong"
        Properties70: {
)" + properties +
           R"(
        }
    }
}
Connections: {
    C: "OO",2,0
    C: "OO",1,2
    C: "OO",3,2
}
)";
}

} // namespace

/// How each format's materials become ours.
class ModelMaterialsTest : public QObject {
    Q_OBJECT

private slots:
    void specularGlossinessReflectsAndScattersAsMuchAsBefore() {
        // Each is a metallic-roughness material, stated the other way by glTF's own lighting equations.
        for (const auto& [base, metallic] :
             {std::pair(Vec3(1, 0.77, 0.34), 1.0), {Vec3(0.8, 0.1, 0.1), 0.0}, {Vec3(0.5), 0.4}}) {
            const Vec3 specular = glm::mix(Vec3(0.04), base, metallic);
            const Vec3 diffuse = metallic < 1 ? base * 0.96 * (1 - metallic) / (1 - specular.r) : Vec3(0);
            const Material material = gltfWith(fmt::format(
                R"({{"extensions": {{"KHR_materials_pbrSpecularGlossiness": {{"diffuseFactor": [{}, {}, {}, 1],
                    "specularFactor": [{}, {}, {}], "glossinessFactor": 0.8}}}}}})",
                diffuse.r, diffuse.g, diffuse.b, specular.r, specular.g, specular.b));
            CHECK_AT_MOST(glm::distance(linearOf(material.color), base), 1e-6);
            CHECK_NEAR(material.metallic, metallic, 1e-6);
            CHECK_NEAR(material.roughness, 0.2, 1e-6);
        }
    }

    void specularGlossinessMapsAreConvertedTexelByTexel() {
        write("0.png", pngOf(Qt::black, QColor(200, 0, 0)));
        write("1.png", pngOf(QColor(255, 227, 157, 204), QColor(56, 56, 56, 51)));
        const Material mixed = gltfWith(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness":
            {"diffuseTexture": {"index": 0}, "specularGlossinessTexture": {"index": 1}}}})");
        QVERIFY(mixed.colorMap.bitmap->image().at(0, 0) == Image::Pixel(255, 227, 157, 255));
        QVERIFY(mixed.finishMap.bitmap->image().at(0, 0) == Image::Pixel(255, 51, 255, 255));
        QVERIFY(mixed.colorMap.bitmap->image().at(1, 0) == Image::Pixel(200, 0, 0, 255));
        QVERIFY(mixed.finishMap.bitmap->image().at(1, 0) == Image::Pixel(255, 204, 0, 255));
        const Material matt = gltfWith(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness":
            {"diffuseTexture": {"index": 0}, "specularFactor": [0, 0, 0]}}})");
        QVERIFY(matt.metallic == 0 && !matt.colorMap.bitmap->original().bytes.empty());
    }

    void transmissionIsBlendedExceptInMetal() {
        const auto glass = [&](const char* pbr, const char* transmission) {
            return gltfWith(fmt::format(
                R"({{"pbrMetallicRoughness": {{{}}}, "extensions": {{"KHR_materials_transmission": {{{}}}}}}})", pbr,
                transmission));
        };
        const char* smooth = R"("metallicFactor": 0, "roughnessFactor": 0)";
        const char* full = R"("transmissionFactor": 1)";
        QCOMPARE(glass(smooth, full).alphaMode, AlphaMode::Blend);
        CHECK_NEAR(glass(smooth, full).opacity, 0.15, 1e-6);
        CHECK_NEAR(glass("", full).opacity, 0.5, 1e-6);
        QCOMPARE(glass(R"("metallicFactor": 1)", full).alphaMode, AlphaMode::Opaque);
        QCOMPARE(glass(smooth, "").alphaMode, AlphaMode::Opaque);
        write("1.png", pngOf(Qt::black, Qt::red));
        const Material window = glass(smooth, R"("transmissionFactor": 1, "transmissionTexture": {"index": 1})");
        QCOMPARE(window.colorMap.bitmap->image().at(0, 0).a, 255);
        QCOMPARE(window.colorMap.bitmap->image().at(1, 0).a, 38);
    }

    void aShrunkTextureKeepsItsColourWhereItsAlphaIsZero() {
        for (const QImage::Format format : {QImage::Format_ARGB32, QImage::Format_RGBA64}) {
            write("0.png", pngOf(QColor(255, 0, 0, 0), QColor(0, 100, 200, 3), 2052, format));
            const Image image =
                gltfWith(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})").colorMap.bitmap->image();
            QCOMPARE(image.width(), 2048);
            CHECK_AT_MOST(glm::distance(glm::dvec4(image.at(9, 0)), glm::dvec4(255, 0, 0, 0)), 2);
            CHECK_AT_MOST(glm::distance(glm::dvec4(image.at(2040, 0)), glm::dvec4(0, 100, 200, 3)), 2);
        }
    }

    void anFbxIsAsClearAsEachProgramMeans() {
        const auto number = [](const char* name, double value) {
            return fmt::format("P: \"{}\", \"Number\", \"\", \"A\",{}\n", name, value);
        };
        const auto color = [](double grey) {
            return fmt::format("P: \"TransparentColor\", \"Color\", \"\", \"A\",{0},{0},{0}\n", grey);
        };
        for (const auto& [properties, opacity] : {std::pair(number("TransparencyFactor", 0.6), 0.4),
                                                  {number("TransparencyFactor", 0.6) + color(0), 0.4},
                                                  {number("TransparencyFactor", 1) + color(0), 1.0},
                                                  {number("TransparencyFactor", 1) + color(0.75), 0.25},
                                                  {number("TransparencyFactor", 1), 1.0},
                                                  {number("TransparencyFactor", 0) + color(1), 1.0},
                                                  {number("Opacity", 0.3), 0.3}}) {
            const Material material = read("pane.fbx", fbxWith(properties)).parts.at(0).material;
            CHECK_NEAR(material.opacity, opacity, 1e-6);
            QCOMPARE(material.alphaMode, opacity < 1 ? AlphaMode::Blend : AlphaMode::Opaque);
        }
    }

    void anObjsTexturesAreRelativeToTheirOwnLibraries() {
        for (const auto& [name, color] : {std::pair(QString("red"), Qt::red), {"blue", Qt::blue}}) {
            QVERIFY(QDir(m_folder.path()).mkpath(name));
            write(name + "/paint.mtl", "newmtl " + name.toStdString() + "\r\nmap_Kd paint.png \r\n");
            write(name + "/paint.png", pngOf(color, color));
        }
        write("paint.png", pngOf(Qt::green, Qt::green));
        const ImportedModel model =
            read("two.obj", "mtllib red/paint.mtl\nmtllib blue\\PAINT.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n"
                            "usemtl red\nf 1/1 2/1 3/1\nusemtl blue\nf 3/1 2/1 1/1\n");
        QVERIFY(model.warnings.empty());
        QVERIFY(model.parts.at(0).material.colorMap.bitmap->image().at(0, 0) == Image::Pixel(255, 0, 0, 255));
        QVERIFY(model.parts.at(1).material.colorMap.bitmap->image().at(0, 0) == Image::Pixel(0, 0, 255, 255));
    }

    void aDaeMayHaveWhiteSpaceRoundAnyText() {
        const QString dae = R"(<?xml version="1.0"?>
            <COLLADA version="1.4.1"><asset><up_axis>~Z_UP~</up_axis></asset>
            <library_effects><effect id="e"><profile_COMMON><technique sid="t"><lambert>
            <diffuse><color>~1 0 0 1~</color></diffuse><transparent><color>~1 1 1 1~</color></transparent>
            <transparency><float>~0.5~</float></transparency></lambert></technique></profile_COMMON></effect></library_effects>
            <library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
            <library_geometries><geometry id="g"><mesh><source id="p">
            <float_array id="a" count="9">~0 0 0 1 0 0 0 0 2~</float_array><technique_common>
            <accessor source="#a" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor>
            </technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
            <triangles count="1" material="s"><input semantic="VERTEX" source="#v" offset="0"/><p>~0 1 2~</p></triangles>
            </mesh></geometry></library_geometries><library_visual_scenes><visual_scene id="w"><node id="n">
            <scale>~3 1 1~</scale><instance_geometry url="#g"><bind_material><technique_common>
            <instance_material symbol="s" target="#m"/></technique_common></bind_material></instance_geometry></node>
            </visual_scene></library_visual_scenes><scene><instance_visual_scene url="#w"/></scene></COLLADA>)";
        for (const char* space : {"", " ", "\r\n\t"}) {
            const Part part = read("tile.dae", QString(dae).replace('~', space).toStdString()).parts.at(0);
            CHECK_AT_MOST(glm::distance(linearOf(part.material.color), Vec3(1, 0, 0)), 1e-6);
            CHECK_NEAR(part.material.opacity, 0.5, 1e-6);
            CHECK_AT_MOST(glm::distance(part.mesh.bounds().size(), Vec3(3, 2, 0)), 1e-5);
        }
    }

    void facesOfDifferentVertexColoursMeetAtASharpEdge() {
        const std::string ply = "ply\nformat ascii 1.0\nelement vertex 8\nproperty float x\nproperty float y\n"
                                "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
                                "element face 2\nproperty list uchar int vertex_indices\nend_header\n";
        for (const bool isPly : {false, true}) {
            std::string text = isPly ? ply : "";
            for (const int square : {0, 1}) {
                for (const auto& [x, y] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
                    text += fmt::format("{}{} {} 0 {} 0 {}\n", isPly ? "" : "v ", square + x, y, 255 - 255 * square,
                                        255 * square);
                }
            }
            text += isPly ? "4 0 1 2 3\n4 4 5 6 7\n" : "f 1 2 3 4\nf 5 6 7 8\n";
            const Mesh mesh = read(isPly ? "flag.ply" : "flag.obj", text).parts.at(0).mesh;
            QCOMPARE(mesh.vertices.size(), 8U);
            for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
                QVERIFY(mesh.colors[mesh.indices[corner]] ==
                        (corner < 6 ? glm::vec4(1, 0, 0, 1) : glm::vec4(0, 0, 1, 1)));
            }
        }
    }

private:
    void write(const QString& name, const std::string& bytes) { must(writeFile({m_folder.filePath(name), bytes})); }

    ImportedModel read(const QString& name, const std::string& bytes) {
        write(name, bytes);
        return *must(ModelFiles().model(m_folder.filePath(name).toStdString()));
    }

    /// A triangle's material, whose textures 0 and 1 are the files 0.png and 1.png.
    Material gltfWith(const std::string& material) {
        Json gltf = Json::parse(R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
            "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"},
                          {"componentType": 5126, "count": 3, "type": "VEC2"}],
            "bufferViews": [{"buffer": 0, "byteLength": 9}], "buffers": [{"uri": "data:;base64,AAAAAQAAAAEA"}],
            "textures": [{"source": 0}, {"source": 1}], "images": [{"uri": "0.png"}, {"uri": "1.png"}]})");
        gltf["materials"].push_back(Json::parse(material));
        return read("model.gltf", gltf.dump()).parts.at(0).material;
    }

    QTemporaryDir m_folder;
};

} // namespace hoophole::test

QTEST_GUILESS_MAIN(hoophole::test::ModelMaterialsTest)
#include "model_materials_test.moc"
