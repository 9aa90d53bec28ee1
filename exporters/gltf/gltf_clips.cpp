#include "exporters/gltf/gltf_clips.h"

#include "files/scene/param_json.h"

#include <algorithm>

namespace hoophole {
namespace {

/// In the units of a scene file, so that a game can throw the same ball, or time the clip to its own.
Json describeShot(const ClipShot& shot) {
    return {{"position", toJson(shot.motion.pose.position)},
            {"velocity", toJson(shot.motion.velocity)},
            {"spin", toJson(shot.motion.spin / fullTurn)},
            {"radius", shot.ball.radius},
            {"mass", shot.ball.mass}};
}

} // namespace

Result<GltfClips> GltfClips::bake(const ExportSet& set, std::vector<Error>& warnings, const Progress& progress) {
    GltfClips baked(set);
    for (const ObjectState* object : set.objects()) {
        if (object->body().net && set.settings().clips) {
            baked.m_nets.push_back({object});
        }
    }
    const double share = 1 / static_cast<double>(std::max<std::size_t>(baked.m_nets.size(), 1));
    double done = 0;
    for (NetClips& net : baked.m_nets) {
        Result<std::vector<Clip>> clips =
            bakeNetClips(set.stage(), net.hoop->id, warnings, progress.part(done, done + share));
        if (!clips) {
            return Failure(clips.error());
        }
        net.clips = std::move(*clips);
        done += share;
    }
    for (const Track& track : set.recording().tracks) {
        if (!track.knot) {
            baked.m_recorded.insert(track.object);
        }
    }
    return baked;
}

std::vector<GltfBuilder::Channel> GltfClips::channelsOf(const Clip& clip, GltfBuilder& gltf) const {
    std::vector<GltfBuilder::Channel> channels;
    for (Track track : clip.tracks) {
        const std::optional<std::size_t>& knot = track.knot;
        if (const auto found = m_toParents.find(track.object); !knot && found != m_toParents.end()) {
            const Pose& toParent = found->second;
            std::ranges::for_each(track.positions, [&](Key<Vec3>& key) { key.value = toParent.toWorld(key.value); });
            std::ranges::for_each(track.orientations,
                                  [&](Key<Quat>& key) { key.value = toParent.orientation * key.value; });
        }
        gltf.setSubject(m_set->stage().start.find(track.object)->name);
        gltf.addChannels(knot ? m_joints.at(track.object)[*knot] : m_nodes.at(track.object), track, channels);
    }
    return channels;
}

void GltfClips::write(GltfBuilder& gltf) const {
    struct Written {
        std::string name;
        std::vector<GltfBuilder::Channel> channels;
        Json balls; ///< By hoop.
    };
    std::vector<Written> together;
    std::vector<Written> apart;
    for (const auto& [hoop, clips] : m_nets) {
        for (const Clip& clip : clips) {
            Written own{nodeName(*hoop, clip.name), channelsOf(clip, gltf)};
            const auto known = std::ranges::find(together, clip.name, &Written::name);
            Written& all = known != together.end() ? *known : together.emplace_back(Written{clip.name});
            all.channels.insert(all.channels.end(), own.channels.begin(), own.channels.end());
            if (const std::optional<ClipShot>& shot = clip.shot) {
                all.balls[hoop->name] = own.balls[hoop->name] = describeShot(*shot);
            }
            if (m_nets.size() > 1) {
                apart.push_back(std::move(own));
            }
        }
    }
    apart.push_back({m_set->recording().name, channelsOf(m_set->recording(), gltf)});
    for (const std::vector<Written>* list : {&together, &apart}) {
        for (const auto& [name, channels, balls] : *list) {
            if (!channels.empty()) {
                gltf.addAnimation(name, channels, balls.is_null() ? Json() : Json{{"hoophole", {{"balls", balls}}}});
            }
        }
    }
}

} // namespace hoophole
