#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "files/tables/variant_table.h"

#include <cstdlib>

/// Any bytes give errors that can be worded, or rows whose names make plain file names.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace hoophole;
    static const Scene scene = loadExample("default").value();
    const Result<> sound = parseVariants({data, size}, scene, "/").map([](const VariantTable& table) {
        for (const Variant& variant : table.variants) {
            Scene varied = scene;
            const Result<> applied = variant.applyTo(varied);
            if (applied ? variant.name.empty() || fileNameFor(variant.name).contains('/')
                        : applied.error().text().empty()) {
                std::abort();
            }
        }
    });
    if (!sound && sound.error().text().empty()) {
        std::abort();
    }
    return 0;
}
