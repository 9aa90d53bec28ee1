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
    HH_DAMAGED_FILE = 4,  /* The bytes are cut off or damaged, or are not an export or a saved state. */
    HH_NEWER_FILE = 5,    /* The export or the saved state needs a later release of this library. */
    HH_NO_SOLUTION = 6,   /* No throw reaches the target. */
    HH_OUT_OF_MEMORY = 7, /* Every later call on this world gives this too. Free it. */
    HH_OTHER_LEVEL = 8    /* The state was saved from a world that was loaded from another export. */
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
    HH_KIND_WALL = 8, /* A fixed prop. */
    HH_KIND_GUEST = 9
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

typedef struct hh_impulse {
    double linear[3];  /* N s. */
    double angular[3]; /* N m s, about its centre of mass. */
} hh_impulse;

/* ---- Worlds ----------------------------------------------------------------------------------------------------- */

/* Makes a world from the bytes of a .glb or .gltf export, of any profile. It returns NULL on failure, and fills in
 * `error` unless that is NULL. */
HH_API hh_world* hh_world_load(const void* glb, size_t size, hh_error* error);
/* The same with only the named object and what it contains, such as one hoop for a game that has its own physics. */
HH_API hh_world* hh_world_load_only(const void* glb, size_t size, const char* name, hh_error* error);
/* Makes a world with nothing in it, and the editor's default settings. */
HH_API hh_world* hh_world_new(hh_error* error);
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

/* Writes the world's whole state if it fits in `capacity` bytes, and returns its size. `bytes` may be NULL if
 * `capacity` is 0. Saving changes nothing about what follows. */
HH_API size_t hh_world_save(const hh_world* world, void* bytes, size_t capacity);
/* Puts a world that was loaded from the same export into a saved state, with the objects and guests that had been added
 * and their ids. What follows has the same bits as if it had never stopped, on any system that runs the same release.
 * hh_take_changes then lists every object that may differ, and this once the guests and the pushers too. */
HH_API hh_status hh_world_restore(hh_world* world, const void* bytes, size_t size);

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
/* Sets how a level stands, for a game that keeps saves of its own, and takes back its outcome. The props that are in
 * the world now become the share that is left to eat. */
HH_API hh_status hh_world_set_progress(hh_world* world, double time, double share_eaten, uint32_t scores);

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
/* The export's object that this one is a copy of, directly or through other copies. It is 0 for any other. */
HH_API hh_id hh_original_of(const hh_world* world, hh_id object);
/* 1 if it is in the world now, and otherwise 0. It never fails for an id. */
HH_API int32_t hh_is_present(const hh_world* world, hh_id object);

enum {
    HH_ASLEEP = 1,      /* A ball, a prop, a guest body or a hoop's net that is at rest, and costs nothing. */
    HH_WAITING = 2,     /* A ball whose launch delay is not over. */
    HH_HELD = 4,        /* See hh_hold. */
    HH_FALLING = 8,     /* It has sunk into a hole, and has not come out. */
    HH_TAKEN_OVER = 16, /* A guest that the simulation moves, because it is over a hole. */
    HH_MODIFIED = 32    /* Its body is not the export's, or its original's there. See hh_modify and hh_scale. */
};

/* The sum of those that hold for an object or a guest. */
HH_API uint32_t hh_flags_of(const hh_world* world, hh_id object);

HH_API hh_pose hh_pose_of(const hh_world* world, hh_id object);
HH_API hh_motion hh_motion_of(const hh_world* world, hh_id object);
/* Of a ball, of a hole as it has grown, or of the centre line of a hoop's ring. */
HH_API double hh_radius_of(const hh_world* world, hh_id object);

/* Writes x, y, z for each of the first `capacity` knots of a hoop's net, in the order of its skin's joints. Returns how
 * many knots it has. `positions` may be NULL if `capacity` is 0. */
HH_API size_t hh_knots(const hh_world* world, hh_id hoop, double* positions, size_t capacity);

/* The same with each knot's rotation, which follows its cords: the pose in the world for that joint of the skin. */
HH_API size_t hh_knot_poses(const hh_world* world, hh_id hoop, hh_pose* poses, size_t capacity);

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

/* ---- Adding and changing ---------------------------------------------------------------------------------------- */

