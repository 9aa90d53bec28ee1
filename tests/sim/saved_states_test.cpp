#include "core/sim/state/saved_state.h"
#include "tests/sim/busy_levels.h"
#include "tests/sim/expectations.h"
#include "tests/sim/forged_states.h"

namespace hoophole::test {
namespace {

using Fault = RestoredState::Fault;
using Bits = std::vector<std::uint64_t>;

/// The bits of all that a host can read, found without the archive.
Bits shownBy(World& world, bool withSleep = true) {
    Bits bits;
    const auto add = [&](auto... numbers) { (bits.push_back(std::bit_cast<std::uint64_t>(1.0 * numbers)), ...); };
    const auto addVectors = [&](const auto&... vectors) { (add(vectors.x, vectors.y, vectors.z), ...); };
    const auto& [outcome, scores, time, shareEaten] = world.level();
    add(world.time(), world.settings().gravity, static_cast<int>(outcome), scores, time, shareEaten);
    for (const Event& event : world.events()) {
        bits.insert(bits.end(), {event.object, event.other});
        add(event.time, static_cast<int>(event.type), static_cast<int>(event.role));
        addVectors(event.point, event.normal, event.impulse);
    }
    for (const ObjectId id : world.ids()) {
        const auto [pose, velocity, spin] = world.motionOf(id).value_or(Motion());
        bits.push_back(id);
        add(pose.orientation.w);
        addVectors(pose.position, pose.orientation, velocity, spin);
        const auto [isAsleep, isWaiting, isHeld, isFalling, isTakenOver] = world.flagsOf(id).value_or(BodyFlags());
        const Impulse impulse = world.impulseOn(id).value_or(Impulse());
        add(isAsleep && withSleep, isWaiting, isHeld, isFalling, isTakenOver, world.layersOf(id).mask);
        addVectors(impulse.linear, impulse.angular);
        if (const std::optional<HoleState> hole = world.holeOf(id)) {
            add(hole->radius, hole->open, hole->tally.count, hole->tally.mass);
        } else if (const Net* net = world.findNet(id)) {
            std::ranges::for_each(net->knots(), addVectors);
        }
    }
    for (const Bounds& region : withSleep ? world.activeRegions() : std::vector<Bounds>()) {
        addVectors(region.min, region.max);
    }
    return bits;
}

/// A world, and the level that it was made from.
struct Game {
    explicit Game(WorldDef level) : def(std::move(level)) {}

    [[nodiscard]] Bytes save() const { return saveState(*world, baseline); }
    Fault restore(ByteSpan state) {
        RestoredState restored = restoreState(state, baseline, *world);
        message = restored.message;
        if (restored.world) {
            world = std::move(restored.world);
        }
        return restored.fault;
    }
    void call(std::uint64_t seed) {
        Random random(seed);
        callAnything(*world, random, nextId);
    }
    /// A step, after a few calls or none.
    void play(Random& random) {
        while (random.below(5) == 0) {
            callAnything(*world, random, nextId);
        }
        world->step();
    }

