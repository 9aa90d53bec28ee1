#include "files/world/world_json.h"

#include <cstdlib>

// Whatever is accepted must write and read back as the same text.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hoophole;
    const auto def = readWorldDef({reinterpret_cast<const char*>(data), size});
    if (def) {
        const std::string extras = worldDefExtras(*def);
        const auto again = readWorldDef("{\"extras\":" + extras + '}');
        if (!again || worldDefExtras(*again) != extras) {
            std::abort();
        }
    }
    return 0;
}
