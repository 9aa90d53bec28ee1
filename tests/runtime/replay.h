/* Plays shots through the C library, and boils down every bit of what they did. It is C99, for the DLL's test too. */
#ifndef HOOPHOLE_TESTS_REPLAY_H
#define HOOPHOLE_TESTS_REPLAY_H

#include <hoophole.h>
#include <string.h>

enum { STEPS_A_SHOT = 40, MOST_KNOTS = 128, SECONDS_OF_EVENTS = 20 };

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

#endif
