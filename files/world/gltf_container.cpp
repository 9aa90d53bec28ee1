#include "files/world/gltf_container.h"

#include <cstdint>

namespace hoophole {

namespace {

constexpr std::string_view binaryMagic = "glTF";
constexpr std::size_t fileLengthAt = 8;
constexpr std::size_t jsonLengthAt = 12;
constexpr std::size_t jsonAt = 20;
constexpr std::size_t wordBytes = 4;
constexpr std::size_t chunkHeaderBytes = 8; // Its length, and then its type.

std::size_t wordAt(std::string_view bytes, std::size_t offset) {
    std::size_t word = 0;
    for (std::size_t byte = 0; byte < wordBytes; ++byte) {
        word |= std::size_t{static_cast<std::uint8_t>(bytes[offset + byte])} << (8 * byte);
    }
    return word;
}

void addToWord(std::string& bytes, std::size_t offset, std::size_t amount) {
    const std::size_t word = wordAt(bytes, offset) + amount;
    for (std::size_t byte = 0; byte < wordBytes; ++byte) {
        bytes[offset + byte] = static_cast<char>(word >> (8 * byte));
    }
}

} // namespace

std::optional<std::string_view> jsonChunkOf(std::string_view bytes) {
    if (!bytes.starts_with(binaryMagic)) {
        return bytes;
    }
    if (bytes.size() < jsonAt || bytes.size() - jsonAt < wordAt(bytes, jsonLengthAt)) {
        return std::nullopt;
    }
    return bytes.substr(jsonAt, wordAt(bytes, jsonLengthAt));
}

std::string_view binaryChunkOf(std::string_view bytes) {
    const std::optional<std::string_view> json = jsonChunkOf(bytes);
    if (!bytes.starts_with(binaryMagic) || !json) {
        return {};
    }
    const std::string_view chunk = bytes.substr(jsonAt + json->size());
    return chunk.size() < chunkHeaderBytes ? std::string_view() : chunk.substr(chunkHeaderBytes, wordAt(chunk, 0));
}

bool isCutOff(std::string_view bytes) {
    return bytes.starts_with(binaryMagic) && (bytes.size() < jsonAt || bytes.size() < wordAt(bytes, fileLengthAt));
}

std::size_t openRootMember(std::string& bytes, std::string_view key, std::size_t valueSize) {
    const bool isBinary = bytes.starts_with(binaryMagic);
    const std::size_t closing = bytes.rfind('}', isBinary ? jsonAt + wordAt(bytes, jsonLengthAt) - 1 : bytes.size());
    const std::string lead = std::string(isBinary ? ",\"" : ",\n  \"").append(key).append("\":");
    std::size_t size = lead.size() + valueSize;
    if (isBinary) {
        size = (size + wordBytes - 1) / wordBytes * wordBytes; // Chunks stay aligned.
        addToWord(bytes, fileLengthAt, size);
        addToWord(bytes, jsonLengthAt, size);
    }
    const std::size_t at = bytes.find_last_not_of(" \n", closing - 1) + 1;
    bytes.insert(at, size, ' ').replace(at, lead.size(), lead);
    return at + lead.size();
}

void insertRootMember(std::string& bytes, std::string_view key, std::string_view value) {
    bytes.replace(openRootMember(bytes, key, value.size()), value.size(), value);
}

} // namespace hoophole
