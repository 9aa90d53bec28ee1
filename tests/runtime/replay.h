/* Plays shots through the C library, and boils down every bit of what they did. It is C99, for the DLL's test too. */
#ifndef HOOPHOLE_TESTS_REPLAY_H
#define HOOPHOLE_TESTS_REPLAY_H

#include <hoophole.h>
#include <string.h>

enum { STEPS_A_SHOT = 40, MOST_KNOTS = 128, SECONDS_OF_EVENTS = 20, SECONDS_OF_MOTION = 60 };

struct Shot {
    hh_motion ball;
    hh_pose hoop; /* Where the hoop goes meanwhile. */
    double which; /* 0 for the first ball and hoop, and 1 for the second. */
};

/* FNV-1a, over 32-bit words. */
static uint32_t digest(uint32_t hash, const double* numbers, size_t count) {
    for (size_t index = 0; index < 2 * count; ++index) {
        uint32_t word;
        memcpy(&word, (const char*)numbers + 4 * index, 4);
        hash = (hash ^ word) * 16777619U;
    }
    return hash;
}

static uint32_t replay(hh_world* world, const struct Shot* shot) {
    const hh_id ball = hh_find(world, shot->which == 0 ? "Ball" : "Ball2");
    const hh_id hoop = hh_find(world, shot->which == 0 ? "Hoop" : "Hoop2");
    uint32_t hash = 2166136261U;
    hh_throw(world, ball, &shot->ball);
    hh_move_to(world, hoop, &shot->hoop, 0.3);
    for (int step = 0; step < STEPS_A_SHOT; ++step) {
        double knots[3 * MOST_KNOTS];
        hh_world_step(world);
        const hh_motion motion = hh_motion_of(world, ball);
        hash = digest(hash, (const double*)&motion, 13);
        hash = digest(hash, knots, 3 * hh_knots(world, hoop, knots, MOST_KNOTS));
    }
    return hash;
}

/* Plays one second, and boils down the motion of every object after it. */
static uint32_t replay_second(hh_world* world) {
    uint32_t hash = 2166136261U;
    for (int step = 0; step < hh_world_step_rate(world); ++step) {
        hh_world_step(world);
    }
    for (hh_id object = 1; object <= hh_object_count(world); ++object) {
        if (hh_is_present(world, object)) {
            const hh_motion motion = hh_motion_of(world, object);
            hash = digest(hash, (const double*)&motion, 13);
        }
    }
    return hash;
}

#endif
