#pragma once

#include <array>
#include <cstdint>
#include <hoophole.h>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace hoophole::test {

/// Reads any bytes as a game's calls. Most are sensible, and happen within a few metres, so that things meet.
class CallScript {
public:
    /// `lastId` is the greatest that the world has given out.
    CallScript(std::span<const std::uint8_t> bytes, hh_id lastId) : m_bytes(bytes), m_lastId(lastId) {}

    [[nodiscard]] bool isOver() const { return m_bytes.empty(); }
    [[nodiscard]] hh_id lastId() const { return m_lastId; }

    /// Makes one call, or a few steps. Arguments are read one statement at a time, so that their order is fixed.
    void callNext(hh_world* world) {
        const hh_id id = nextId();
        const int call = next() % 32;
        if (call < 8) {
            add(world, id, call);
        } else if (call < 16) {
            move(world, id, call - 8);
        } else if (call < 26) {
            change(world, id, call - 16);
        } else {
            for (int step = call - 26; step >= 0; --step) {
                hh_world_step(world);
            }
        }
    }

private:
    void add(hh_world* world, hh_id id, int call) {
        const hh_motion motion = nextMotion();
        hh_id added = 0;
        if (call < 2) {
            added = hh_spawn(world, id, &motion);
        } else if (call == 2) {
            std::string json(hh_describe(world, id, nullptr, 0), ' ');
            hh_describe(world, id, json.data(), json.size() + 1);
            added = hh_add(world, json.c_str(), &motion);
        } else if (call == 3) {
            const hh_pusher pusher{nextSize(), nextSize(), next() % 2 * nextSize(), 0.5};
            added = hh_add_pusher(world, &pusher, &motion);
        } else if (call == 4) {
            hh_remove(world, id);
        } else {
            added = addGuest(world, motion);
        }
        m_lastId = std::max(m_lastId, added);
    }

    hh_id addGuest(hh_world* world, const hh_motion& motion) {
        const hh_guest guest = nextGuest();
        std::vector<hh_shape> shapes(1U + next() % 2U);
        std::vector<double> points;
        for (hh_shape& shape : shapes) {
            shape = {{{0, nextNumber(0.5), 0}}, {nextSize() / 2, nextSize() * 2, nextSize()}, next() % 6};
            shape.first_point = static_cast<std::uint32_t>(points.size() / 3);
            shape.point_count = shape.type >= HH_SHAPE_HULL ? 3U + next() % 3U * 3U : 0;
            for (std::uint32_t number = 0; number < 3 * shape.point_count; ++number) {
                points.push_back(nextNumber(1));
            }
        }
        return hh_add_guest(world, &guest, shapes.data(), shapes.size(), points.data(), points.size() / 3, &motion);
    }

    void move(hh_world* world, hh_id id, int call) {
        const hh_motion motion = nextMotion();
        const hh_impulse impulse{{motion.velocity[0], motion.velocity[1]}, {motion.spin[0] / 100}};
        switch (call) {
        case 0:
            hh_teleport(world, id, &motion.pose);
            break;
        case 1:
            hh_move_to(world, id, &motion.pose, nextSize());
            break;
        case 2:
            hh_throw_after(world, id, &motion, nextNumber(0.2));
            break;
        case 3:
            next() % 2 == 0 ? hh_apply_impulse(world, id, &impulse)
                            : hh_set_velocity(world, id, motion.velocity, motion.spin);
            break;
        case 4:
            hh_hold(world, id, &motion);
            break;
        case 5:
            hh_steer_to(world, hh_hole_near(world, motion.pose.position, 100), motion.pose.position[0], 0);
            break;
        default:
            hh_kind_of(world, id) == HH_KIND_PUSHER ? hh_place_pusher(world, id, &motion)
                                                    : hh_place_guest(world, id, &motion);
        }
    }

