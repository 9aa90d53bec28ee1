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

void setWord(std::string& bytes, std::size_t offset, std::size_t word) {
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

std::string withRootMembers(std::string_view bytes, const std::function<void(std::string&)>& append) {
    const bool isBinary = bytes.starts_with(binaryMagic);
    const std::size_t jsonEnd = isBinary ? jsonAt + wordAt(bytes, jsonLengthAt) : bytes.size();
    std::string file(bytes.substr(0, bytes.find_last_not_of(" \n", bytes.rfind('}', jsonEnd - 1) - 1) + 1));
    append(file);
    file += isBinary ? "}" : "\n}\n";
    if (isBinary) {
        file.resize((file.size() + wordBytes - 1) / wordBytes * wordBytes, ' '); // Chunks stay aligned.
        setWord(file, jsonLengthAt, file.size() - jsonAt);
        file += bytes.substr(jsonEnd);
        setWord(file, fileLengthAt, file.size());
    }
    return file;
}

} // namespace hoophole
