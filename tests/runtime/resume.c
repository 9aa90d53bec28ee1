/* resume EXPORT STATE NEXT restores a saved state, plays on for a moment, and saves the result as NEXT. */
#include <hoophole.h>
#include <stdio.h>

static char bytes[1 << 22];

static size_t load(const char* path) {
    FILE* file = fopen(path, "rb");
    const size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    return file && fclose(file) == 0 ? size : 0;
}

int main(int count, char** arguments) {
    hh_world* world = count == 4 ? hh_world_load(bytes, load(arguments[1]), NULL) : NULL;
    if (!world || hh_world_restore(world, bytes, load(arguments[2])) != HH_OK) {
        fprintf(stderr, "%s\n", hh_world_error(world)->message);
        return 1;
    }
    for (int step = 0; step < 12; ++step) {
        hh_world_step(world);
    }
    const size_t size = hh_world_save(world, bytes, sizeof bytes);
    hh_world_free(world);
    FILE* next = fopen(arguments[3], "wb");
    return next && size <= sizeof bytes && fwrite(bytes, 1, size, next) == size && fclose(next) == 0 ? 0 : 1;
}
