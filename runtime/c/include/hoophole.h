/* Hoophole's simulation as a C library: the editor's own balls, nets, holes and props, inside any game.
 *
 *     hh_error error;
 *     hh_world* world = hh_world_load(bytes, size, &error);     // The bytes of an exported .glb.
 *     if (!world) { puts(error.message); return 1; }
 *     hh_id ball = hh_find(world, "Ball");
 *     while (playing) {                                         // hh_world_step_rate(world) times a second.
 *         hh_event events[64];
 *         hh_world_step(world);
 *         size_t count = hh_events(world, events, 64);          // Scores, contacts, and what holes consumed.
 *         draw(hh_pose_of(world, ball));
 *     }
 *     hh_world_free(world);
 *
 * Build with `pkg-config --cflags --libs hoophole`, or with find_package(hoophole) and hoophole::hoophole.
 *
 * Units are metres, kilograms, seconds and radians. The axes are glTF's: right-handed, with +Y up. Vectors are in world
 * axes, and rotations are quaternions as x, y, z, w.
 *
 * Errors. A call that fails changes nothing. It returns a status other than HH_OK, or else zero, or a pose at the
 * origin. hh_world_error then says why. No call throws, opens a file or keeps a pointer that you gave it.
 *
 * Threads. Use each world from one thread at a time. Worlds share nothing, and never wait for each other.
 *
 * Repeatability. The same export and the same calls give every object the same bits as in the editor, on every system
 * that runs the same release, provided that the thread rounds to nearest and does not flush denormals to zero.
 */
#ifndef HOOPHOLE_H
#define HOOPHOLE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(HOOPHOLE_BUILDING)
#define HH_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define HH_API __attribute__((visibility("default")))
#else
#define HH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Types ------------------------------------------------------------------------------------------------------ */

typedef struct hh_world hh_world;

/* An object in one world. The export's objects are 1 to hh_object_count, and those that you add follow. No id is used
 * twice, and 0 is no object. */
typedef uint32_t hh_id;

typedef int32_t hh_status;
enum {
    HH_OK = 0,
    HH_INVALID_VALUE = 1, /* A null pointer, or a number that is not finite or is out of range. */
    HH_UNKNOWN_ID = 2,    /* There is no such object, or it has been consumed, lost or removed. */
    HH_WRONG_KIND = 3,    /* The call does not apply to this kind of object. */
    HH_DAMAGED_FILE = 4,  /* The bytes are cut off, damaged, or not an export that has a world definition. */
    HH_NEWER_FILE = 5,    /* The export needs a later release of this library. */
    HH_NO_SOLUTION = 6,   /* No throw reaches the target. */
    HH_OUT_OF_MEMORY = 7  /* Every later call on this world gives this too. Free it. */
};

typedef struct hh_error {
    hh_status code;
    char message[252]; /* English, in UTF-8, and empty for HH_OK. */
} hh_error;

typedef int32_t hh_kind;
enum {
    HH_KIND_NONE = 0,
    HH_KIND_HOOP = 1,
    HH_KIND_BALL = 2,
    HH_KIND_GROUND = 3, /* A ground or a court. */
    HH_KIND_HOLE = 4,
    HH_KIND_PROP = 5,
    HH_KIND_OTHER = 6, /* A city, a group or an array. What is in it are objects of their own. */
    HH_KIND_PUSHER = 7,
    HH_KIND_WALL = 8 /* A fixed prop. */
};

/* In what you pass in, a rotation of four zeros means none, and one within 1% of unit length is normalised. */
typedef struct hh_pose {
    double position[3];
    double rotation[4];
} hh_pose;

typedef struct hh_motion {
    hh_pose pose;
    double velocity[3]; /* For a prop, that of its centre of mass. */
    double spin[3];     /* rad/s. */
} hh_motion;

/* ---- Worlds ----------------------------------------------------------------------------------------------------- */

