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

/// Half of a packet, while it is being filled.
struct Draft {
    Draft(std::uint32_t a, std::uint32_t b) : blockA(a), blockB(b) { links.fill(noLink); }

    [[nodiscard]] bool accepts(std::uint32_t laneA, std::uint32_t laneB) const {
        const bool crossesOver = blockA == blockB && (endTaken[laneA] || links[laneB] != noLink);
        return links[laneA] == noLink && !endTaken[laneB] && !crossesOver;
    }

    std::uint32_t blockA;
    std::uint32_t blockB;
    std::array<std::size_t, blockLanes> links{};
    std::array<bool, blockLanes> endTaken{};
    bool straight = true;
    bool paired = false;
    std::size_t colour = 0; ///< Drafts of one colour share no block.
};

std::vector<Draft> draftHalves(const std::vector<NetDef::Link>& links, const PackedNet& net) {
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
        drafts[*fit].straight = drafts[*fit].straight && a.lane == b.lane;
    }

    std::set<std::pair<std::uint32_t, std::size_t>> coloursOfBlocks;
    for (Draft& draft : drafts) {
        while (coloursOfBlocks.contains({draft.blockA, draft.colour}) ||
               coloursOfBlocks.contains({draft.blockB, draft.colour})) {
            ++draft.colour;
        }
        coloursOfBlocks.insert({{draft.blockA, draft.colour}, {draft.blockB, draft.colour}});
    }
    return drafts;
}

/// By colour, and in each with neighbours that make a cheap packet: first those whose blocks are paired.
void sortHalves(std::vector<Draft>& drafts) {
    std::ranges::sort(drafts, {}, [](const Draft& draft) { return std::pair(draft.colour, draft.blockA); });
    for (std::size_t next = 1; next < drafts.size(); ++next) {
        Draft& first = drafts[next - 1];
        Draft& second = drafts[next];
        if (first.colour == second.colour && arePaired(first.blockA, second.blockA) &&
            arePaired(first.blockB, second.blockB)) {
            first.paired = second.paired = true;
        }
    }
    std::ranges::stable_sort(drafts, {}, [](const Draft& draft) {
        return std::tuple(draft.colour, !draft.paired, !draft.paired && !draft.straight);
    });
}

void addToPattern(Draft draft, std::size_t firstLane, const std::vector<NetDef::Link>& links, const PackedNet& net,
                  PacketPattern& pattern) {
    for (std::size_t start = 0; start < blockLanes; ++start) {
        const std::size_t lane = firstLane + start;
        std::size_t end = 0;
        if (draft.links[start] == noLink) { // Pair it with a spare lane, so that the shuffle can be inverted.
            end = static_cast<std::size_t>(std::ranges::find(draft.endTaken, false) - draft.endTaken.begin());
            draft.endTaken[end] = true;
        } else {
            end = net.places[links[draft.links[start]].b].lane;
            const float mobilityA = pattern.mobilityA[lane] = net.mobilities[draft.blockA][start];
            const float mobilityB = pattern.mobilityB[lane] = net.mobilities[draft.blockB][end];
            if (const float both = mobilityA + mobilityB; both > 0) {
                pattern.shareA[lane] = mobilityA / both;
                pattern.shareB[lane] = mobilityB / both;
            }
        }
        for (std::size_t byte = 0; byte < sizeof(float); ++byte) {
            pattern.fromB[lane * sizeof(float) + byte] = static_cast<std::uint8_t>(end * sizeof(float) + byte);
            pattern.toB[(firstLane + end) * sizeof(float) + byte] =
                static_cast<std::uint8_t>(start * sizeof(float) + byte);
        }
        pattern.straight = pattern.straight && end == start;
    }
}

