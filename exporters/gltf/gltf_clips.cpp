#include "exporters/gltf/gltf_clips.h"

#include "core/sim/math/required.h"
#include "files/scene/param_json.h"

#include <algorithm>

namespace hoophole {
namespace {

/// In the units of a scene file, so that a game can throw the same ball, or time the clip to its own. The shot was
/// baked for a hoop at `from`, and is described for one at `to`.
Json describeShot(const ClipShot& shot, const Pose& from, const Pose& to) {
    const Pose carry = from == to ? Pose() : to * from.inverse();
    return {{"position", toJson(carry.toWorld(shot.motion.pose.position))},
            {"velocity", toJson(carry.orientation * shot.motion.velocity)},
            {"spin", toJson(carry.orientation * shot.motion.spin / fullTurn)},
            {"radius", shot.ball.radius},
            {"mass", shot.ball.mass}};
}

/// Gravity is all of the world that a net and its ball feel, so only a hoop's tilt changes how they move in its frame.
bool isTiltedAlike(const Pose& a, const Pose& b) {
    return glm::distance(a.directionToLocal(up), b.directionToLocal(up)) < 1e-9;
}

/// Its nodes are the numbers of the knots.
std::vector<GltfBuilder::Channel> storeKnotTracks(const Clip& clip, GltfBuilder& gltf) {
    std::vector<GltfBuilder::Channel> channels;
    for (const Track& track : clip.tracks) {
        for (const GltfBuilder::Sampler& sampler : gltf.addSamplers(track)) {
            channels.push_back({static_cast<int>(required(track.knot)), sampler});
        }
    }
    return channels;
}

/// A clip of one or more nets.
struct NetAnimation {
    std::string name;
    std::vector<GltfBuilder::Channel> channels;
    Json::object_t balls; ///< By hoop.

    void writeTo(GltfBuilder& gltf) && {
        Json extras;
        if (!balls.empty()) {
            extras["hoophole"]["balls"] = std::move(balls);
        }
        gltf.addAnimation(std::move(name), std::move(channels), extras);
    }
};

} // namespace

void GltfClips::findNets() {
    std::multimap<const Prefab*, std::size_t> bakes;
    for (const ObjectState* object : m_set->objects()) {
        if (!object->body().net || !m_set->settings().clips) {
            continue;
        }
        const auto [first, last] = bakes.equal_range(object->prefab.get());
        auto known = std::find_if(first, last, [&](const auto& entry) {
            return isTiltedAlike(m_bakes[entry.second].hoop->pose, object->pose);
        });
        if (known == last) {
            known = bakes.emplace(object->prefab.get(), m_bakes.size());
            m_bakes.push_back({object});
        }
        m_nets.push_back({object, known->second});
    }
}

Result<GltfClips> GltfClips::bake(const ExportSet& set, std::vector<Error>& warnings, const Progress& progress) {
    GltfClips clips(set);
    clips.findNets();
    const double share = 1 / static_cast<double>(std::max<std::size_t>(clips.m_bakes.size(), 1));
    double done = 0;
    for (Bake& bake : clips.m_bakes) {
        Result<NetClips> baked = bakeNetClips(set.stage(), bake.hoop->id, progress.part(done, done + share));
        if (!baked) {
            return Failure(baked.error());
        }
        bake.baked = std::move(*baked);
        done += share;
    }
    for (const auto& [hoop, bake] : clips.m_nets) {
        for (const Message& warning : clips.m_bakes[bake].baked.warnings) {
            warnings.push_back({.cause = warning, .object = hoop->name});
        }
    }
    for (const Track& track : set.recording().tracks) {
        if (!track.knot) {
            clips.m_recorded.insert(track.object);
        }
    }
    return clips;
}

void GltfClips::writeNets(GltfBuilder& gltf) const {
    std::map<const Clip*, std::vector<GltfBuilder::Channel>> stored;
    std::vector<NetAnimation> together;
    std::vector<NetAnimation> apart;
    for (const auto& [hoop, index] : m_nets) {
        const Bake& bake = m_bakes[index];
        gltf.setSubject(hoop->name);
        for (const Clip& clip : bake.baked.clips) {
            if (hoop == bake.hoop) {
                stored[&clip] = storeKnotTracks(clip, gltf);
            }
            NetAnimation own{nodeName(*hoop, clip.name), stored.at(&clip)};
            for (GltfBuilder::Channel& channel : own.channels) {
                channel.node += m_nodes.at(hoop->id).firstJoint;
            }
            const auto known = std::ranges::find(together, clip.name, &NetAnimation::name);
            NetAnimation& all = known != together.end() ? *known : together.emplace_back(NetAnimation{clip.name});
            all.channels.insert(all.channels.end(), own.channels.begin(), own.channels.end());
            if (const std::optional<ClipShot>& shot = clip.shot) {
                all.balls.push_back(
                    own.balls.emplace_back(hoop->name, describeShot(*shot, bake.hoop->pose, hoop->pose)));
            }
            if (m_nets.size() > 1) {
                apart.push_back(std::move(own));
            }
        }
    }
    for (std::vector<NetAnimation>* list : {&together, &apart}) {
        for (NetAnimation& animation : *list) {
            std::move(animation).writeTo(gltf);
        }
    }
}

void GltfClips::writeRecording(GltfBuilder& gltf) const {
    std::vector<GltfBuilder::Channel> channels;
    for (Track track : m_set->recording().tracks) {
        const std::optional<std::size_t>& knot = track.knot;
        if (const auto found = m_toParents.find(track.object); !knot && found != m_toParents.end()) {
            const Pose& toParent = found->second;
            std::ranges::for_each(track.positions, [&](Key<Vec3>& key) { key.value = toParent.toWorld(key.value); });
            std::ranges::for_each(track.orientations,
                                  [&](Key<Quat>& key) { key.value = toParent.orientation * key.value; });
        }
        gltf.setSubject(m_set->stage().start.find(track.object)->name);
        const Nodes& nodes = m_nodes.at(track.object);
        for (const GltfBuilder::Sampler& sampler : gltf.addSamplers(track)) {
            channels.push_back({knot ? nodes.firstJoint + static_cast<int>(*knot) : nodes.own, sampler});
        }
    }
    gltf.addAnimation(m_set->recording().name, std::move(channels), {});
}

void GltfClips::write(GltfBuilder& gltf) const {
    writeNets(gltf);
    writeRecording(gltf);
}

} // namespace hoophole