/* Makes a world from the bytes of a .glb or .gltf export, of any profile. It returns NULL on failure, and fills in
 * `error` unless that is NULL. */
HH_API hh_world* hh_world_load(const void* glb, size_t size, hh_error* error);
/* The same with only the named object in it, such as one hoop for a game that has its own physics. */
HH_API hh_world* hh_world_load_only(const void* glb, size_t size, const char* name, hh_error* error);
/* `world` may be NULL. */
HH_API void hh_world_free(hh_world* world);
/* The outcome of the last call on this world. It is never NULL, and the next call overwrites it. */
HH_API const hh_error* hh_world_error(const hh_world* world);

/* One fixed step. Sleeping props cost nothing in it. Balls and nets allocate no memory, except when a crowd of balls
 * makes more contacts than there have ever been at once. */
HH_API void hh_world_step(hh_world* world);
HH_API double hh_world_time(const hh_world* world);
/* Steps per second, from 1 to 10,000. It starts as the scene's. */
HH_API int32_t hh_world_step_rate(const hh_world* world);
HH_API hh_status hh_world_set_step_rate(hh_world* world, int32_t rate);

/* ---- Levels ----------------------------------------------------------------------------------------------------- */

enum { HH_LEVEL_PLAYING = 0, HH_LEVEL_WON = 1, HH_LEVEL_LOST = 2 };

/* A level's rules, of which a zero is left out, and how it stands. Once it is won or lost this no longer changes,
 * though the world plays on. With no rules it is always HH_LEVEL_PLAYING. */
typedef struct hh_level {
    double time; /* Of the last step, or of the win or the loss. */
    double time_limit;
    double share_eaten; /* Of the props, from 0 to 1: by the player's holes, or by any hole if there is none. */
    double goal_share;
    uint32_t scores;
    uint32_t goal_scores;
    int32_t outcome; /* HH_LEVEL_... */
    int32_t reserved;
} hh_level;

HH_API hh_level hh_world_level(const hh_world* world);

/* ---- Objects ---------------------------------------------------------------------------------------------------- */

/* Of the export, with the props of its cities. Their names, kinds and owners stay known after they leave the world. */
HH_API uint32_t hh_object_count(const hh_world* world);
/* The name is in UTF-8, and is also that of the object's node. A city's props are City_1, City_2 and so on. */
HH_API hh_id hh_find(const hh_world* world, const char* name);
/* It lasts as long as the world, and is empty for an object that you added. */
HH_API const char* hh_name_of(const hh_world* world, hh_id object);
HH_API hh_kind hh_kind_of(const hh_world* world, hh_id object);
/* The city that a prop belongs to, or 0. */
HH_API hh_id hh_owner_of(const hh_world* world, hh_id object);
/* 1 if it is in the world now, and otherwise 0. It never fails for an id. */
HH_API int32_t hh_is_present(const hh_world* world, hh_id object);

HH_API hh_pose hh_pose_of(const hh_world* world, hh_id object);
HH_API hh_motion hh_motion_of(const hh_world* world, hh_id object);
/* Of a ball, of a hole as it has grown, or of the centre line of a hoop's ring. */
HH_API double hh_radius_of(const hh_world* world, hh_id object);

/* Writes x, y, z for each of the first `capacity` knots of a hoop's net, in the order of its skin's joints. Returns how
 * many knots it has. `positions` may be NULL if `capacity` is 0. */
HH_API size_t hh_knots(const hh_world* world, hh_id hoop, double* positions, size_t capacity);

typedef struct hh_change {
    hh_id object;
    int32_t present; /* 0 once it has left the world. */
    hh_pose pose;
} hh_change;

/* Takes up to `capacity` of the objects that have entered, moved or left since they were last taken, and returns how
 * many. Call it again until that is less than `capacity`. A hoop is listed while its net moves, and a hole when it
 * grows, opens or closes. It costs nothing for what sleeps. */
HH_API size_t hh_take_changes(hh_world* world, hh_change* changes, size_t capacity);