PackedLinks packLinks(const std::vector<NetDef::Link>& links, const std::vector<double>& softnesses, const NetDef& def,
                      const PackedNet& net) {
    PackedLinks packed;
    std::map<std::tuple<Shuffle, PacketFloats, PacketFloats>, std::uint32_t> knownPatterns;
    std::vector<Draft> drafts = draftHalves(links, net);
    sortHalves(drafts);
    const Draft unused(static_cast<std::uint32_t>(net.spareBlock), static_cast<std::uint32_t>(net.spareBlock));
    for (std::size_t next = 0; next < drafts.size(); next += packed.packets.back().halves) {
        Packet& packet = packed.packets.emplace_back();
        packet.halves = next + 1 < drafts.size() && drafts[next + 1].colour == drafts[next].colour ? 2 : 1;
        packet.restLengths.fill(unreachableLength);
        PacketPattern pattern;
        for (std::size_t half = 0; half < 2; ++half) {
            const Draft& draft = half < packet.halves ? drafts[next + half] : unused;
            packet.blocksA[half] = draft.blockA;
            packet.blocksB[half] = draft.blockB;
            addToPattern(draft, half * blockLanes, links, net, pattern);
            for (std::size_t start = 0; start < blockLanes; ++start) {
                if (const std::size_t link = draft.links[start]; link != noLink) {
                    packet.softnesses[half * blockLanes + start] = static_cast<float>(softnesses[link]);
                    packet.restLengths[half * blockLanes + start] = static_cast<float>(def.restLength(links[link]));
                    packed.order.push_back(link);
                }
            }
        }
        const auto [known, added] =
            knownPatterns.try_emplace({pattern.fromB, pattern.mobilityA, pattern.mobilityB}, packed.patterns.size());
        if (added) {
            packed.patterns.push_back(pattern);
        }
        packet.pattern = known->second;
    }
    return packed;
}

void addBlocks(PackedNet& net, std::size_t count) {
    for (std::vector<BlockFloats>* blocks : {&net.free, &net.mobilities, &net.drags}) {
        blocks->resize(blocks->size() + count);
    }
}

/// Returns how many there now are.
std::size_t fillLastPair(PackedNet& net) {
    addBlocks(net, net.free.size() % 2);
    return net.free.size();
}

/// Dealing a ring out like cards puts neighbours in the same lane of different blocks. The blocks of a pair are half a
/// deal apart, so that their neighbours are a pair too.
PackedNet::Place placeInLevel(std::size_t index, std::size_t firstBlock, std::size_t blocks) {
    const std::size_t turn = index % blocks;
    const std::size_t block = blocks % 2 == 0 ? turn % (blocks / 2) * 2 + turn / (blocks / 2) : turn;
    return {static_cast<std::uint32_t>(firstBlock + block), static_cast<std::uint32_t>(index / blocks)};
}

} // namespace

PackedNet packNet(const NetDef& def) {
    const NetMaterial material(def);
    PackedNet net{.places = std::vector<PackedNet::Place>(def.knots.size())};
    for (const std::vector<std::size_t>& level : levelsOf(def)) {
        const std::size_t first = net.free.size();
        const std::size_t blocks = (level.size() + blockLanes - 1) / blockLanes;
        addBlocks(net, blocks);
        for (std::size_t index = 0; index < level.size(); ++index) {
            const PackedNet::Place place = net.places[level[index]] = placeInLevel(index, first, blocks);
            net.free[place.block][place.lane] = def.pinned[level[index]] ? 0 : 1;
            net.mobilities[place.block][place.lane] = static_cast<float>(material.mobilities[level[index]]);
            net.drags[place.block][place.lane] = static_cast<float>(material.drags[level[index]]);
        }
        if (!level.empty() && def.pinned[level.front()]) {
            net.pinBlocks = fillLastPair(net);
        }
    }
    net.spareBlock = fillLastPair(net);
    addBlocks(net, 2);
    net.cords = packLinks(def.cords, material.cordSoftnesses, def, net);
    net.springs = packLinks(def.springs, material.springSoftnesses, def, net);
    return net;
}

} // namespace hoophole
