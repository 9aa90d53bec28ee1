#include "files/models/model_message.h"

#include <algorithm>

// Both ends are one build on one machine, so plain values go as their bytes.
namespace hoophole {
namespace {

template <class Value>
concept Plain = std::is_trivially_copyable_v<Value>;

/// Calls `pass` with each member, to write it or to read it.
template <class Pass, class Value>
void members(Pass& pass, Value& value) {
    using Type = std::remove_const_t<Value>;
    const auto each = [&](auto&... member) { (pass(member), ...); };
    if constexpr (std::is_same_v<Type, ImportedModel>) {
        each(value.parts, value.metresPerUnit, value.unitIsKnown, value.wasZUp, value.convexPieces, value.files,
             value.warnings);
    } else if constexpr (std::is_same_v<Type, Part>) {
        each(value.name, value.mesh.vertices, value.mesh.indices, value.mesh.colors, value.mesh.secondUvs,
             value.mesh.tangents, value.material);
    } else if constexpr (std::is_same_v<Type, Material>) {
        each(value.name, value.color, value.roughness, value.metallic, value.opacity, value.alphaMode,
             value.alphaCutoff, value.colorMap, value.normalMap, value.finishMap, value.occlusionMap, value.emissiveMap,
             value.normalScale, value.occlusionStrength, value.emission, value.doubleSided, value.unlit);
    } else if constexpr (std::is_same_v<Type, Texture>) {
        each(value.bitmap, value.wrapU, value.wrapV, value.magnify, value.minify, value.mipmaps, value.usesSecondUvs,
             value.transform);
    } else {
        each(value.kind, value.subject);
    }
}

class Packer {
public:
    template <class Value>
    void operator()(const Value& value) {
        if constexpr (Plain<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
        } else if constexpr (std::ranges::range<Value>) {
            addList(std::span(value));
        } else {
            members(*this, value);
        }
    }

    /// One that several materials use is sent once.
    void operator()(const SharedBitmap& bitmap) {
        const auto known = std::ranges::find(m_bitmaps, bitmap);
        (*this)(static_cast<std::size_t>(known - m_bitmaps.begin()));
        if (known == m_bitmaps.end()) {
            m_bitmaps.push_back(bitmap);
            (*this)(bitmap->image().width());
            addList(bitmap->image().pixels());
            (*this)(bitmap->original().mimeType);
            (*this)(bitmap->original().bytes);
        }
    }

    QByteArray bytes;

private:
    template <class Item>
    void addList(std::span<const Item> items) {
        (*this)(items.size());
        if constexpr (Plain<Item>) {
            bytes.append(reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes()));
        } else {
            std::ranges::for_each(items, std::ref(*this));
        }
    }

    std::vector<SharedBitmap> m_bitmaps{nullptr};
};

class Unpacker {
public:
    explicit Unpacker(const QByteArray& bytes) : m_rest(bytes.constData(), static_cast<std::size_t>(bytes.size())) {}

    template <class Value>
    void operator()(Value& value) {
        if constexpr (Plain<Value>) {
            take(std::span(&value, 1));
        } else if constexpr (std::ranges::range<Value>) {
            using Item = std::ranges::range_value_t<Value>;
            value.resize(count(Plain<Item> ? sizeof(Item) : 1));
            if constexpr (Plain<Item>) {
                take(std::span(value));
            } else {
                std::ranges::for_each(value, std::ref(*this));
            }
        } else {
            members(*this, value);
        }
    }

    void operator()(SharedBitmap& bitmap) {
        std::size_t index = 0;
        (*this)(index);
        if (index < m_bitmaps.size()) {
            bitmap = m_bitmaps[index];
            return;
        }
        int width = 0;
        (*this)(width);
        const auto pixels = static_cast<int>(count(sizeof(Image::Pixel)));
        if (width < 1 || pixels < width) {
            isWhole = false;
            return;
        }
        Image image(width, pixels / width, {});
        take(image.pixels());
        Bitmap::Encoding original;
        (*this)(original.mimeType);
        (*this)(original.bytes);
        bitmap = m_bitmaps.emplace_back(std::make_shared<const Bitmap>(std::move(image), std::move(original)));
    }

    bool isWhole = true;

private:
    std::size_t count(std::size_t leastItemSize) {
        std::size_t items = 0;
        (*this)(items);
        isWhole = isWhole && items <= m_rest.size() / leastItemSize;
        return isWhole ? items : 0;
    }

    template <class Item>
    void take(std::span<Item> items) {
        isWhole = isWhole && items.size_bytes() <= m_rest.size();
        if (isWhole) {
            m_rest.remove_prefix(m_rest.copy(reinterpret_cast<char*>(items.data()), items.size_bytes()));
        }
    }

    std::string_view m_rest;
    std::vector<SharedBitmap> m_bitmaps{nullptr};
};

} // namespace

QByteArray packModel(const ImportedModel& model) {
    Packer packer;
    packer(model);
    return std::move(packer.bytes);
}

std::optional<ImportedModel> unpackModel(const QByteArray& bytes) {
    Unpacker unpacker(bytes);
    ImportedModel model;
    unpacker(model);
    return unpacker.isWhole && !model.parts.empty() ? std::optional(std::move(model)) : std::nullopt;
}

} // namespace hoophole
