#pragma once

#include "core/analysis/shot_map.h"
#include "tests/support/scenes.h"

namespace hoophole::test {

/// A built-in scene with a ball named Ball and a hoop named Hoop.
struct Shooting {
    explicit Shooting(const char* example, const Settings& hoopSettings = {}, const Settings& world = {});

    /// The usual angles and speeds, this many of each.
    [[nodiscard]] ShotMapJob job(int count) const;
    /// What the whole scene's events show in 3 s, with nothing left out.
    [[nodiscard]] Outcome inTheFullScene(const Vec3& velocity) const;

    Stage stage;
    ObjectId ball;
    ObjectId hoop;
};

} // namespace hoophole::test
