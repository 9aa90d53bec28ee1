#include "files/models/reader/gltf_data.h"

#include "files/world/gltf_container.h"

#include <QtEndian>
#include <draco/compression/decode.h>
#include <meshoptimizer.h>

HOOPHOLE_TEXT_CONTEXT(ModelFiles)

namespace hoophole {
namespace {

void expectWhole(bool isWhole) {
    if (!isWhole) {
        throw GltfRefusal{fail("it is cut off, or points outside its own data")};
    }
}

void expectWithinLimit(std::size_t numbers) {
    constexpr std::size_t mostNumbers = 50'000'000;
    if (numbers > mostNumbers) {
        throw GltfRefusal{fail("one of its accessors has more than the limit of {0} numbers", mostNumbers)};
    }
}

/// The specification lets an integer be written as 1.0 or 1e2.
void makeWholeNumbersIntegers(GltfData::Node& root) {
    std::vector<GltfData::Node*> waiting{&root};
    while (!waiting.empty()) {
        GltfData::Node& node = *waiting.back();
        waiting.pop_back();
        if (node.is_structured()) {
            for (GltfData::Node& child : node) {
                waiting.push_back(&child);
            }
        } else if (const double number = node.is_number() ? node.get<double>() : -1;
                   number >= 0 && number <= UINT32_MAX && number == std::floor(number)) {
            node = static_cast<std::uint32_t>(number);
        }
    }
}

std::size_t countAt(const GltfData::Node& holder, const char* key) {
    const auto count = holder.value(key, std::int64_t{0});
    expectWhole(count >= 0 && count <= std::numeric_limits<std::uint32_t>::max());
    return static_cast<std::size_t>(count);
}

QByteArray decodeDataUri(const std::string& uri) {
    const QByteArray content =
        QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri.substr(uri.find(',') + 1)));
    return uri.substr(0, uri.find(',')).ends_with(";base64") ? QByteArray::fromBase64(content) : content;
}

struct Component {
    std::size_t size;
    double largest; ///< What stands for 1, if it is normalised.
    double (*read)(const char*);
};

template <class Value>
constexpr Component componentOf() {
    return {sizeof(Value), std::is_integral_v<Value> ? static_cast<double>(std::numeric_limits<Value>::max()) : 1,
            [](const char* bytes) { return static_cast<double>(qFromLittleEndian<Value>(bytes)); }};
}

Component componentOf(int type) {
    const std::map<int, Component> known{{5120, componentOf<std::int8_t>()},   {5121, componentOf<std::uint8_t>()},
                                         {5122, componentOf<std::int16_t>()},  {5123, componentOf<std::uint16_t>()},
                                         {5125, componentOf<std::uint32_t>()}, {5126, componentOf<float>()}};
    if (!known.contains(type)) {
        throw GltfRefusal{fail("it has numbers of the unknown type {0}", type)};
    }
    return known.at(type);
}

void normalize(GltfData::Table& table, int componentType) {
    const double largest = componentOf(componentType).largest;
    for (double& value : table.values) {
        value = std::max(value / largest, -1.0);
    }
}

QByteArray decodeMeshopt(const GltfData::Node& compression, QByteArrayView source) {
    const std::size_t count = countAt(compression, "count");
    const std::size_t stride = countAt(compression, "byteStride");
    const std::string mode = compression.at("mode");
    const bool isIndices = mode != "ATTRIBUTES";
    expectWithinLimit(count);
    expectWhole(isIndices ? stride == 2 || stride == 4 : stride % 4 == 0 && stride > 0 && stride <= 256);
    QByteArray bytes(static_cast<qsizetype>(count * stride), 0);
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decoder indexDecoder =
        mode == "TRIANGLES" ? Decoder{meshopt_decodeIndexBuffer} : Decoder{meshopt_decodeIndexSequence};
    if ((isIndices ? indexDecoder : meshopt_decodeVertexBuffer)(bytes.data(), count, stride,
                                                                reinterpret_cast<const unsigned char*>(source.data()),
                                                                static_cast<std::size_t>(source.size())) != 0) {
        throw GltfRefusal{fail("its {0} data is damaged, or is of a newer version", "EXT_meshopt_compression")};
    }
    const std::map<std::string, void (*)(void*, std::size_t, std::size_t)> filters{
        {"OCTAHEDRAL", meshopt_decodeFilterOct},
        {"QUATERNION", meshopt_decodeFilterQuat},
        {"EXPONENTIAL", meshopt_decodeFilterExp}};
    if (const auto filter = filters.find(compression.value("filter", "")); filter != filters.end()) {
        filter->second(bytes.data(), count, stride);
    }
    return bytes;
}

} // namespace

