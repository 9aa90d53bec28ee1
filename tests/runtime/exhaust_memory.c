/* Makes worlds until memory runs out, and succeeds if the library then says so. That takes an exception through the
 * unwinder that the Godot library has within it. */
#include <hoophole.h>

#include <sys/resource.h>

int main(void) {
    const struct rlimit limit = {64 << 20, 64 << 20};
    hh_error error;
    if (setrlimit(RLIMIT_AS, &limit) != 0) {
        return 2;
    }
    while (hh_world_new(&error)) {
    }
    return error.code == HH_OUT_OF_MEMORY ? 0 : 1;
}