    WorldDef def;
    Baseline baseline{def.settings, def.objects};
    std::unique_ptr<World> world = std::make_unique<World>(def);
    ObjectId nextId = def.objects.size() + 1;
    std::string message;
};

} // namespace

// One world is never saved. The other is another run of the game, which is saved and restored all the time.
TEST(SavedStatesTest, whatFollowsHasTheSameBitsWheneverItIsSaved) {
    std::map<Event::Type, int> seen;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Game straight(busyLevel(seed));
        Game resumed(busyLevel(seed));
        Random random(seed);
        for (int turn = 0; turn < 360; ++turn) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", turn " << turn);
            // Some levels are left alone, so that they come to rest, and others get several calls between steps.
            if (random.below(20) < static_cast<std::int64_t>(seed % 4 * 2)) {
                straight.call(seed * 1000 + static_cast<std::uint64_t>(turn));
                resumed.call(seed * 1000 + static_cast<std::uint64_t>(turn));
            } else {
                straight.world->takeChanged();
                resumed.world->takeChanged();
                straight.world->step();
                resumed.world->step();
                ASSERT_TRUE(std::ranges::equal(resumed.world->takeChanged(), straight.world->takeChanged()));
            }
            if (random.below(3) == 0) {
                const Bytes state = resumed.save();
                ASSERT_EQ(resumed.restore(state), Fault::None) << resumed.message;
                ASSERT_TRUE(resumed.save() == state);
            }
            ASSERT_TRUE(shownBy(*resumed.world) == shownBy(*straight.world));
            ASSERT_EQ(resumed.world->awakeProps(), straight.world->awakeProps());
            ASSERT_EQ(resumed.world->awakeBalls(), straight.world->awakeBalls());
            for (const Event& event : straight.world->events()) {
                ++seen[event.type];
            }
        }
        ASSERT_TRUE(resumed.save() == straight.save()) << "seed " << seed;
    }
    for (const Event::Type type :
         {Event::Type::Score, Event::Type::Consumed, Event::Type::Defeated, Event::Type::Respawned,
          Event::Type::TakenOver, Event::Type::HandedBack, Event::Type::Grown, Event::Type::Impact}) {
        EXPECT_GE(seen[type], 5) << nameOf(type);
    }
}

TEST(SavedStatesTest, savingChangesNothing) {
    Game saved(busyLevel(1));
    Game unsaved(busyLevel(1));
    for (Random one(1), other(1); saved.world->time() < 3;) {
        saved.play(one);
        unsaved.play(other);
        ASSERT_FALSE(saved.save().empty());
        ASSERT_TRUE(std::ranges::equal(saved.world->takeChanged(), unsaved.world->takeChanged()));
        ASSERT_TRUE(shownBy(*saved.world) == shownBy(*unsaved.world));
    }
}

TEST(SavedStatesTest, withCachesOfAnotherRevisionItShowsTheSame) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Game game(busyLevel(seed));
        Game later(busyLevel(seed));
        Random random(seed);
        for (int step = 0; step < 150; ++step) {
            game.play(random);
            if (step % 15 == 0) {
                ASSERT_EQ(later.restore(withByte(game.save(), revisionAt, 99)), Fault::None) << later.message;
                ASSERT_TRUE(shownBy(*later.world, false) == shownBy(*game.world, false))
                    << "seed " << seed << ", step " << step;
                run(*later.world, 0.1);
            }
        }
    }
}

TEST(SavedStatesTest, withoutCachesASwishStillScoresOnceAndAStackStands) {
    WorldDef def{{}, {at(1, groundBody()), at(2, hoopBody(), up * 3.0), at(3, rollingBall(), up * 3.5, up * -3.0)}};
    for (int layer = 0; layer < 10; ++layer) {
        append(def, boxBody(), {4, 0.25 + 0.5 * layer, 0});
    }
    for (int steps = 1; steps < 30; ++steps) {
        Game game(def);
        game.world->setVelocity(13, {0.01, 0, 0}, Vec3(0)); // It wakes the stack.
        long scores = countOf(run(*game.world, steps / 60.0), Event::Type::Score);
        ASSERT_EQ(game.restore(withByte(game.save(), revisionAt, 99)), Fault::None);
        scores += countOf(run(*game.world, 2), Event::Type::Score);
        EXPECT_EQ(scores, 1) << steps;
        CHECK_SAME_VECTOR(motionOf(*game.world, 13).pose.position, Vec3(4, 4.75, 0), 0.02);
    }
}

TEST(SavedStatesTest, withoutCachesAHoleThatWasJustMovedWakesWhatIsOverIt) {
    Game game({{}, {at(1, groundBody()), at(2, holeBody(), {9, 0, 0}), at(3, boxBody(), up * 0.25)}});
    game.world->teleport(2, {});
    ASSERT_EQ(game.restore(withByte(game.save(), revisionAt, 99)), Fault::None);
    EXPECT_EQ(countOf(run(*game.world, 2), Event::Type::Consumed), 1);
}