/* Adds a copy of any object but a city, a group or an array, as it is now. One of the export's can be copied even after
 * it has left the world. Only a ball or a prop may have a velocity. A copy of a hole has eaten nothing. */
HH_API hh_id hh_spawn(hh_world* world, hh_id original, const hh_motion* motion);
/* Adds an object from the JSON of one of a world definition's `bodies`, such as hh_describe gives for any world. */
HH_API hh_id hh_add(hh_world* world, const char* json, const hh_motion* motion);
HH_API hh_status hh_remove(hh_world* world, hh_id object);

/* Writes an object's body as JSON, or for the id 0 the world's `settings`, if that fits in `capacity` bytes with its
 * final zero. Returns its length without that zero. `json` may be NULL if `capacity` is 0. */
HH_API size_t hh_describe(const hh_world* world, hh_id object, char* json, size_t capacity);
/* Changes the keys of that JSON which a JSON merge patch names, for this object alone:
 *
 *     hh_modify(world, ball, "{\"ball\": {\"radius\": 0.15}}");
 *     hh_modify(world, 0, "{\"gravity\": 1.6, \"timeLimit\": 60}");
 *
 * The object keeps its kind and its motion, a hole its growth, and a net its swing. */
HH_API hh_status hh_modify(hh_world* world, hh_id object, const char* json);
/* Multiplies the size of a ball, a prop or a wall, about its origin. Its mass stays as it is. */
HH_API hh_status hh_scale(hh_world* world, hh_id object, double factor);

typedef struct hh_environment {
    double gravity[3]; /* m/s², in any direction. */
    double air_density;
} hh_environment;

/* Gives a ball, a prop, a guest body or a hoop's net a gravity and an air of its own. NULL gives it the world's again.
 */
HH_API hh_status hh_set_environment(hh_world* world, hh_id object, const hh_environment* environment);

/* Puts an object or a guest on the collision layers whose bits are set. A ball, a prop or a guest body meets what is on
 * a layer in its `mask`, and two of those meet if either would. Everything starts on layer 1, with a full mask. */
HH_API hh_status hh_set_layers(hh_world* world, hh_id object, uint32_t layers, uint32_t mask);
/* While `ignored` is not 0, these two pass through each other. */
HH_API hh_status hh_set_exception(hh_world* world, hh_id object, hh_id other, int32_t ignored);

/* ---- Events ----------------------------------------------------------------------------------------------------- */

enum {
    HH_EVENT_CONTACT = 0,     /* The ball `object` began to touch `other`, or a pusher or a round guest its net. */
    HH_EVENT_SCORE = 1,       /* The ball, pusher or guest `object` went down through the hoop `other`. */
    HH_EVENT_CONSUMED = 2,    /* The hole `other` swallowed `object`, which has left the world. */
    HH_EVENT_DEFEATED = 3,    /* The hole `object` lay wholly inside the larger hole `other`, and closed. */
    HH_EVENT_RESPAWNED = 4,   /* The hole `object` opened again. */
    HH_EVENT_LOST = 5,        /* `object` fell out of the world, and has been removed. */
    HH_EVENT_TAKEN_OVER = 6,  /* The guest `object` is over the hole `other`, and the simulation now moves it. */
    HH_EVENT_HANDED_BACK = 7, /* The guest `object` is on solid ground again, and is yours to move. */
    HH_EVENT_FALLING = 8,     /* `object` began to sink into the hole `other`. It may yet come out. */
    HH_EVENT_GROWN = 9,       /* The hole `object` has a larger radius. */
    HH_EVENT_IMPACT = 10      /* The prop `object` hit `other` hard enough to change its speed by 1 m/s. */
};

enum {
    HH_ROLE_NONE = 0,
    HH_ROLE_RIM = 1,
    HH_ROLE_BRACKET = 2,
    HH_ROLE_BACKBOARD = 3,
    HH_ROLE_SUPPORT = 4,
    HH_ROLE_NET = 5,
    HH_ROLE_BODY = 6,    /* A ball, a prop or a guest body. */
    HH_ROLE_SURFACE = 7, /* A ground or a court. */
    HH_ROLE_WELL = 8,    /* The wall of a hole. */
    HH_ROLE_WALL = 9     /* A fixed prop, a guest collider, or the sides of a thick ground. */
};