glm::dvec4 GltfData::Table::row(std::size_t index, double fill) const {
    expectWhole(index < rows());
    glm::dvec4 vector(fill);
    std::copy_n(values.begin() + static_cast<std::ptrdiff_t>(index * width), std::min<std::size_t>(width, 4),
                &vector.x);
    return vector;
}

GltfData::GltfData(const QString& path, ModelAssembly& assembly) : m_assembly(assembly) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw GltfRefusal{fail("{0}", file.errorString().toStdString())};
    }
    const QByteArray content = file.readAll();
    const std::string_view bytes(content.constData(), static_cast<std::size_t>(content.size()));
    const std::optional<std::string_view> text = jsonChunkOf(bytes);
    expectWhole(text.has_value());
    m_binaryChunk = QByteArrayView(binaryChunkOf(bytes)).toByteArray();
    m_root = Node::parse(text.value_or(""));
    makeWholeNumbersIntegers(m_root);
}

const GltfData::Node& GltfData::item(const char* list, const Node& index) const {
    const Node& items = member(m_root, list);
    if (!items.is_array() || !index.is_number_unsigned() || index.get<std::size_t>() >= items.size()) {
        throw GltfRefusal{fail("it refers to item {0} of its {1}, which does not exist", index.dump(), list)};
    }
    return items[index.get<std::size_t>()];
}

const GltfData::Node& GltfData::member(const Node& holder, const char* key) {
    static const Node none = Node::object();
    return holder.contains(key) ? holder[key] : none;
}

QByteArrayView GltfData::slice(const Node& range) {
    const Node& buffer = item("buffers", range.at("buffer"));
    const auto [known, isNew] = m_buffers.try_emplace(range.at("buffer").get<std::size_t>(), m_binaryChunk);
    if (const std::string uri = isNew ? buffer.value("uri", "") : ""; uri.starts_with("data:")) {
        known->second = decodeDataUri(uri);
    } else if (!uri.empty()) {
        QFile file(m_assembly.find(QString::fromStdString(uri)));
        if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly)) {
            throw GltfRefusal{fail("its buffer {0} is missing", uri)};
        }
        known->second = file.readAll();
    }
    const auto offset = static_cast<qsizetype>(countAt(range, "byteOffset"));
    const auto length = static_cast<qsizetype>(countAt(range, "byteLength"));
    expectWhole(offset + length <= known->second.size());
    return QByteArrayView(known->second).sliced(offset, length);
}

QByteArrayView GltfData::view(const Node& index) {
    const Node& range = item("bufferViews", index);
    const Node& compression = extension(range, "EXT_meshopt_compression");
    if (compression.empty()) {
        return slice(range);
    }
    const auto [known, isNew] = m_decodedViews.try_emplace(index.get<std::size_t>());
    if (isNew) {
        known->second = decodeMeshopt(compression, slice(compression));
    }
    return known->second;
}

