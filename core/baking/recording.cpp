#include "core/baking/clips.h"

#include "core/playback/net_pose.h"
#include "core/playback/simulation.h"
#include "core/sim/net/knot_rotations.h"

#include <algorithm>
#include <map>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {
namespace {

/// About 500 MB while they are gathered.
constexpr std::size_t mostKeys = 15'000'000;
/// Engines cannot invert a scale of zero.
constexpr Vec3 speck{1e-4};

/// Gathers keys only while a value changes, so that what stands still costs nothing.
template <class Value>
class Sampler {
public:
    explicit Sampler(const Value& start) : m_start(start) {}

    /// Returns how many keys it added. `before` is the time of the last call.
    std::size_t take(double before, double time, const Value& value) {
        if (value == (m_keys.empty() ? m_start : m_keys.back().value)) {
            return 0;
        }
        const std::size_t had = m_keys.size();
        if (m_keys.empty() && time > 0) {
            m_keys.push_back({0, m_start});
        }
        if (!m_keys.empty() && m_keys.back().time < before) {
            m_keys.push_back({before, m_keys.back().value});
        }
        m_keys.push_back({time, value});
        return m_keys.size() - had;
    }

    /// Empty if it never left its start.
    std::vector<Key<Value>> finish(double end) {
        if (!m_keys.empty() && m_keys.back().time < end) {
            m_keys.push_back({end, m_keys.back().value});
        }
        return std::move(m_keys);
    }

private:
    Value m_start;
    std::vector<Key<Value>> m_keys;
};

/// One object of the run.
struct Subject {
    Subject(const ObjectState& object, const Frame& frame)
        : start(&object), toParent(isMember(object.id) ? frame.find(ownerOf(object.id))->pose.inverse() : Pose()),
          position((toParent * object.pose).position), orientation((toParent * object.pose).orientation) {
        for (const Vec3& knot : object.knots) {
            knots.emplace_back(object.pose.toLocal(knot));
            knotTurns.emplace_back(Pose().orientation);
        }
        if (const std::optional<NetDef>& net = object.body().net) {
            knotRotations.emplace(*net);
        }
    }

    /// `now` is null once it has been consumed.
    std::size_t take(double before, double time, const ObjectState* now) {
        std::size_t added = scale.take(
            before, time,
            now != nullptr && (!now->body().hole || now->holeOpen || !start->holeOpen) ? now->scale() : speck);
        if (now == nullptr) {
            return added;
        }
        const Pose pose = toParent * now->pose;
        added += position.take(before, time, pose.position) + orientation.take(before, time, pose.orientation);
        if (knotRotations) {
            const std::vector<Vec3> places = localKnotsOf(*now);
            for (std::size_t knot = 0; knot < knots.size(); ++knot) {
                added += knots[knot].take(before, time, places[knot]) +
                         knotTurns[knot].take(before, time, knotRotations->of(knot, places));
            }
        }
        return added;
    }

    void finish(double end, std::vector<Track>& tracks) {
        std::vector<Key<Quat>> turns = orientation.finish(end);
        for (std::size_t key = 1; key < turns.size(); ++key) { // A turn and its negative are one, but do not blend so.
            turns[key].value *= glm::dot(turns[key].value, turns[key - 1].value) < 0 ? -1.0 : 1.0;
        }
        const double reach = turns.empty() ? 1 : start->prefab->reach();
        Track track{.object = start->id,
                    .positions = thinned(position.finish(end), clipTolerance),
                    .orientations = thinned(turns, clipTolerance / reach),
                    .scales = scale.finish(end)};
        if (!track.positions.empty() || !track.orientations.empty() || !track.scales.empty()) {
            tracks.push_back(std::move(track));
        }
        for (std::size_t knot = 0; knot < knots.size(); ++knot) {
            std::vector<Key<Vec3>> path = thinned(knots[knot].finish(end), clipTolerance);
            if (const std::optional<NetDef>& net = start->body().net; net && !net->pinned[knot] && !path.empty()) {
                tracks.push_back({.object = start->id,
                                  .knot = knot,
                                  .positions = std::move(path),
                                  .orientations = thinnedKnotTurns(knotTurns[knot].finish(end))});
            }
        }
    }

    const ObjectState* start;
    Pose toParent;
    Sampler<Vec3> position;
    Sampler<Quat> orientation;
    Sampler<Vec3> scale{Vec3(1)};
    std::vector<Sampler<Vec3>> knots;
    std::vector<Sampler<Quat>> knotTurns;
    std::optional<KnotRotations> knotRotations;
};

} // namespace

Result<Clip> recordClip(const Stage& stage, double from, double seconds, const Progress& progress) {
    Simulation simulation(stage);
    const long first = simulation.world().stepsIn(from);
    const long steps = std::max(simulation.world().stepsIn(seconds), 1L);
    const auto timeOf = [&](long step) { return static_cast<double>(step - first) / stage.world.stepRate; };
    std::map<ObjectId, Subject> subjects;
    std::size_t keys = 0;
    const auto take = [&](ObjectId id, long step) {
        Subject& subject = subjects.try_emplace(id, *stage.start.find(id), stage.start).first->second;
        keys += subject.take(timeOf(step - 1), timeOf(step), simulation.find(id));
    };
    for (long step = 0; step <= first + steps; ++step, simulation.step()) {
        if (const Result<> going = progress.reach(static_cast<double>(step) / static_cast<double>(first + steps));
            !going) {
            return Failure(going.error());
        }
        if (step < first) {
            continue;
        }
        // Any object may have left its start before the recording begins.
        const Frame changed = simulation.readChanges();
        for (const ObjectState& object : (step == first ? stage.start : changed).objects) {
            take(object.id, step);
        }
        if (keys > mostKeys) {
            return fail("a recording of this scene can last at most {0} s", std::floor(10 * timeOf(step - 1)) / 10);
        }
    }
    Clip clip{.name = "Recording"};
    for (auto& [id, subject] : subjects) {
        subject.finish(timeOf(first + steps), clip.tracks);
    }
    return clip;
}

} // namespace hoophole