TEST(SavedStatesTest, anyCutOrChangedByteIsRefused) {
    Game game({{}, {at(1, groundBody()), at(2, holeBody()), at(3, boxBody(), up), at(4, ballBody(), up * 2.0)}});
    run(*game.world, 0.5);
    const Bytes state = game.save();
    for (std::size_t at = 0; at < state.size(); ++at) {
        EXPECT_EQ(game.restore(std::span(state).first(at)), Fault::Damaged);
        Bytes changed = state;
        changed[at] ^= static_cast<std::uint8_t>(1U << at % 8);
        EXPECT_EQ(game.restore(changed), Fault::Damaged);
    }
    EXPECT_EQ(game.restore(withByte(state, versionAt, stateVersion + 1)), Fault::Newer);
    EXPECT_EQ(game.restore(state), Fault::None);
}

TEST(SavedStatesTest, aLevelIsKnownByWhatItPlaysAndNotByItsNames) {
    const Bytes state = Game(busyLevel(0)).save();
    const auto faultAfter = [&](const std::function<void(WorldDef&)>& change) {
        WorldDef def = busyLevel(0);
        change(def);
        return Game(def).restore(state);
    };
    EXPECT_EQ(faultAfter([](WorldDef& def) { def.objects[3].name = "Renamed"; }), Fault::None);
    EXPECT_EQ(faultAfter([](WorldDef& def) { def.objects[9].body = share(*def.objects[9].body); }), Fault::None);
    EXPECT_EQ(faultAfter([](WorldDef& def) { def.objects.pop_back(); }), Fault::OtherLevel);
    EXPECT_EQ(faultAfter([](WorldDef& def) { def.objects[9].motion.pose.position.x += 1e-9; }), Fault::OtherLevel);
    EXPECT_EQ(faultAfter([](WorldDef& def) { def.objects[9].body = boxBody(); }), Fault::OtherLevel);
    EXPECT_EQ(faultAfter([](WorldDef& def) { def.settings.level.goalScores = 2; }), Fault::OtherLevel);
}

// scripts/fuzz searches much further.
TEST(SavedStatesTest, forgedContentIsRefusedOrPlaysOn) {
    constexpr std::array<double, 6> extremes{infinity, std::numeric_limits<double>::quiet_NaN(), 1e300, -1e14, 9e4,
                                             1e-300};
    int accepted = 0;
    int refused = 0;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        Game game(busyLevel(seed));
        Random random(seed);
        while (game.world->time() < 1.2) {
            game.play(random);
        }
        const Bytes state = game.save();
        for (int trial = 0; trial < 210; ++trial) {
            Bytes forged = state;
            const std::size_t at = headerSize + static_cast<std::size_t>(random.below(std::ssize(state) - 48));
            if (trial % 3 == 0) {
                forged[at] = static_cast<std::uint8_t>(random.below(256));
            } else if (trial % 3 == 1) {
                distortNumbers(forged, random);
            } else {
                std::memcpy(&forged[at], &extremes[static_cast<std::size_t>(trial / 3) % extremes.size()],
                            sizeof(double));
            }
            if (game.restore(resealed(forged)) != Fault::None) {
                ++refused;
                continue;
            }
            ++accepted;
            game.play(random);
            game.play(random);
        }
    }
    EXPECT_GE(accepted, 100);
    EXPECT_GE(refused, 100);
}

TEST(SavedStatesTest, whatIsAsTheLevelHasItTakesAFewBytes) {
    Game game(warehouse());
    game.world->step();
    EXPECT_LE(game.save().size(), 6 * game.def.objects.size());
}

TEST(SavedStatesTest, aBodyThatManyShareIsStoredOnce) {
    const auto sizeWith = [](ObjectId count) {
        Game game({{}, {at(1, groundBody())}});
        const BodyPointer drum = frustumBody(32, 0.3, 0.3, 1);
        for (ObjectId id = 2; id < 2 + count; ++id) {
            game.world->add(at(id, drum, {static_cast<double>(id), 0.5, 0}));
        }
        return game.save().size();
    };
    EXPECT_LE(sizeWith(11), sizeWith(1) + std::size_t{10} * 25);
}

} // namespace hoophole::test
