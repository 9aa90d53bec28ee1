#include "core/sim/net/net_packing.h"

#include <algorithm>
#include <map>
#include <set>

namespace hoophole {
namespace {

constexpr std::size_t noLink = SIZE_MAX;
constexpr float unreachableLength = 1e4F;

/// The knots by how many cords lie between them and a pin. Those that hang from no pin come last.
std::vector<std::vector<std::size_t>> levelsOf(const NetDef& def) {
    std::vector<std::vector<std::size_t>> neighbours(def.knots.size());
    for (const NetDef::Link& cord : def.cords) {
        neighbours[cord.a].push_back(cord.b);
        neighbours[cord.b].push_back(cord.a);
    }
    std::vector<bool> seen = def.pinned;
    const auto knotsWhere = [&](bool wanted) {
        std::vector<std::size_t> knots;
        for (std::size_t knot = 0; knot < seen.size(); ++knot) {
            if (seen[knot] == wanted) {
                knots.push_back(knot);
            }
        }
        return knots;
    };
    std::vector<std::vector<std::size_t>> levels{knotsWhere(true)};
    while (!levels.back().empty()) {
        std::vector<std::size_t> next;
        for (const std::size_t knot : levels.back()) {
            for (const std::size_t neighbour : neighbours[knot]) {
                if (!seen[neighbour]) {
                    seen[neighbour] = true;
                    next.push_back(neighbour);
                }
            }
        }
        std::ranges::sort(next);
        levels.push_back(std::move(next));
    }
    levels.push_back(knotsWhere(false));
    return levels;
}

/// A packet while it is being filled.
struct Draft {
    Draft(std::uint32_t a, std::uint32_t b) : blockA(a), blockB(b) { links.fill(noLink); }

    [[nodiscard]] bool accepts(std::uint32_t laneA, std::uint32_t laneB) const {
        const bool crossesOver = blockA == blockB && (endTaken[laneA] || links[laneB] != noLink);
        return links[laneA] == noLink && !endTaken[laneB] && !crossesOver;
    }

    std::uint32_t blockA;
    std::uint32_t blockB;
    std::array<std::size_t, mostLanes> links{};
    std::array<bool, mostLanes> endTaken{};
    std::size_t colour = 0;
};

std::vector<Draft> draftPackets(const std::vector<NetDef::Link>& links, const PackedNet& net) {
    std::vector<Draft> drafts;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<std::size_t>> draftsBetween;
    for (std::size_t link = 0; link < links.size(); ++link) {
        const PackedNet::Place a = net.places[links[link].a];
        const PackedNet::Place b = net.places[links[link].b];
        std::vector<std::size_t>& open = draftsBetween[{a.block, b.block}];
        auto fit = std::ranges::find_if(open, [&](std::size_t draft) { return drafts[draft].accepts(a.lane, b.lane); });
        if (fit == open.end()) {
            fit = open.insert(open.end(), drafts.size());
            drafts.emplace_back(a.block, b.block);
        }
        drafts[*fit].links[a.lane] = link;
        drafts[*fit].endTaken[b.lane] = true;
    }

    std::set<std::pair<std::uint32_t, std::size_t>> coloursOfBlocks;
    for (Draft& draft : drafts) {
        while (coloursOfBlocks.contains({draft.blockA, draft.colour}) ||
               coloursOfBlocks.contains({draft.blockB, draft.colour})) {
            ++draft.colour;
        }
        coloursOfBlocks.insert({{draft.blockA, draft.colour}, {draft.blockB, draft.colour}});
    }
    std::ranges::stable_sort(drafts, {}, &Draft::colour);
    return drafts;
}

PacketPattern patternOf(Draft draft, const std::vector<NetDef::Link>& links, const PackedNet& net) {
    PacketPattern pattern;
    for (std::size_t lane = 0; lane < mostLanes; ++lane) {
        std::size_t end = 0;
        if (draft.links[lane] == noLink) { // Pair it with a spare lane, so that the permutation can be inverted.
            end = static_cast<std::size_t>(std::ranges::find(draft.endTaken, false) - draft.endTaken.begin());
            draft.endTaken[end] = true;
        } else {
            const NetDef::Link& link = links[draft.links[lane]];
            end = net.places[link.b].lane;
            const float mobilityA = pattern.mobilityA[lane] = net.mobilities[draft.blockA][lane];
            const float mobilityB = pattern.mobilityB[lane] = net.mobilities[draft.blockB][end];
            if (const float both = mobilityA + mobilityB; both > 0) {
                pattern.shareA[lane] = mobilityA / both;
                pattern.shareB[lane] = mobilityB / both;
            }
        }
        pattern.fromB[lane] = static_cast<std::int32_t>(end);
        pattern.toB[end] = static_cast<std::int32_t>(lane);
        pattern.straight = pattern.straight && end == lane;
    }
    return pattern;
}

PackedLinks packLinks(const std::vector<NetDef::Link>& links, const std::vector<double>& softnesses, const NetDef& def,
                      const PackedNet& net) {
    PackedLinks packed;
    std::map<std::tuple<Lanes<std::int32_t>, Lanes<float>, Lanes<float>>, std::uint32_t> knownPatterns;
    for (const Draft& draft : draftPackets(links, net)) {
        const PacketPattern pattern = patternOf(draft, links, net);
        const auto [known, added] =
            knownPatterns.try_emplace({pattern.fromB, pattern.mobilityA, pattern.mobilityB}, packed.patterns.size());
        if (added) {
            packed.patterns.push_back(pattern);
        }
        Packet& packet = packed.packets.emplace_back(Packet{{}, {}, draft.blockA, draft.blockB, known->second});
        packet.restLengths.fill(unreachableLength);
        for (std::size_t lane = 0; lane < mostLanes; ++lane) {
            if (draft.links[lane] != noLink) {
                packet.softnesses[lane] = static_cast<float>(softnesses[draft.links[lane]]);
                packet.restLengths[lane] = static_cast<float>(def.restLength(links[draft.links[lane]]));
                packed.order.push_back(draft.links[lane]);
            }
        }
    }
    return packed;
}

} // namespace

PackedNet packNet(const NetDef& def, std::size_t lanes) {
    const NetMaterial material(def);
    PackedNet net{.places = std::vector<PackedNet::Place>(def.knots.size())};
    for (const std::vector<std::size_t>& level : levelsOf(def)) {
        // Dealing a ring out like cards puts neighbours in the same lane of different blocks.
        const std::size_t first = net.free.size();
        const std::size_t blocks = (level.size() + lanes - 1) / lanes;
        net.free.resize(first + blocks);
        net.mobilities.resize(first + blocks);
        net.drags.resize(first + blocks);
        for (std::size_t index = 0; index < level.size(); ++index) {
            const PackedNet::Place place{static_cast<std::uint32_t>(first + index % blocks),
                                         static_cast<std::uint32_t>(index / blocks)};
            net.places[level[index]] = place;
            net.free[place.block][place.lane] = def.pinned[level[index]] ? 0 : 1;
            net.mobilities[place.block][place.lane] = static_cast<float>(material.mobilities[level[index]]);
            net.drags[place.block][place.lane] = static_cast<float>(material.drags[level[index]]);
        }
    }
    net.pinBlocks = (static_cast<std::size_t>(std::ranges::count(def.pinned, true)) + lanes - 1) / lanes;
    net.cords = packLinks(def.cords, material.cordSoftnesses, def, net);
    net.springs = packLinks(def.springs, material.springSoftnesses, def, net);
    return net;
}

} // namespace hoophole
