#include "godot_classes.h"
#include "native_classes.h"

#include <hoophole.h>
#include <nlohmann/json.hpp>

#include <cstring>
#include <memory>

namespace hoophole::godot {
namespace {

/// The JSON of a .glb or a .gltf that the C library has accepted.
std::span<const std::uint8_t> jsonOf(std::span<const std::uint8_t> file) {
    constexpr std::size_t lengthAt = 12;
    constexpr std::size_t jsonAt = 20;
    if (file.size() < jsonAt || std::memcmp(file.data(), "glTF", 4) != 0) {
        return file;
    }
    std::uint32_t length = 0;
    std::memcpy(&length, file.data() + lengthAt, sizeof length);
    return file.subspan(jsonAt, std::min<std::size_t>(length, file.size() - jsonAt));
}

/// A .gltf with nothing but the export's world definition. Godot's own JSON parser would change its numbers.
std::string definitionOf(std::span<const std::uint8_t> file) {
    using Json = nlohmann::json;
    const auto keepExtras = [](int depth, Json::parse_event_t event, const Json& parsed) {
        return depth != 1 || event != Json::parse_event_t::key || parsed == "extras";
    };
    const std::span<const std::uint8_t> text = jsonOf(file);
    Json gltf =
        Json::parse(std::string_view(reinterpret_cast<const char*>(text.data()), text.size()), keepExtras, false);
    Json kept;
    kept["asset"]["version"] = "2.0";
    kept["extras"]["hoophole"]["world"] = std::move(gltf["extras"]["hoophole"]["world"]);
    return kept.dump();
}

struct ExportReader {
    static constexpr const char* className = "HoopholeExportReader";
    static constexpr const char* parentName = "RefCounted";

    explicit ExportReader(Object) {}

    std::unique_ptr<hh_world, decltype(&hh_world_free)> world{nullptr, hh_world_free};
    std::string definition;
};

} // namespace

void registerExportReader() {
    ClassBinder<ExportReader> binder;
    // Returns why the bytes are not those of an export, or else nothing.
    binder.method("read", [](ExportReader& self, const PackedByteArray& bytes) {
        hh_error error{};
        self.world.reset(hh_world_load(bytes.view().data(), bytes.size(), &error));
        self.definition = self.world ? definitionOf(bytes.view()) : "";
        return String(error.message);
    });
    binder.method("definition", [](ExportReader& self) { return String(self.definition); });
    binder.method("object_count", [](ExportReader& self) { return hh_object_count(self.world.get()); });
    binder.method("name_of", [](ExportReader& self, hh_id id) { return String(hh_name_of(self.world.get(), id)); });
    binder.method("kind_of", [](ExportReader& self, hh_id id) { return hh_kind_of(self.world.get(), id); });
}

} // namespace hoophole::godot
