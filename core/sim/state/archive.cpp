#include "core/sim/state/archive.h"

#include "core/sim/defs/def_check.h"
#include "core/sim/state/baseline.h"
#include "core/sim/state/def_state.h"

#include <bit>

namespace hoophole {
namespace {

// These are wider than what a call may give, since play goes on from there.
constexpr double furthestPosition = 1e12;
constexpr double fastestVelocity = 1e5;
constexpr double fastestSpin = 1e8;
/// It leaves room to count on.
constexpr int largestCount = 2'000'000'000;

} // namespace

std::uint64_t hashOf(ByteSpan bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const std::uint8_t byte : bytes) {
        hash = (hash ^ byte) * 0x100000001B3U;
    }
    return hash;
}

void Archive::setCaches(Archive& caches) {
    m_caches = caches.m_caches = &caches;
    caches.m_essentials = this;
}

bool Archive::expect(bool holds) {
    if (!holds && isRestoring()) {
        m_essentials->m_damagedPart = m_essentials->m_part;
    }
    return isSound();
}

std::uint64_t Archive::fixed(std::uint64_t value, std::size_t size) {
    if (!m_isReading) {
        for (std::size_t index = 0; index < size; ++index) {
            m_written.push_back(static_cast<std::uint8_t>(value >> 8 * index));
        }
        return value;
    }
    value = 0;
    if (expect(size <= m_unread.size())) {
        for (std::size_t index = 0; index < size; ++index) {
            value |= std::uint64_t{m_unread[index]} << 8 * index;
        }
        m_unread = m_unread.subspan(size);
    }
    return value;
}

bool Archive::flag(bool value) {
    if (m_flagsUsed == 8) {
        m_flagsUsed = 0;
        m_flagsAt = m_written.size();
        m_flags = fixed(0, 1);
    }
    const unsigned bit = 1U << m_flagsUsed++;
    if (m_isReading) {
        return (m_flags & bit) != 0 && isSound();
    }
    m_written[m_flagsAt] |= static_cast<std::uint8_t>(value ? bit : 0);
    return value;
}

std::uint64_t Archive::whole(std::uint64_t value, std::uint64_t most) {
    constexpr std::uint64_t goesOn = 0x80;
    std::uint64_t result = 0;
    for (unsigned shift = 0; expect(shift < 64); shift += 7) {
        const std::uint64_t left = value >> shift;
        const std::uint64_t byte = fixed(left < goesOn ? left : left % goesOn + goesOn, 1);
        result |= byte % goesOn << shift;
        if (byte < goesOn) {
            break;
        }
    }
    return expect(result <= most) ? result : 0;
}

std::int64_t Archive::signedWhole(std::int64_t value, std::int64_t furthest) {
    const std::uint64_t zigzag = whole(static_cast<std::uint64_t>(value < 0 ? -2 * value - 1 : 2 * value),
                                       static_cast<std::uint64_t>(2 * furthest));
    const auto half = static_cast<std::int64_t>(zigzag / 2);
    return zigzag % 2 == 0 ? half : -half - 1;
}

std::size_t Archive::count(std::size_t value) {
    return static_cast<std::size_t>(
        whole(value, std::min<std::uint64_t>(8 * std::uint64_t{m_unread.size()}, INT32_MAX)));
}

void Archive::within(double& value, double least, double most) {
    const auto bits = std::bit_cast<std::uint64_t>(value);
    const auto single = static_cast<float>(value);
    double read = 0;
    if (flag(bits != 0)) {
        read = flag(single == value)
                   ? std::bit_cast<float>(static_cast<std::uint32_t>(fixed(std::bit_cast<std::uint32_t>(single), 4)))
                   : std::bit_cast<double>(fixed(bits, 8));
    }
    if (m_isReading) {
        value = expect(read >= least && read <= most) ? read : 0;
    }
}

void Archive::within(Vec2& vector, double furthest) {
    within(vector.x, -furthest, furthest);
    within(vector.y, -furthest, furthest);
}

void Archive::within(Vec3& vector, double furthest) {
    for (int axis = 0; axis < 3; ++axis) {
        within(vector[axis], -furthest, furthest);
    }
}

void Archive::velocities(Vec3& velocity, Vec3& spin) {
    within(velocity, fastestVelocity);
    within(spin, fastestSpin);
}

