#include "core/document/world_params.h"
#include "core/generators/catalogue.h"

#include <cstdlib>

/// The first byte chooses a parameter. Any text gives an error that can be worded, or a value that reads back exactly.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace hoophole;
    static const ParamSpecs specs = [] {
        ParamSpecs all = worldSpecs();
        for (const ObjectType* type : catalogue()) {
            all.insert(all.end(), type->specs.begin(), type->specs.end());
        }
        return all;
    }();
    if (size > 0) {
        const ParamSpec& spec = specs[static_cast<unsigned char>(data[0]) % specs.size()];
        const Result<ParamValue> value = spec.parse({data + 1, size - 1});
        if (value ? spec.parse(toText(*value)) != *value : value.error().text().empty()) {
            std::abort();
        }
    }
    return 0;
}
