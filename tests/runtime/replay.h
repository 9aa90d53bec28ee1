/* Plays shots through the C library, and boils down every bit of what they did. It is C99, for the DLL's test too. */
#ifndef HOOPHOLE_TESTS_REPLAY_H
#define HOOPHOLE_TESTS_REPLAY_H

#include <hoophole.h>
#include <string.h>

/* NOLINTBEGIN(modernize-*): it is C. */

enum { STEPS_A_SHOT = 40, MOST_KNOTS = 128, SECONDS_OF_EVENTS = 20, SECONDS_OF_MOTION = 60 };
enum { GUEST_BODIES = 5, SECONDS_OF_GUESTS = 8 };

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

/* Bodies of five shapes walk through the props toward a hole, under a mesh ramp and a lift, while "Ball" is dunked.
 * Writes a digest for each second, and returns how many of them the hole consumed. */
static int replay_guests(hh_world* world, uint32_t digests[SECONDS_OF_GUESTS]) {
    static const double points[] = {-2, 0,    -2,   -2,   0,   2,    2,    1, 0,    0,  0.4,
                                    0,  -0.3, -0.3, -0.3, 0.3, -0.3, -0.3, 0, -0.3, 0.4};
    const hh_guest collider = {.restitution = 0.5, .friction = 0.5};
    const hh_guest body = {.mass = 20, .restitution = 0.5, .friction = 0.5};
    const hh_shape ramp = {.type = HH_SHAPE_MESH, .point_count = 3};
    const hh_shape slab = {.size = {1.5, 0.25, 1.5}, .type = HH_SHAPE_BOX};
    const hh_motion aloft = {.pose = {.position = {0, 1.5, 0}}};
    hh_motion lifted = {.pose = {.position = {0, 1, 2}}, .velocity = {0, 0.25, 0}};
    hh_motion hand = {.pose = {.position = {0.08, 3.5, -6}}, .velocity = {0, -3, 0}};
    hh_motion motions[GUEST_BODIES];
    hh_id bodies[GUEST_BODIES];
    int consumed = 0;
    hh_add_guest(world, &collider, &ramp, 1, points, 7, &aloft);
    const hh_id lift = hh_add_guest(world, &collider, &slab, 1, NULL, 0, &lifted);
    for (int type = 0; type < GUEST_BODIES; ++type) {
        const hh_shape shape = {.size = {0.3, 0.6, 0.4}, .type = type, .first_point = 3, .point_count = 4};
        const hh_motion start = {.pose = {.position = {-4, 0.3, type - 2.0}}, .velocity = {3, 0, 0}};
        motions[type] = start;
        bodies[type] = hh_add_guest(world, &body, &shape, 1, points, 7, &start);
    }
    uint32_t hash = 2166136261U;
    for (int step = 0; step < 60 * SECONDS_OF_GUESTS; ++step) {
        if (step < 30) {
            hh_hold(world, hh_find(world, "Ball"), &hand);
        } else if (step == 30) {
            hh_release(world, hh_find(world, "Ball"));
        }
        hh_place_guest(world, lift, &lifted);
        hh_world_step(world);
        hand.pose.position[1] -= 0.05;
        lifted.pose.position[1] += 0.25 / 60;
        for (int index = 0; index < GUEST_BODIES; ++index) {
            if (hh_is_present(world, bodies[index])) {
                const hh_impulse impulse = hh_impulse_on(world, bodies[index]);
                hh_motion* motion = &motions[index];
                motion->velocity[0] += impulse.linear[0] / 20 + (3 - motion->velocity[0]) / 10;
                motion->pose.position[0] += motion->velocity[0] / 60;
                hh_place_guest(world, bodies[index], motion);
                hash = digest(hash, (const double*)&impulse, 6);
            }
        }
        for (hh_id object = 1; object <= bodies[GUEST_BODIES - 1]; ++object) {
            if (hh_is_present(world, object)) {
                const hh_motion motion = hh_motion_of(world, object);
                hash = digest(hash, (const double*)&motion, 13);
            }
        }
        if (step < 30) {
            hh_pose poses[MOST_KNOTS];
            hash =
                digest(hash, (const double*)poses, 7 * hh_knot_poses(world, hh_find(world, "Hoop"), poses, MOST_KNOTS));
        }
        digests[step / 60] = hash;
    }
    for (int index = 0; index < GUEST_BODIES; ++index) {
        consumed += !hh_is_present(world, bodies[index]);
    }
    return consumed;
}

/* NOLINTEND(modernize-*) */

#endif