void Archive::poseOf(ObjectId id, Pose& pose) {
    const ObjectDef* start = m_baseline.find(id);
    unlessUsual(pose, start != nullptr ? start->motion.pose : Pose());
}

bool Archive::bodyOf(ObjectId id, std::shared_ptr<const BodyDef>& body) {
    const std::span objects = m_baseline.objects();
    const auto derived = m_derivedBodies.find(id);
    const ObjectDef* start = m_baseline.find(id);
    if (derived != m_derivedBodies.end() || (start != nullptr && flag(start->body == body))) {
        if (m_isReading) {
            body = derived != m_derivedBodies.end() ? derived->second : start->body;
        }
        return isSound();
    }
    if (!m_isReading) {
        for (std::size_t index = m_bodyNumbers.empty() ? 0 : objects.size(); index < objects.size(); ++index) {
            m_bodyNumbers.try_emplace(objects[index].body.get(), index + 1);
        }
        if (std::uint64_t& number = m_bodyNumbers[body.get()]; whole(number) == 0) {
            m_storedBodies.push_back(body);
            number = objects.size() + m_storedBodies.size();
            write(*body);
        }
    } else if (const auto number = static_cast<std::size_t>(whole(0, objects.size() + m_storedBodies.size()))) {
        body = number <= objects.size() ? objects[number - 1].body : m_storedBodies[number - objects.size() - 1];
    } else {
        BodyDef stored;
        (*this)(stored);
        if (isSound() && expect(!problemOf(stored))) {
            body = m_storedBodies.emplace_back(std::make_shared<const BodyDef>(std::move(stored)));
        }
    }
    return isSound();
}

std::vector<ObjectId> Archive::ids(std::vector<ObjectId> ids) {
    std::ranges::sort(ids);
    std::optional<ObjectId> last;
    list(ids, [&](ObjectId& id) {
        id = last.value_or(0) + whole(id - last.value_or(0));
        expect(last < id);
        last = id;
    });
    return isSound() ? ids : std::vector<ObjectId>();
}

void transfer(Archive& archive, bool& value) {
    if (const bool read = archive.flag(value); archive.isReading()) {
        value = read;
    }
}

void transfer(Archive& archive, int& value) {
    if (const std::int64_t read = archive.signedWhole(value, largestCount); archive.isReading()) {
        value = static_cast<int>(read);
    }
}

void transfer(Archive& archive, std::uint64_t& value) {
    archive.upTo<std::uint64_t>(value, UINT64_MAX);
}

void transfer(Archive& archive, double& value) {
    archive.within(value, -largestNumber, largestNumber);
}

void transfer(Archive& archive, float& value) {
    constexpr double largestSingle = 1e15; // Its square is finite.
    double wide = value;
    archive.within(wide, -largestSingle, largestSingle);
    if (archive.isReading()) {
        value = static_cast<float>(wide);
    }
}

void transfer(Archive& archive, Vec2& vector) {
    archive.within(vector, furthestPosition);
}

void transfer(Archive& archive, Vec3& vector) {
    archive.within(vector, furthestPosition);
}

void transfer(Archive& archive, glm::vec3& vector) {
    archive(vector.x, vector.y, vector.z);
}

void transfer(Archive& archive, Quat& turn) {
    archive(turn.x, turn.y, turn.z, turn.w);
    archive.expect(std::abs(glm::dot(turn, turn) - 1) < 1e-4);
}

void transfer(Archive& archive, Pose& pose) {
    HOOPHOLE_TRANSFER_ALL(archive, pose, position, orientation)
}

void transfer(Archive& archive, Motion& motion) {
    archive(motion.pose);
    archive.velocities(motion.velocity, motion.spin);
}

void transfer(Archive& archive, Impulse& impulse) {
    archive.within(impulse.linear, largestNumber);
    archive.within(impulse.angular, largestNumber);
}

void transfer(Archive& archive, std::vector<bool>& flags) {
    for (std::size_t index = 0, size = archive.count(flags.size()); index < size; ++index) {
        archive.isReading() ? flags.push_back(archive.flag(false)) : static_cast<void>(archive.flag(flags[index]));
    }
}

} // namespace hoophole
