#include <array>
#include <cstdint>
#include <cstdlib>
#include <hoophole.h>

// Whatever the C library refuses has a reason, and whatever it accepts can be stepped and read.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hh_error error;
    hh_world* world = hh_world_load(data, size, &error);
    if ((world == nullptr) != (error.code != HH_OK) || (world == nullptr) != (error.message[0] != 0)) {
        std::abort();
    }
    hh_world_set_step_rate(world, 240);
    std::array<double, 30> knots{};
    std::array<hh_change, 4> changes{};
    for (int step = 0; step < 3; ++step) {
        hh_world_step(world);
        hh_take_changes(world, changes.data(), changes.size());
    }
    for (hh_id id = 1; id <= hh_object_count(world); ++id) {
        hh_find(world, hh_name_of(world, id));
        hh_owner_of(world, id);
        hh_hole_of(world, id);
        hh_knots(world, id, knots.data(), knots.size() / 3);
    }
    hh_world_free(world);
    return 0;
}
