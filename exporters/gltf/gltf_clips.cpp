#include "exporters/gltf/gltf_clips.h"

#include "files/scene/param_json.h"

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Export)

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
    GltfClips baked;
    for (const ObjectState* object : set.objects()) {
        if (object->body().net && set.settings().clips) {
            baked.m_nets.push_back({object});
        }
    }
    const double share = 1 / static_cast<double>(baked.m_nets.size() + (set.settings().record > 0 ? 1 : 0));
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
    return (set.settings().record > 0 ? baked.record(set, warnings, progress.part(done, 1)) : Result<>()).map([&] {
        return std::move(baked);
    });
}

Result<> GltfClips::record(const ExportSet& set, std::vector<Error>& warnings, const Progress& progress) {
    const ExportSettings& settings = set.settings();
    Result<Clip> clip = recordClip(set.stage(), settings.recordFrom, settings.record, progress);
    if (!clip) {
        return Failure(clip.error());
    }
    std::set<ObjectId> exported;
    for (const ObjectState* object : set.objects()) {
        exported.insert(object->id);
        if (object->hasControl(HoleControl::Player)) {
            warnings.push_back({.cause = say("nobody steers it in a recording"), .object = object->name});
        }
    }
    m_recording.name = clip->name;
    for (Track& track : clip->tracks) {
        const ObjectState& object = *set.stage().start.find(track.object);
        if (!exported.contains(ownerOf(object.id))) {
            continue;
        }
        if (object.body().hole && settings.cutGround) {
            warnings.push_back(
                {.cause = say("it moves or grows, but its cut in the ground cannot, so the recording leaves "
                              "it at its start; leave the ground uncut to record it"),
                 .object = object.name});
            continue;
        }
        if (!track.knot) {
            m_recorded.insert(track.object);
        }
        m_recording.tracks.push_back(std::move(track));
    }
    if (m_recording.tracks.empty()) {
        warnings.push_back({.cause = say("nothing that is exported moves, so there is no recording")});
    }
    return {};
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
    apart.push_back({m_recording.name, channelsOf(m_recording, gltf)});
    for (const std::vector<Written>* list : {&together, &apart}) {
        for (const auto& [name, channels, balls] : *list) {
            if (!channels.empty()) {
                gltf.addAnimation(name, channels, balls.is_null() ? Json() : Json{{"hoophole", {{"balls", balls}}}});
            }
        }
    }
}

} // namespace hoophole
