#include "linked_world.h"
#include "native_classes.h"

#include <algorithm>
#include <cmath>

// The methods of HoopholeNative. Most are calls of the C library, and fail as those do: `error` then says why. Their
// points, vectors and transforms are in Godot's global axes.
namespace hoophole::godot {
namespace {

using Self = LinkedWorld;
using Binder = ClassBinder<LinkedWorld>;

PackedFloat64Array numbers(std::initializer_list<double> values) {
    return PackedFloat64Array(std::span(values.begin(), values.size()));
}

hh_motion motionIn(const Shared& shared, const Transform3d& global, const Vec& velocity, const Vec& spin) {
    return shared.poseIn(global).moving(shared.vectorIn(velocity), shared.vectorIn(spin));
}

void bindWorld(Binder& binder) {
    binder.method("open", [](Self& self, const String& definition) { return String(self.open(definition.utf8())); });
    binder.method("error", [](Self& self) { return String(hh_world_error(self.shared.world)->message); });
    binder.method("set_frame", [](Self& self, Transform3d frame) { self.setFrame(Pose::of(frame).levelled()); });
    binder.method("frame", [](Self& self) { return self.shared.frame.transform(); });
    binder.method("time", [](Self& self) { return hh_world_time(self.shared.world); });
    binder.method("step_rate", [](Self& self) { return hh_world_step_rate(self.shared.world); });
    binder.method("save", [](Self& self) { return PackedByteArray(self.save()); });
    binder.method("restore", [](Self& self, const PackedByteArray& bytes) {
        return hh_world_restore(self.shared.world, bytes.view().data(), bytes.size());
    });
    // The outcome, the time, the share eaten and the scores.
    binder.method("level", [](Self& self) {
        const hh_level level = hh_world_level(self.shared.world);
        return numbers(
            {static_cast<double>(level.outcome), level.time, level.share_eaten, static_cast<double>(level.scores)});
    });
    binder.method("set_progress", [](Self& self, double time, double share, std::uint32_t scores) {
        return hh_world_set_progress(self.shared.world, time, share, scores) == HH_OK;
    });
    // As boxes in the simulation's own axes.
    binder.method("active_regions", [](Self& self) {
        std::vector<hh_box> boxes(hh_active_regions(self.shared.world, nullptr, 0));
        hh_active_regions(self.shared.world, boxes.data(), boxes.size());
        Array regions;
        for (const hh_box& box : boxes) {
            regions.append(Aabb{Vec(box.min).single(), (Vec(box.max) - box.min).single()});
        }
        return regions;
    });
}

void bindFrames(Binder& binder) {
    binder.method("set_gravity", [](Self& self, Vector3 gravity) { self.shared.gravity = gravity; });
    binder.method("set_caps", [](Self& self, double speed, double spin) {
        self.shared.speedCap = speed;
        self.shared.spinCap = spin;
    });
    binder.method("read", [](Self& self, double frameSeconds, double stepSeconds) {
        self.shared.frameSeconds = frameSeconds;
        self.shared.stepSeconds = stepSeconds;
        return PackedInt32Array(self.read());
    });
    // Each event is its type, its object, the other, the role, the point and the impulse's size.
    binder.method("step", [](Self& self) {
        Array events;
        for (const hh_event& event : self.step()) {
            events.append(Array::of(event.type, event.object, event.other, event.role,
                                    (self.shared.frame * Vec(event.point)).single(), Vec(event.impulse).length()));
        }
        return events;
    });
    binder.method("show", [](Self& self, double weight) { return PackedInt32Array(self.show(weight)); });
}

/// Calls `action` with an id's link and its node, if it has both.
template <class Found, class Action>
void withNode(Found* link, Action action) {
    if (const Object node = link != nullptr ? link->node() : Object()) {
        action(*link, node);
    }
}

void bindLinks(Binder& binder) {
    binder.method("pin", [](Self&, Object node) { pinToNode(node); });
    binder.method("unpin", [](Self&, Object node) { unpin(node); });
    binder.method("link", [](Self& self, hh_id id, Object node, bool isBody, double reach) {
        self.linkObject(id, node, isBody, reach);
    });
    binder.method("link_guest", [](Self& self, hh_id id, Object node, int kind, double reach, double mass) {
        self.linkGuest(id, node, static_cast<GuestLink::Kind>(kind), reach, mass);
    });
    binder.method("activate", [](Self& self, hh_id id) { self.activate(id); });
    binder.method("unlink", [](Self& self, hh_id id) { self.unlink(id); });
    binder.method("adopt", [](Self& self, hh_id id) {
        withNode(self.link(id), [](Link& link, Object node) { link.adopt(node); });
    });
    binder.method("teleport", [](Self& self, hh_id id) {
        withNode(self.link(id), [](Link& link, Object node) { link.teleport(node); });
    });
    binder.method("read_link", [](Self& self, hh_id id) {
        bool hasChanged = false;
        withNode(self.link(id), [&](Link& link, Object node) { hasChanged = link.read(node); });
        return hasChanged;
    });
    binder.method("take_velocities", [](Self& self, hh_id id) {
        withNode(self.body(id), [](BodyLink& link, Object node) { link.takeVelocities(node); });
        self.activate(id);
    });
    binder.method("set_reach", [](Self& self, hh_id id, double reach) {
        withNode(self.body(id), [&](BodyLink& link, Object) { link.setReach(reach); });
    });
    binder.method("set_offset", [](Self& self, hh_id id, Transform3d offset) {
        withNode(self.scenery(id), [&](SceneryLink& link, Object) { link.setOffset(offset); });
    });
    binder.method("gravity_of", [](Self& self, hh_id id) {
        return (self.body(id) != nullptr ? self.body(id)->gravity() : self.shared.gravity).single();
    });
    // The instance ids of the bodies with which the game has given it a collision exception.
    binder.method("exceptions_of", [](Self& self, hh_id id) {
        Array others;
        const BodyTraits* traits = self.body(id) != nullptr    ? &self.body(id)->traits()
                                   : self.guest(id) != nullptr ? &self.guest(id)->traits()
                                                               : nullptr;
        for (const std::uint64_t other : traits != nullptr ? traits->exceptions : std::vector<std::uint64_t>()) {
            others.append(other);
        }
        return others;
    });
    // In the hoop's frame.
    binder.method("knots", [](Self& self, hh_id id) {
        std::vector<Vector3> knots;
        for (const Pose& knot : self.scenery(id) != nullptr ? self.scenery(id)->knots() : std::span<const Pose>()) {
            knots.push_back(knot.position.single());
        }
        return PackedVector3Array(knots);
    });
    binder.method("pose_skeleton", [](Self& self, hh_id id, Object skeleton, const PackedInt32Array& bones,
                                      Transform3d fromHoop, double weight) {
        if (const SceneryLink* hoop = self.scenery(id); hoop != nullptr && skeleton) {
            hoop->poseSkeleton(skeleton, bones.view(), fromHoop, weight);
        }
    });
}

void bindObjects(Binder& binder) {
    binder.method("add", [](Self& self, const String& body, Transform3d global, bool isLevel) {
        const Pose pose = self.shared.poseIn(global);
        const hh_motion motion = (isLevel ? pose.levelled() : pose).moving();
        return hh_add(self.shared.world, body.utf8().c_str(), &motion);
    });
    binder.method("remove", [](Self& self, hh_id id) { hh_remove(self.shared.world, id); });
    binder.method("describe", [](Self& self, hh_id id) {
        std::string json(hh_describe(self.shared.world, id, nullptr, 0), '\0');
        hh_describe(self.shared.world, id, json.data(), json.size() + 1);
        return String(json);
    });
    binder.method("modify", [](Self& self, hh_id id, const String& patch) {
        return hh_modify(self.shared.world, id, patch.utf8().c_str()) == HH_OK;
    });
    binder.method("is_present", [](Self& self, hh_id id) { return hh_is_present(self.shared.world, id) != 0; });
    binder.method("flags_of", [](Self& self, hh_id id) { return hh_flags_of(self.shared.world, id); });
    binder.method("velocity_of", [](Self& self, hh_id id) {
        return self.shared.vectorOut(hh_motion_of(self.shared.world, id).velocity).single();
    });
    binder.method("spin_of", [](Self& self, hh_id id) {
        return self.shared.vectorOut(hh_motion_of(self.shared.world, id).spin).single();
    });
    binder.method("set_layers", [](Self& self, hh_id id, std::uint32_t layers, std::uint32_t mask) {
        hh_set_layers(self.shared.world, id, layers, mask);
    });
    binder.method("set_exception", [](Self& self, hh_id id, hh_id other, bool isIgnored) {
        hh_set_exception(self.shared.world, id, other, isIgnored ? 1 : 0);
    });
    binder.method("set_environment", [](Self& self, hh_id id, Vector3 gravity, double airDensity) {
        hh_environment environment{.air_density = airDensity};
        self.shared.vectorIn(gravity).copyTo(environment.gravity);
        return hh_set_environment(self.shared.world, id, &environment) == HH_OK;
    });
    binder.method("clear_environment",
                  [](Self& self, hh_id id) { hh_set_environment(self.shared.world, id, nullptr); });
    binder.method("throw_after",
                  [](Self& self, hh_id id, Transform3d global, Vector3 velocity, Vector3 spin, double seconds) {
                      const hh_motion motion = motionIn(self.shared, global, velocity, spin);
                      return hh_throw_after(self.shared.world, id, &motion, seconds) == HH_OK;
                  });
    // The velocity, or zero if there is none.
    binder.method("aim", [](Self& self, hh_id id, Transform3d global, Vector3 spin, Vector3 target, double angle) {
        hh_motion motion = motionIn(self.shared, global, {}, spin);
        double point[3];
        self.shared.pointIn(target).copyTo(point);
        const bool isFound = hh_aim_at_angle(self.shared.world, id, &motion, point, angle) == HH_OK;
        return isFound ? self.shared.vectorOut(motion.velocity).single() : Vector3();
    });
}

/// A round number that a level's placement has left within rounding of itself is taken as exactly that. So a hole that
/// is steered alike goes alike, wherever its level is put. `size` is that of the numbers that it was worked out from.
double withoutRounding(double value, double size) {
    constexpr double grid = 1000;
    constexpr double rounding = 3e-7;
    const double nearest = std::floor(value * grid + 0.5) / grid;
    return std::abs(value - nearest) <= rounding * size ? nearest : value;
}

void bindHoles(Binder& binder) {
    // Its radius, the count and the mass that it has consumed, and whether it is open.
    binder.method("hole_of", [](Self& self, hh_id id) {
        const hh_hole hole = hh_hole_of(self.shared.world, id);
        return numbers({hole.radius, static_cast<double>(hole.consumed_count), hole.consumed_mass,
                        static_cast<double>(hole.open)});
    });
    binder.method("steer", [](Self& self, hh_id id, Vector3 direction) {
        const Vec turned = self.shared.vectorIn(direction);
        hh_steer(self.shared.world, id, withoutRounding(turned.x, turned.length()),
                 withoutRounding(turned.z, turned.length()));
    });
    binder.method("steer_to", [](Self& self, hh_id id, Vector3 global) {
        const Vec point = self.shared.pointIn(global);
        const double size = point.length() + Vec(global).length();
        hh_steer_to(self.shared.world, id, withoutRounding(point.x, size), withoutRounding(point.z, size));
    });
    binder.method("release", [](Self& self, hh_id id) { hh_release(self.shared.world, id); });
    binder.method("defeat", [](Self& self, hh_id id) { hh_defeat(self.shared.world, id); });
    binder.method("feed",
                  [](Self& self, hh_id id, double mass) { return hh_feed(self.shared.world, id, mass) == HH_OK; });
    binder.method("set_growth", [](Self& self, hh_id id, double radius, std::uint32_t count, double mass) {
        return hh_set_growth(self.shared.world, id, radius, count, mass) == HH_OK;
    });
    binder.method("hole_near", [](Self& self, Vector3 global, double distance) {
        double point[3];
        self.shared.pointIn(global).copyTo(point);
        return hh_hole_near(self.shared.world, point, distance);
    });
}

/// From the numbers of an hh_guest, in its order.
hh_guest guestOf(const PackedFloat64Array& list) {
    std::array<double, 11> at{};
    std::ranges::copy(list.view().first(std::min(list.size(), at.size())), at.begin());
    return {
        at[0], at[1], at[2], at[3], {at[4], at[5], at[6]}, {at[7], at[8], at[9]}, static_cast<std::uint32_t>(at[10])};
}

void bindGuests(Binder& binder) {
    // `parts` has five items for each shape: its type, its transform, its size, its first point and its point count.
    binder.method("add_guest", [](Self& self, const PackedFloat64Array& traits, Array parts,
                                  const PackedVector3Array& points, Transform3d global) {
        constexpr std::size_t items = 5;
        std::vector<hh_shape> shapes;
        for (std::size_t at = 0; at + items <= parts.size(); at += items) {
            shapes.push_back({.pose = Pose::of(parts[at + 1].as<Transform3d>()).forLibrary(),
                              .type = parts[at].as<std::int32_t>(),
                              .first_point = parts[at + 3].as<std::uint32_t>(),
                              .point_count = parts[at + 4].as<std::uint32_t>()});
            Vec(parts[at + 2].as<Vector3>()).copyTo(shapes.back().size);
        }
        std::vector<double> coordinates;
        for (const Vector3& point : points.view()) {
            coordinates.insert(coordinates.end(), {point.x, point.y, point.z});
        }
        const hh_guest guest = guestOf(traits);
        const hh_motion motion = self.shared.poseIn(global).moving();
        return hh_add_guest(self.shared.world, &guest, shapes.data(), shapes.size(), coordinates.data(), points.size(),
                            &motion);
    });
    binder.method("set_guest", [](Self& self, hh_id id, const PackedFloat64Array& traits) {
        const hh_guest guest = guestOf(traits);
        return hh_set_guest(self.shared.world, id, &guest) == HH_OK;
    });
    binder.method("place_guest", [](Self& self, hh_id id, Transform3d global, Vector3 velocity, Vector3 spin) {
        const hh_motion motion = motionIn(self.shared, global, velocity, spin);
        hh_place_guest(self.shared.world, id, &motion);
    });
    binder.method("follow",
                  [](Self& self, hh_id id, Transform3d global) { self.shared.follow(id, global, hh_place_guest); });
}

} // namespace

void registerNativeWorld() {
    Binder binder;
    bindWorld(binder);
    bindFrames(binder);
    bindLinks(binder);
    bindObjects(binder);
    bindHoles(binder);
    bindGuests(binder);
}

} // namespace hoophole::godot
