/* replay EXPORT SHOTS prints a digest for each shot. With no SHOTS it prints the export's own events, and with
 * --motion or --guests a digest for each second. */
#include "replay.h"

#include <stdio.h>

static void print_events(hh_world* world) {
    static hh_event events[4096];
    for (int step = 0; step < SECONDS_OF_EVENTS * hh_world_step_rate(world); ++step) {
        hh_world_step(world);
        const size_t count = hh_events(world, events, 4096);
        for (const hh_event* event = events; event < events + count; ++event) {
            printf("%d %d %s %s\n", step, event->type, hh_name_of(world, event->object),
                   hh_name_of(world, event->other));
        }
    }
}

int main(int count, char** arguments) {
    static char bytes[1 << 25];
    hh_error error;
    struct Shot shot;
    FILE* file = fopen(arguments[1], "rb");
    hh_world* world = hh_world_load(bytes, file ? fread(bytes, 1, sizeof bytes, file) : 0, &error);
    if (!world) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    if (count == 2) {
        print_events(world);
    } else if (strcmp(arguments[2], "--motion") == 0) {
        for (int second = 0; second < SECONDS_OF_MOTION; ++second) {
            printf("%lu\n", (unsigned long)replay_second(world));
        }
    } else if (strcmp(arguments[2], "--guests") == 0) {
        uint32_t digests[SECONDS_OF_GUESTS];
        replay_guests(world, digests);
        for (int second = 0; second < SECONDS_OF_GUESTS; ++second) {
            printf("%lu\n", (unsigned long)digests[second]);
        }
    } else {
        for (file = fopen(arguments[2], "rb"); fread(&shot, sizeof shot, 1, file) == 1;) {
            printf("%lu\n", (unsigned long)replay(world, &shot));
        }
    }
    hh_world_free(world);
    return 0;
}
