#include "files/models/reader/model_assembly.h"

#include "core/uv/unwrap.h"
#include "files/models/model_message.h"
#include "files/models/reader/held_file.h"
#include "files/models/reader/mesh_transform.h"
#include "files/models/reader/picture.h"
#include "platform/file_names.h"

#include <QBuffer>
#include <QImageReader>
#include <stb_image.h>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

constexpr std::size_t mostTriangles = 2'000'000;
constexpr std::size_t mostTrianglesToUnwrap = 100'000;
/// A texture that an export passes through is only this large in the viewport.
constexpr QSize largestPreview(2048, 2048);
constexpr QSize largestConverted(4096, 4096);

/// Qt reads only a TGA that is uncompressed and has a footer, and few are.
QImage readTga(const QByteArray& bytes) {
    int width = 0;
    int height = 0;
    stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()),
                                            static_cast<int>(bytes.size()), &width, &height, nullptr, 4);
    return pixels != nullptr ? QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels)
                             : QImage();
}

/// Without its triangles of no area, and with every number finite.
Result<Mesh> placed(Mesh mesh, const glm::dmat4& placing) {
    const auto finite = [](const auto& vector, const auto& otherwise) {
        return std::isfinite(glm::length(vector)) ? vector : otherwise;
    };
    transformVertices(mesh, [&](std::size_t) { return placing; });
    for (Mesh::Vertex& vertex : mesh.vertices) {
        vertex.uv = finite(vertex.uv, glm::vec2(0));
        if (!std::isfinite(glm::length(vertex.position))) {
            return fail("a vertex is not a finite number");
        }
    }
    std::ranges::for_each(mesh.secondUvs, [&](glm::vec2& uv) { uv = finite(uv, glm::vec2(0)); });
    std::ranges::for_each(mesh.colors,
                          [&](glm::vec4& color) { color = glm::clamp(finite(color, glm::vec4(1)), 0.0F, 1.0F); });
    const std::vector<std::uint32_t> corners = std::exchange(mesh.indices, {});
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        mesh.addTriangle(corners[first], corners[first + 1], corners[first + 2]);
    }
    return mesh;
}

} // namespace

ModelAssembly::ModelAssembly(const QString& path, TimeLimit& timeLimit)
    : m_folder(QFileInfo(path).dir()), m_timeLimit(timeLimit) {
    noteFile(path);
}

Result<> ModelAssembly::add(const Mesh& mesh, const glm::dmat4& placing, const Look& look,
                            const std::function<Material()>& material) {
    return placed(mesh, placing).and_then([&](const Mesh& added) -> Result<> {
        m_triangles += added.triangleCount();
        if (m_triangles > mostTriangles) {
            return fail("it has more than the limit of {0} triangles", mostTriangles);
        }
        m_timeLimit.allowForTriangles(static_cast<double>(added.triangleCount()));
        if (!added.indices.empty()) {
            const auto [part, isNew] = m_partOfLook.try_emplace(look, m_parts.size());
            if (isNew) {
                m_parts.push_back(
                    {m_parts.empty() ? "Body" : fmt::format("Body{}", m_parts.size() + 1), {}, material()});
            }
            m_parts[part->second].mesh.append(added);
        }
        return {};
    });
}

QString ModelAssembly::find(const QString& reference, const QString& folder) {
    const QString written = reference.trimmed().replace('\\', '/');
    const QString unescaped = QString::fromUtf8(QByteArray::fromPercentEncoding(written.toUtf8()));
    const QString name = unescaped.section('/', -1);
    const QDir first = folder.isEmpty() ? m_folder : QDir(folder);
    for (const QString& candidate : {unescaped, written, name, "textures/" + name, "Textures/" + name}) {
        for (const QDir& base : {first, m_folder}) {
            if (const QFileInfo file(inAnyCase(base.filePath(candidate))); file.isFile()) {
                noteFile(file.filePath());
                return file.filePath();
            }
        }
    }
    noteFile(first.filePath(unescaped)); // So that the model is read again when it appears.
    return {};
}

SharedBitmap ModelAssembly::textureFile(const QString& reference, const QString& folder) {
    QFile file(find(reference, folder));
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly)) {
        warn(ImportLoss::Kind::MissingFile, reference.toStdString());
        return nullptr;
    }
    const auto [known, isNew] = m_textures.try_emplace(file.fileName());
    if (isNew) {
        known->second = texture(file.readAll(), reference);
    }
    return known->second;
}

SharedBitmap ModelAssembly::texture(const QByteArray& bytes, const QString& name) {
    QBuffer buffer;
    buffer.setData(bytes.leftJustified(shortestPictureFile, '\0'));
    QImageReader reader(&buffer);
    const QByteArray format = reader.format();
    const double pixels = 1.0 * reader.size().width() * reader.size().height();
    m_timeLimit.allowForPixels(pixels);
    const QImage picture = format.isEmpty() || format == "tga" || name.endsWith(".tga", Qt::CaseInsensitive)
                               ? readTga(bytes)
                               : reader.read();
    if (picture.isNull() && 4 * pixels > readerGigabytes * std::exp2(30)) {
        throw std::bad_alloc(); // Qt reports a failed allocation as damage.
    }
    if (picture.isNull()) {
        warn(ImportLoss::Kind::UnreadableTexture, name.toStdString());
        return nullptr;
    }
    const bool passesThrough = format == "png" || format == "jpeg";
    const QSize size = picture.size().boundedTo(passesThrough ? largestPreview : largestConverted);
    if (!passesThrough && size != picture.size()) {
        warn(ImportLoss::Kind::ShrunkTexture, name.toStdString());
    }
    return std::make_shared<const Bitmap>(
        imageOf(picture, size),
        passesThrough ? Bitmap::Encoding{"image/" + format.toStdString(), bytes.toStdString()} : Bitmap::Encoding());
}

void ModelAssembly::noteFile(const QString& path) {
    if (m_files.insert(path.toStdString()).second) {
        stopIfHeld(path);
        m_timeLimit.allowForBytes(static_cast<double>(QFileInfo(path).size()));
    }
}

void ModelAssembly::warn(ImportLoss::Kind kind, const std::string& subject) {
    if (std::ranges::none_of(m_warnings,
                             [&](const ImportLoss& loss) { return loss.kind == kind && loss.subject == subject; })) {
        m_warnings.push_back({kind, subject});
    }
}

Result<ImportedModel> ModelAssembly::finish(ImportedModel model) {
    if (m_parts.empty()) {
        return fail("it has no triangles");
    }
    std::vector<Mesh*> bare;
    for (Part& part : m_parts) {
        if (std::ranges::all_of(part.mesh.colors, [](const glm::vec4& color) { return color == glm::vec4(1); })) {
            part.mesh.colors.clear();
        }
        if (!part.material.hasMaps() && std::ranges::all_of(part.mesh.vertices, [](const Mesh::Vertex& vertex) {
                return vertex.uv == glm::vec2(0);
            })) {
            bare.push_back(&part.mesh);
        }
    }
    if (m_triangles <= mostTrianglesToUnwrap) {
        layOutUvs(bare, UvScale::UnitSquare);
    }
    model.parts = std::move(m_parts);
    model.files.assign(m_files.begin(), m_files.end());
    model.warnings = std::move(m_warnings);
    return model;
}

} // namespace hoophole