/* Puts any object but a city, a group or an array at a pose at once, at rest. A ground or a hole must stay level. */
HH_API hh_status hh_teleport(hh_world* world, hh_id object, const hh_pose* pose);
/* Moves a hoop, a wall or a hole to a pose over `seconds`, or over the next step if that is longer. It has a velocity
 * on the way, of at most 100 m/s, and pushes what it meets. To place one from your game, call this before each step. A
 * hole takes the target's height and rotation at once, is not steered on the way, and respawns there from then on. */
HH_API hh_status hh_move_to(hh_world* world, hh_id object, const hh_pose* target, double seconds);
HH_API hh_status hh_remove(hh_world* world, hh_id object);

/* ---- Events ----------------------------------------------------------------------------------------------------- */

enum {
    HH_EVENT_CONTACT = 0,   /* The ball or pusher `object` began to touch `other`. */
    HH_EVENT_SCORE = 1,     /* The ball or pusher `object` went down through the hoop `other`. */
    HH_EVENT_CONSUMED = 2,  /* The hole `other` swallowed `object`, which has left the world. */
    HH_EVENT_DEFEATED = 3,  /* The hole `object` lay wholly inside the larger hole `other`, and closed. */
    HH_EVENT_RESPAWNED = 4, /* The hole `object` opened again. */
    HH_EVENT_LOST = 5       /* `object` fell out of the world, and has been removed. */
};

enum {
    HH_ROLE_NONE = 0,
    HH_ROLE_RIM = 1,
    HH_ROLE_BRACKET = 2,
    HH_ROLE_BACKBOARD = 3,
    HH_ROLE_SUPPORT = 4,
    HH_ROLE_NET = 5,
    HH_ROLE_BODY = 6,    /* A ball or a prop. */
    HH_ROLE_SURFACE = 7, /* A ground or a court. */
    HH_ROLE_WELL = 8,    /* The wall of a hole. */
    HH_ROLE_WALL = 9     /* A fixed prop, or the sides of a thick ground. */
};

typedef struct hh_event {
    double time;  /* A score is reported once it is certain, with the earlier time at which the ball passed. */
    int32_t type; /* HH_EVENT_... */
    int32_t role; /* HH_ROLE_...: for a contact, the part that was touched. */
    hh_id object;
    hh_id other;
    double point[3];   /* Where a contact began, or else where `object` was. */
    double normal[3];  /* For a contact: from `other` toward `object`. */
    double impulse[3]; /* For a contact: on `object` over this step, in N s. Its length suits a sound's volume. */
} hh_event;

/* Writes the first `capacity` events of the last step, and returns how many it had. `events` may be NULL if `capacity`
 * is 0. */
HH_API size_t hh_events(const hh_world* world, hh_event* events, size_t capacity);

/* ---- Balls and props -------------------------------------------------------------------------------------------- */

/* A thin shell. Where two things touch, their restitutions multiply, and so do their frictions. */
typedef struct hh_ball {
    double radius;
    double mass;
    double restitution;
    double friction;
    double drag_coefficient;
    double lift_coefficient;
    double rolling_resistance;
} hh_ball;

/* The editor's default: a size 7 basketball. */
HH_API hh_ball hh_basketball(void);
HH_API hh_id hh_add_ball(hh_world* world, const hh_ball* ball, const hh_motion* motion);
/* Adds a copy of a ball or a prop. One of the export's can be copied even after it has left the world. */
HH_API hh_id hh_spawn(hh_world* world, hh_id original, const hh_motion* motion);

/* Starts a new shot with a ball, from anywhere. A ball with a launch delay waits for its own throw, touching nothing,
 * unless this, hh_teleport or hh_set_velocity comes first. */
HH_API hh_status hh_throw(hh_world* world, hh_id ball, const hh_motion* motion);
/* Sets the velocity in `motion` that takes such a ball, from that position and with that spin, through `target`. The
 * arc peaks about `rise` above the higher of its ends. It allows for drag and lift, but not for obstacles. */