    void change(hh_world* world, hh_id id, int call) {
        const std::uint32_t bits = next();
        const double size = nextSize();
        const hh_guest guest = nextGuest();
        const hh_environment environment{{size, nextNumber(10), 0}, size};
        switch (call) {
        case 0:
        case 1:
            hh_modify(world, id, patchFor(hh_kind_of(world, id), bits, size).c_str());
            break;
        case 2:
            hh_scale(world, id, 0.5 + size);
            break;
        case 3:
            hh_set_layers(world, id, bits % 4, bits / 4 % 4);
            break;
        case 4:
            hh_set_exception(world, id, nextId(), bits % 4 != 0 ? 1 : 0);
            break;
        case 5:
            bits % 4 == 0 ? hh_set_environment(world, id, bits % 3 != 0 ? &environment : nullptr)
                          : hh_release(world, id);
            break;
        case 6:
            hh_set_guest(world, id, &guest);
            break;
        case 7:
            bits % 4 == 0 ? hh_defeat(world, id) : hh_feed(world, id, size);
            break;
        case 8:
            hh_set_growth(world, id, 2 * size, bits, size);
            break;
        default:
            hh_world_set_progress(world, size, size, bits);
        }
    }

    static std::string patchFor(hh_kind kind, std::uint32_t choice, double size) {
        using Pair = std::array<const char*, 2>; // Each # stands for the size.
        constexpr std::array<Pair, 6> patches{
            Pair{R"({"gravity": #, "goalShare": #})", R"({"stepRate": 90, "timeLimit": #})"},
            Pair{R"({"net": {"friction": #}})", R"({"net": {"carried": false}, "colliders": []})"},
            Pair{R"({"ball": {"radius": #}})", R"({"ball": {"mass": #}})"},
            Pair{R"({"ground": {"centre": [#, 0]}})", R"({"ground": {"friction": #}})"},
            Pair{R"({"hole": {"control": "bot", "radius": #}})", R"({"hole": {"control": "path", "path": [[#, 1]]}})"},
            Pair{
                R"({"prop": {"mass": #}})",
                R"({"prop": {"shape": {"type": "hull", "vertices": [[#,0,0], [0,#,0], [0,0,#], [-0.3,-0.3,-0.3]]}}})"}};
        std::string patch;
        for (const char letter : std::string_view(patches[static_cast<std::size_t>(kind) % 6][choice % 2])) {
            patch += letter == '#' ? std::to_string(size) : std::string(1, letter);
        }
        return patch;
    }

    std::uint8_t next() {
        const std::uint8_t byte = isOver() ? 0 : m_bytes.front();
        m_bytes = m_bytes.subspan(isOver() ? 0 : 1);
        return byte;
    }

    hh_id nextId() { return next() % (m_lastId + 1); }

    /// From -most to most, or now and then a number that must be refused.
    double nextNumber(double most) {
        const int byte = next();
        return byte == 255 ? std::numeric_limits<double>::quiet_NaN() : byte == 254 ? 1e300 : most * (byte - 127) / 127;
    }

    double nextSize() { return 0.55 + nextNumber(0.5); }

    /// Half are level and at rest, as a ground, a hoop or a hole must be.
    hh_motion nextMotion() {
        if (next() % 2 == 0) {
            return {{{nextNumber(3), 0, nextNumber(3)}}};
        }
        return {{{nextNumber(2), 2 + nextNumber(2), nextNumber(2)}, {0.48, 0, 0.36, 0.8}},
                {nextNumber(5), nextNumber(5), nextNumber(5)},
                {nextNumber(5)}};
    }

    hh_guest nextGuest() {
        if (const std::uint32_t bits = next(); bits % 3 != 0) {
            return {.mass = 10 * nextSize(), .friction = 0.5, .clearance = bits % 5 == 0 ? 0.2 : 0, .flags = bits % 8};
        }
        return {.restitution = 0.5, .friction = 0.5, .flags = next() % 2U * HH_GUEST_STOPS_HOLES};
    }

    std::span<const std::uint8_t> m_bytes;
    hh_id m_lastId;
};

} // namespace hoophole::test
