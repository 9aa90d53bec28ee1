#include "core/analysis/rule_fix.h"

#include "core/document/placement.h"
#include "core/mesh/rounding.h"
#include "core/sim/math/overloaded.h"
#include "core/stage/layout.h"
#include "core/stage/stage_builder.h"

#include <algorithm>
#include <set>

HOOPHOLE_TEXT_CONTEXT(Rules)

namespace hoophole {
namespace {

/// A measure can hide how far off its parameter is, as for a square that is drawn off the board.
constexpr int mostTries = 200;

ParamValue remedied(const ParamValue& value, const ParamValue& change, const Range& range) {
    const auto tidy = [&](double number) { return std::clamp(rounded(number, 1e-6), range.min, range.max); };
    return std::visit(Overloaded{[&](double number, double shift) -> ParamValue { return tidy(number + shift); },
                                 [&](int count, double shift) -> ParamValue { return std::round(tidy(count + shift)); },
                                 [&](const Vec3& place, const Vec3& shift) -> ParamValue {
                                     const Vec3 moved = place + shift;
                                     return glm::mix(Vec3(tidy(moved.x), tidy(moved.y), tidy(moved.z)), place,
                                                     glm::lessThan(glm::abs(shift), Vec3(1e-9)));
                                 },
                                 [&](const auto&, const auto&) { return change; }},
                      value, change);
}

/// The object alone with the scene's floors, so that each try costs little.
class Workshop {
public:
    Workshop(const Scene& scene, const Frame& start, const Rulebook& book, ObjectId object) : m_book(book) {
        for (const ObjectState& other : start.sceneObjects()) {
            if (other.id == object || other.body().ground) {
                const ObjectId copy = m_scene.addCopy(*scene.find(other.source)).value();
                if (other.parent != worldId) {
                    std::ignore = placeAt(m_scene, copy, other.pose); // Out of range, it is measured where it is.
                }
                m_id = other.id == object ? copy : m_id;
            }
        }
    }

    std::vector<RuleCheck> checks() {
        std::vector<RuleCheck> all = checkRules(m_builder.build(m_scene).start, m_book);
        std::erase_if(all, [&](const RuleCheck& check) { return check.object != m_id; });
        return all;
    }

    /// False if the parameter can go no further.
    bool apply(const RuleCheck::Remedy& remedy) {
        const ParamSpec& spec = *m_scene.spec(m_id, remedy.key).value();
        const ParamValue before = m_scene.value(m_id, spec);
        return m_scene.set(m_id, remedy.key, remedied(before, remedy.change, spec.range)) &&
               m_scene.value(m_id, spec) != before;
    }

    /// A fix to an array's copy is made to the object that it is a copy of.
    Result<> copyTo(Scene& scene, const ObjectState& start) const {
        const SceneObject& fixed = *m_scene.find(m_id);
        const ObjectId object = start.source;
        const Vec3 shift = frameOf(start, scene).directionToLocal(fixed.position - start.pose.position);
        const Vec3 position =
            start.parent == worldId ? fixed.position : rounded(scene.find(object)->position + shift, 1e-9);
        return scene.set(object, "position", position).and_then([&] {
            return tryEach(fixed.type->specs, [&](const ParamSpec& spec) {
                return scene.set(object, spec.key, m_scene.value(m_id, spec));
            });
        });
    }

private:
    const Rulebook& m_book;
    Scene m_scene;
    ObjectId m_id = worldId;
    StageBuilder m_builder;
};

} // namespace

Result<> fixRule(Scene& scene, const Frame& start, const Rulebook& book, ObjectId object, std::string_view rule) {
    Workshop workshop(scene, start, book, object);
    std::set<std::string_view> mayFail;
    for (const RuleCheck& check : workshop.checks()) {
        if (!check.ok() && !rule.empty() && check.rule != rule) {
            mayFail.insert(check.rule);
        }
    }
    for (int tries = 0;; ++tries) {
        const std::vector<RuleCheck> checks = workshop.checks();
        const auto failed = std::ranges::find_if(
            checks, [&](const RuleCheck& check) { return !check.ok() && !mayFail.contains(check.rule); });
        if (failed == checks.end()) {
            return workshop.copyTo(scene, *start.find(object));
        }
        if (tries == mostTries || !workshop.apply(failed->remedy)) {
            return inObject(
                atKey(fail("no value meets the rule {0} while the rest stays as it is", failed->rule).value(),
                      failed->remedy.key)
                    .value(),
                start.find(object)->name);
        }
    }
}

Result<> fixAllRules(Scene& scene, const Rulebook& book, const Progress& progress) {
    Scene fixed = scene;
    StageBuilder builder;
    const Result<> done = tryEach(std::array{true, false}, [&](bool floors) {
        const Frame start = builder.build(fixed).start;
        std::set<ObjectId> failing;
        for (const RuleCheck& check : checkRules(start, book)) {
            if (!check.ok() && check.object < firstCopyId &&
                start.find(check.object)->body().ground.has_value() == floors) {
                failing.insert(check.object);
            }
        }
        return tryEach(failing, [&](ObjectId object) {
            return progress.reach(0).and_then([&] { return fixRule(fixed, start, book, object); });
        });
    });
    return done.map([&] { scene = std::move(fixed); });
}

} // namespace hoophole