HH_API hh_status hh_aim(const hh_world* world, hh_id ball, hh_motion* motion, const double target[3], double rise);
/* Changes only how a ball or a prop moves. A ball that is half through a hoop can still score. */
HH_API hh_status hh_set_velocity(hh_world* world, hh_id body, const double velocity[3], const double spin[3]);

/* ---- Holes ------------------------------------------------------------------------------------------------------ */

enum { HH_CONTROL_STILL = 0, HH_CONTROL_PATH = 1, HH_CONTROL_PLAYER = 2, HH_CONTROL_BOT = 3 };

typedef struct hh_hole {
    double radius;
    double cut_top; /* While open, it cuts its circle out of level surfaces between these two heights. */
    double cut_bottom;
    double consumed_mass;
    uint32_t consumed_count;
    int32_t open;    /* 0 if it is inactive, or defeated and waiting to respawn. */
    int32_t control; /* HH_CONTROL_...: what moves it while you do not. A player's hole then stands still. */
    int32_t reserved;
} hh_hole;

HH_API hh_hole hh_hole_of(const hh_world* world, hh_id hole);
/* Steers a hole in a direction, as a stick would: a length of 1 or more is its full speed, and 0 stops it. It stays
 * wholly on its ground, and out of walls that stop holes. This holds until the next hh_steer, hh_steer_to or
 * hh_release. */
HH_API hh_status hh_steer(hh_world* world, hh_id hole, double x, double z);
/* The same toward a point, on which it stops. */
HH_API hh_status hh_steer_to(hh_world* world, hh_id hole, double x, double z);
/* Gives a hole back to its own control. */
HH_API hh_status hh_release(hh_world* world, hh_id hole);
/* Closes a hole until it respawns. It gives no HH_EVENT_DEFEATED. */
HH_API hh_status hh_defeat(hh_world* world, hh_id hole);

/* ---- Your own physics ------------------------------------------------------------------------------------------- */

/* A pusher stands for a sphere or a capsule of your game, such as a hand or your own ball, and meets only nets. Your
 * physics still moves it, and bounces it off the rim and the board. To run only a net:
 *
 *     hh_world* world = hh_world_load_only(bytes, size, "Hoop", NULL);
 *     hh_world_set_step_rate(world, 50);                        // That of your physics.
 *     hh_pusher shape = {.radius = 0.12, .mass = 0.6, .friction = 0.75};
 *     hh_id pusher = hh_add_pusher(world, &shape, &ball_motion);
 *
 *     hh_place_pusher(world, pusher, &ball_motion);             // Then, before each step of your physics:
 *     hh_world_step(world);
 *     apply_to_ball(hh_impulse_on(world, pusher));
 *
 * It is never in hh_take_changes, and has no pose to read. hh_remove takes it away. */
typedef struct hh_pusher {
    double radius;
    double length;   /* Between the centres of a capsule's ends, along its own Y. It is 0 for a sphere. */
    double mass;     /* 0 if nothing can slow it. A sphere that has a mass can score. */
    double friction; /* Multiplied by the net's. */
} hh_pusher;

typedef struct hh_impulse {
    double linear[3];  /* N s. */
    double angular[3]; /* N m s, about its centre. */
} hh_impulse;

HH_API hh_id hh_add_pusher(hh_world* world, const hh_pusher* pusher, const hh_motion* motion);
/* Where your body is now, and how it moves. With no velocities the pusher follows your poses, one step behind. A move
 * of over 50 m/s is a jump, which touches nothing. Until the next call it keeps these velocities. */
HH_API hh_status hh_place_pusher(hh_world* world, hh_id pusher, const hh_motion* motion);
/* What nets gave it in the last step. */
HH_API hh_impulse hh_impulse_on(hh_world* world, hh_id pusher);

#ifdef __cplusplus
}
#endif

#endif