typedef struct hh_event {
    double time;  /* A score is reported once it is certain, with the earlier time at which the ball passed. */
    int32_t type; /* HH_EVENT_... */
    int32_t role; /* HH_ROLE_...: for a contact or an impact, the part that was touched. */
    hh_id object;
    hh_id other;
    double point[3];   /* Where a contact or an impact began, or else where `object` was. */
    double normal[3];  /* For those two: from `other` toward `object`. */
    double impulse[3]; /* For those two: on `object` over this step, in N s. Its length suits a sound's volume. */
} hh_event;

/* Writes the first `capacity` events of the last step, and returns how many it had. `events` may be NULL if `capacity`
 * is 0. Falls, growth and impacts come last, so a collapsing pile does not crowd the others out of a short list. */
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

/* Starts a new shot with a ball, from anywhere. A ball with a launch delay waits for its own throw, touching nothing,
 * unless this, hh_teleport or hh_set_velocity comes first. */
HH_API hh_status hh_throw(hh_world* world, hh_id ball, const hh_motion* motion);
/* The same, after the ball has waited there for `seconds`, touching nothing. */
HH_API hh_status hh_throw_after(hh_world* world, hh_id ball, const hh_motion* motion, double seconds);
/* Sets the velocity in `motion` that takes such a ball, from that position and with that spin, through `target`. The
 * arc peaks about `rise` above the higher of its ends. It allows for drag and lift, but not for obstacles. */
HH_API hh_status hh_aim(const hh_world* world, hh_id ball, hh_motion* motion, const double target[3], double rise);
/* The same for a throw that leaves at this angle above the horizontal, and so may arrive while it still rises. */
HH_API hh_status hh_aim_at_angle(const hh_world* world, hh_id ball, hh_motion* motion, const double target[3],
                                 double angle);
/* Changes only how a ball or a prop moves. A ball that is half through a hoop can still score. */
HH_API hh_status hh_set_velocity(hh_world* world, hh_id body, const double velocity[3], const double spin[3]);
HH_API hh_status hh_apply_impulse(hh_world* world, hh_id body, const hh_impulse* impulse);

/* Holds a ball or a prop, as a hand would: it is at this pose as the next step begins, and keeps these velocities until
 * the next call. With no velocities it follows your poses, one step behind. Nothing can push it, and no hole takes it.
 * It passes through scenery, but pushes balls and props, and a held ball pushes nets and scores. A move of over 50 m/s
 * is a jump, which touches nothing. hh_throw and hh_release let go of it. */
HH_API hh_status hh_hold(hh_world* world, hh_id body, const hh_motion* motion);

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
/* Gives a hole back to its own control, or lets go of a held ball or prop, which keeps its velocities. */
HH_API hh_status hh_release(hh_world* world, hh_id object);
/* Closes a hole until it respawns. It gives no HH_EVENT_DEFEATED. */
HH_API hh_status hh_defeat(hh_world* world, hh_id hole);
/* Counts one thing of this mass as consumed by a hole, which grows at the next step. */
HH_API hh_status hh_feed(hh_world* world, hh_id hole, double mass);
/* Sets a hole's radius and its tally, from which it grows on. It still respawns at its own first radius. */
HH_API hh_status hh_set_growth(hh_world* world, hh_id hole, double radius, uint32_t consumed_count,
                               double consumed_mass);
/* The open hole whose opening is nearest to a point, if that is within `distance`. Otherwise it is 0, with HH_OK. */
HH_API hh_id hh_hole_near(const hh_world* world, const double point[3], double distance);

/* ---- Guests ----------------------------------------------------------------------------------------------------- */

/* A guest is one of your game's own things. Your physics moves it, and it meets balls, nets and props.
 *
 * With no mass it is a collider, such as a ramp or a moving platform, which nothing can push. With a mass it is a body,
 * such as a crate, a character or a vehicle, and it trades impulses with them. Your physics should then leave those
 * contacts out, and keep those with the ground, with scenery and with other guests. In each step:
 *
 *     hh_place_guest(world, guest, &motion);                    // If it has moved.
 *     hh_world_step(world);
 *     if (hh_flags_of(world, guest) & HH_TAKEN_OVER) follow(hh_motion_of(world, guest));
 *     else apply_to_body(hh_impulse_on(world, guest));
 *
 * A body that loses its footing over a hole is taken over: stop its own physics, and put it where the simulation says.
 * It is then consumed as a prop is, and feeds the hole, or else it is handed back. A guest is in hh_take_changes only
 * while it is taken over. hh_teleport hands it back, and hh_remove takes it away. */

