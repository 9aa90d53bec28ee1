/* exhaust_memory EXPORT loads the export until memory runs out, and succeeds if the library then says so. That takes an
 * exception through the unwinder that the Godot library has within it. */
#include <hoophole.h>

#include <stdio.h>
#include <sys/resource.h>

int main(int count, char** arguments) {
    static char bytes[1 << 22];
    const struct rlimit limit = {64 << 20, 64 << 20};
    hh_error error;
    FILE* file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    if (!file || setrlimit(RLIMIT_AS, &limit) != 0) {
        return 2;
    }
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    while (hh_world_load(bytes, size, &error)) {
    }
    return error.code == HH_OUT_OF_MEMORY ? 0 : 1;
}
