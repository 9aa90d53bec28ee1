#include "files/models/model_message.h"

#include <QDataStream>

#include <algorithm>

namespace hoophole {
namespace {

/// Both ends are one build on one machine, so plain values go as their bytes.
template <class Items>
QByteArray bytesOf(const Items& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(items[0]))};
}

template <class Item>
std::vector<Item> readItems(QDataStream& stream) {
    QByteArray bytes;
    stream >> bytes;
    std::vector<Item> items(static_cast<std::size_t>(bytes.size()) / sizeof(Item));
    std::copy_n(bytes.constData(), items.size() * sizeof(Item), reinterpret_cast<char*>(items.data()));
    return items;
}

std::string readText(QDataStream& stream) {
    const std::vector<char> letters = readItems<char>(stream);
    return {letters.begin(), letters.end()};
}

} // namespace

QByteArray packModel(const ImportedModel& model) {
    QByteArray bytes;
    QDataStream stream(&bytes, QDataStream::WriteOnly);
    stream << model.metresPerUnit << model.unitIsKnown << model.wasZUp << static_cast<int>(model.parts.size());
    for (const Part& part : model.parts) {
        const Material& paint = part.material;
        stream << bytesOf(part.name) << bytesOf(part.mesh.vertices) << bytesOf(part.mesh.indices) << bytesOf(paint.name)
               << paint.color.r << paint.color.g << paint.color.b << paint.roughness << paint.metallic << paint.opacity
               << paint.masked << paint.doubleSided;
        const Image* image = paint.texture.get();
        stream << (image != nullptr ? image->width() : 0)
               << (image != nullptr ? bytesOf(image->pixels()) : QByteArray());
    }
    stream << static_cast<int>(model.files.size());
    for (const std::string& file : model.files) {
        stream << bytesOf(file);
    }
    stream << static_cast<int>(model.convexPieces.size());
    for (const std::vector<Vec3>& piece : model.convexPieces) {
        stream << bytesOf(piece);
    }
    return bytes;
}

std::optional<ImportedModel> unpackModel(const QByteArray& bytes) {
    QDataStream stream(bytes);
    ImportedModel model;
    int parts = 0;
    stream >> model.metresPerUnit >> model.unitIsKnown >> model.wasZUp >> parts;
    while (std::ssize(model.parts) < parts && stream.status() == QDataStream::Ok) {
        Part& part = model.parts.emplace_back(Part{readText(stream),
                                                   {readItems<Mesh::Vertex>(stream), readItems<std::uint32_t>(stream)},
                                                   {.name = readText(stream)}});
        Material& paint = part.material;
        int width = 0;
        stream >> paint.color.r >> paint.color.g >> paint.color.b >> paint.roughness >> paint.metallic >>
            paint.opacity >> paint.masked >> paint.doubleSided >> width;
        if (const std::vector pixels = readItems<Image::Pixel>(stream); width > 0 && std::ssize(pixels) >= width) {
            auto image = std::make_shared<Image>(width, static_cast<int>(std::ssize(pixels) / width), Color());
            std::copy_n(pixels.begin(), image->pixels().size(), image->pixels().begin());
            paint.texture = std::move(image);
            paint.tiled = true;
        }
    }
    int files = 0;
    stream >> files;
    while (std::ssize(model.files) < files && stream.status() == QDataStream::Ok) {
        model.files.push_back(readText(stream));
    }
    int pieces = 0;
    stream >> pieces;
    while (std::ssize(model.convexPieces) < pieces && stream.status() == QDataStream::Ok) {
        model.convexPieces.push_back(readItems<Vec3>(stream));
    }
    return stream.status() == QDataStream::Ok && parts > 0 ? std::optional(std::move(model)) : std::nullopt;
}

} // namespace hoophole