enum {
    HH_SHAPE_BOX = 0,      /* `size` is its length along X, Y and Z. */
    HH_SHAPE_SPHERE = 1,   /* size[0] is its radius. */
    HH_SHAPE_CAPSULE = 2,  /* Along Y. size[0] is its radius, and size[1] its whole height. */
    HH_SHAPE_CYLINDER = 3, /* The same. */
    HH_SHAPE_HULL = 4,     /* The convex hull of its points. */
    HH_SHAPE_MESH = 5      /* Three points for each triangle, which is solid from both sides. A body uses its hull. */
};

typedef struct hh_shape {
    hh_pose pose; /* In the guest's frame. */
    double size[3];
    int32_t type;         /* HH_SHAPE_... */
    uint32_t first_point; /* For a hull or a mesh: its run of the guest's `points`. */
    uint32_t point_count;
    int32_t reserved;
} hh_shape;

enum {
    HH_GUEST_UPRIGHT = 1,      /* Nothing turns this body, as suits a character. */
    HH_GUEST_AVOIDS_HOLES = 2, /* This body is never taken over, and bots ignore it. */
    HH_GUEST_COUNTS = 4,       /* This body is one of the level's props, in its share eaten. */
    HH_GUEST_STOPS_HOLES = 8   /* Steered holes cannot pass under this collider. */
};

typedef struct hh_guest {
    double mass; /* 0 for a collider. */
    double restitution;
    double friction;
    double clearance;         /* How far over the ground its shapes ride, as a vehicle's do on its wheels. */
    double centre_of_mass[3]; /* In its own frame. Its velocity is that of this point. */
    double inertia[3];        /* About its own axes, in kg m². With zeros it is that of a box round its shapes. */
    uint32_t flags;           /* The sum of any HH_GUEST_... */
    int32_t reserved;
} hh_guest;

/* `points` has x, y, z for each of `point_count` points, and may be NULL if there are none. A body that is one sphere
 * can score. */
HH_API hh_id hh_add_guest(hh_world* world, const hh_guest* guest, const hh_shape* shapes, size_t shape_count,
                          const double* points, size_t point_count, const hh_motion* motion);
/* Changes all but its shapes. A collider stays a collider, and a body a body. */
HH_API hh_status hh_set_guest(hh_world* world, hh_id object, const hh_guest* guest);
/* Where a guest is as the next step begins, and the velocities that it keeps until the next call. With no velocities it
 * follows your poses, one step behind. A move of over 50 m/s is a jump. It does nothing to one that is taken over. */
HH_API hh_status hh_place_guest(hh_world* world, hh_id guest, const hh_motion* motion);
/* What balls, nets and props gave a guest body in the last step, or what nets gave a pusher. */
HH_API hh_impulse hh_impulse_on(hh_world* world, hh_id guest);

typedef struct hh_box {
    double min[3];
    double max[3];
} hh_box;

/* Writes the first `capacity` of a few boxes that hold all that the open holes, and the balls, nets and props that are
 * awake, may reach in the next step. Returns how many there are. A large world's static colliders need to be guests
 * only once they enter one. `boxes` may be NULL if `capacity` is 0. */
HH_API size_t hh_active_regions(const hh_world* world, hh_box* boxes, size_t capacity);

/* ---- Pushers ---------------------------------------------------------------------------------------------------- */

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

HH_API hh_id hh_add_pusher(hh_world* world, const hh_pusher* pusher, const hh_motion* motion);
/* Where your body is now, and how it moves. With no velocities the pusher follows your poses, one step behind. A move
 * of over 50 m/s is a jump, which touches nothing. Until the next call it keeps these velocities. */
HH_API hh_status hh_place_pusher(hh_world* world, hh_id pusher, const hh_motion* motion);

#ifdef __cplusplus
}
#endif

#endif