GltfData::Table GltfData::read(const Node& source, int componentType, std::size_t width, std::size_t rows,
                               bool normalized) {
    expectWithinLimit(rows * width);
    Table table{width, std::vector<double>(rows * width)};
    if (!source.contains("bufferView") || rows == 0) {
        return table;
    }
    const Component component = componentOf(componentType);
    const QByteArrayView bytes = view(source["bufferView"]);
    const std::size_t offset = countAt(source, "byteOffset");
    const std::size_t stride =
        std::max(countAt(item("bufferViews", source["bufferView"]), "byteStride"), width * component.size);
    expectWhole(offset + (rows - 1) * stride + width * component.size <= static_cast<std::size_t>(bytes.size()));
    for (std::size_t value = 0; value < table.values.size(); ++value) {
        table.values[value] =
            component.read(bytes.data() + offset + value / width * stride + value % width * component.size);
    }
    if (normalized) {
        normalize(table, componentType);
    }
    return table;
}

GltfData::Table GltfData::accessor(const Node& index) {
    const Node& source = item("accessors", index);
    const std::map<std::string, std::size_t> widths{{"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const auto known = widths.find(source.at("type"));
    const std::size_t width = known != widths.end() ? known->second : 1;
    const bool normalized = source.value("normalized", false);
    Table table = read(source, source.at("componentType"), width, countAt(source, "count"), normalized);
    if (const Node& sparse = member(source, "sparse"); !sparse.empty()) {
        const std::size_t count = countAt(sparse, "count");
        const Table rows = read(sparse.at("indices"), sparse.at("indices").at("componentType"), 1, count, false);
        const Table changes = read(sparse.at("values"), source.at("componentType"), width, count, normalized);
        for (std::size_t value = 0; value < changes.values.size(); ++value) {
            const double row = rows.values[value / width];
            expectWhole(row >= 0 && row < static_cast<double>(table.rows()));
            table.values[static_cast<std::size_t>(row) * width + value % width] = changes.values[value];
        }
    }
    return table;
}

GltfData::Streams GltfData::streamsOf(const Node& primitive) {
    Streams streams;
    for (const auto& [name, index] : primitive.at("attributes").items()) {
        streams.attributes[name] = accessor(index);
    }
    if (primitive.contains("indices")) {
        streams.indices = accessor(primitive["indices"]);
    }
    if (!extension(primitive, "KHR_draco_mesh_compression").empty()) {
        decodeDraco(primitive, streams);
    }
    return streams;
}

void GltfData::decodeDraco(const Node& primitive, Streams& streams) {
    const Node& compression = extension(primitive, "KHR_draco_mesh_compression");
    const QByteArrayView bytes = view(compression.at("bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), static_cast<std::size_t>(bytes.size()));
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        throw GltfRefusal{fail("its {0} data is damaged, or is of a newer version", "KHR_draco_mesh_compression")};
    }
    const draco::Mesh& mesh = *decoded.value();
    Table& indices = streams.indices.emplace();
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(face))) {
            indices.values.push_back(corner.value());
        }
    }
    for (const auto& [name, id] : compression.at("attributes").items()) {
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
        expectWhole(attribute != nullptr);
        Table& table = streams.attributes[name];
        table.values.resize(mesh.num_points() * table.width);
        for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
            attribute->ConvertValue(attribute->mapped_index(draco::PointIndex(point)),
                                    static_cast<std::int8_t>(table.width), &table.values[point * table.width]);
        }
        if (const Node& source = item("accessors", primitive.at("attributes").at(name));
            source.value("normalized", false) && !attribute->normalized() &&
            attribute->data_type() != draco::DT_FLOAT32) {
            normalize(table, source.at("componentType"));
        }
    }
}

SharedBitmap GltfData::image(const Node& index) {
    const Node& source = item("images", index);
    const auto [known, isNew] = m_images.try_emplace(index.get<std::size_t>());
    if (isNew) {
        const std::string uri = source.value("uri", "");
        const QString name = QString::fromStdString(source.value("name", "#" + index.dump()));
        if (source.contains("bufferView")) {
            known->second = m_assembly.texture(view(source["bufferView"]).toByteArray(), name);
        } else {
            known->second = uri.starts_with("data:") ? m_assembly.texture(decodeDataUri(uri), name)
                                                     : m_assembly.textureFile(QString::fromStdString(uri));
        }
    }
    return known->second;
}

} // namespace hoophole
