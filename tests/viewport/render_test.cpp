#include "tests/support/checks.h"
#include "tests/support/stacked_level.h"
#include "viewport/interaction/aiming.h"
#include "viewport/interaction/picking.h"
#include "viewport/render/draw_list.h"
#include "viewport/render/physics_overlay.h"
#include "viewport/render/snapshot.h"

#include <set>

namespace hoophole::test {
namespace {

constexpr int side = 200;

Vec2 onScreen(const Camera& camera, const Vec3& point) {
    const glm::dvec4 clip = camera.viewProjection(1) * glm::dvec4(point, 1);
    return Vec2(clip) / clip.w;
}

struct View {
    View(const Scene& scene, const Vec3& eye, const Vec3& target, const Overlay& overlay = {})
        : camera(Camera::lookingFrom(eye, target)),
          image(must(takeSnapshot(buildStage(scene).start, camera, {side, side}, overlay,
                                  readWorld(scene.world()).lighting()))) {}

    /// Red, green and blue, from 0 to 255.
    [[nodiscard]] Vec3 colorAt(const Vec3& point) const {
        const glm::ivec2 pixel((onScreen(camera, point) * Vec2(1, -1) + 1.0) * (side / 2.0));
        return image.at(std::clamp(pixel.x, 0, side - 1), std::clamp(pixel.y, 0, side - 1));
    }

    Camera camera;
    Image image;
};

/// Crates, cones and blocks in turn, each in a tint and with a friction of its own.
Scene tintedProps(int count) {
    const std::array<Settings, 3> shapes{{{{"tier", "small"}}, {{"tier", "cone"}}, {{"style", "block"}}}};
    Scene scene;
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, 6);
        const double share = static_cast<double>(index) / count;
        setAll(scene,
               addObject(scene, "prop", "Prop" + std::to_string(index), {column, 0.3, row},
                         shapes[static_cast<std::size_t>(index) % 3]),
               {{"tint", Color{share, 1 - share, 0.5}}, {"friction", share}});
    }
    return scene;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

private slots:
    void everyHoleCutsGroundAndStreetsAndIsDark() {
        Scene scene;
        addObject(scene, "ground", "Ground");
        for (int hole = 0; hole < 81; ++hole) {
            addObject(scene, "hole", scene.freeName("Hole"), Vec3(hole % 9 - 4, 0, hole / 9 - 4) * 3.0,
                      {{"active", hole != 5}});
        }
        const View view(scene, {0, 60, 0}, Vec3(0));
        for (const SceneObject& hole : std::span(scene.objects()).subspan(1)) {
            QCOMPARE(view.colorAt(hole.position).g < 45, hole.name != "Hole6");
            CHECK_AT_LEAST(view.colorAt(hole.position + Vec3(1.3, 0, 0.6)).g, 70);
        }
    }

    void sunlightFallsThroughAHoleAndPropsStayWhole() {
        Scene scene;
        addObject(scene, "ground", "Lower", {0, -1, 0}, {{"streetSpacing", 0.0}});
        addObject(scene, "ground", "Upper", Vec3(0), {{"streetSpacing", 0.0}});
        addObject(scene, "hole", "Hole", Vec3(0), {{"radius", 2.0}, {"wallDepth", 0.5}, {"voidFloorDepth", 3.0}});
        addObject(scene, "prop", "Crate", {-0.8, 0, -1.2});
        const View view(scene, {0, 12, 0}, Vec3(0));
        // The sun stands toward -X and +Z, so the upper ground shades that side of what lies under the hole.
        CHECK_AT_LEAST(view.colorAt({0.5, -1, 0}).g - view.colorAt({-1, -1, 1.4}).g, 30);
        CHECK_AT_LEAST(view.colorAt({-0.8, 0.3, -1.2}).r, 150);
    }

    void aGrownHoleIsLinedOutToItsNewEdge() {
        Scene scene;
        addObject(scene, "ground", "Ground");
        addObject(scene, "hole", "Hole");
        Frame frame = buildStage(scene).start;
        frame.objects.back().holeRadius = 4;
        const Camera camera = Camera::lookingFrom({0, 30, 0}, Vec3(0));
        const Image image = must(takeSnapshot(frame, camera, {side, side}));
        const int gloom = image.at(side / 2 + 27, side / 2).g; // 3 m out, where the sky would show with no lining.
        CHECK_AT_MOST(gloom, 45);
        QVERIFY(pick(frame, {{3, 9, 0}, -up}, 0) == frame.objects.back().id);
    }

    void drawCallsDoNotGrowWithTheCityAndWhatIsOutOfViewIsCulled() {
        const auto listFor = [](int count, const Camera& camera) {
            Scene scene;
            addObject(scene, "city", "City", Vec3(0), {{"count", count}, {"size", 3 * std::sqrt(count)}});
            const Frame frame = buildStage(scene).start;
            SharedShapes shapes;
            const DrawList list(frame, {}, std::array{Frustum(camera.viewProjection(1), 0)}, camera.eye(), 1, shapes);
            const auto inView = std::ranges::count_if(frame.objects, [&](const ObjectState& object) {
                return glm::all(glm::lessThan(glm::abs(onScreen(camera, object.pose.position)), Vec2(1)));
            });
            return std::tuple(list.passes[0].opaque.size(), list.instances.size(), static_cast<std::size_t>(inView));
        };
        const Camera distant = Camera::lookingFrom({0, 3000, 0}, Vec3(0));
        const auto [fewCalls, fewInstances, fewInView] = listFor(500, distant);
        const auto [manyCalls, manyInstances, manyInView] = listFor(50000, distant);
        QVERIFY(fewCalls == manyCalls && fewInstances == 500 && manyInstances == 50000);
        const auto [nearCalls, nearInstances, nearInView] = listFor(50000, Camera::lookingFrom({0, 60, 0}, Vec3(0)));
        QVERIFY(nearCalls <= manyCalls && nearInView > 100 && nearInstances >= nearInView &&
                nearInstances < 2 * nearInView);
    }

    void aLevelOfStacksOpensWithAllOfItInView() {
        const Frame frame = buildStage(stackedLevel(500)).start;
        const Camera camera = Camera::overlooking(frame, 1);
        for (const ObjectState& object : frame.objects) {
            const Vec2 place = glm::abs(onScreen(camera, object.pose.position));
            CHECK_AT_MOST(std::max(place.x, place.y), 1);
        }
    }

    void equalShapesInDifferentTintsDrawTogether() {
        const auto callsFor = [](int count) {
            const Frame frame = buildStage(tintedProps(count)).start;
            Overlay overlay;
            std::ranges::for_each(frame.objects, [&](const ObjectState& object) { overlay.addSelection(object); });
            const Camera camera = Camera::lookingFrom({0, 300, 0}, Vec3(0));
            const Frustum view(camera.viewProjection(1), 0);
            SharedShapes shapes;
            const DrawList list(frame, overlay, std::array{view, view}, camera.eye(), 1, shapes);
            return std::array{list.passes[0].opaque.size(), list.passes[1].opaque.size(), list.outlined.size(),
                              list.colors.size()};
        };
        // A crate has two parts, a cone three and a block one. Only the first part of each takes the tint.
        QVERIFY(callsFor(3) == (std::array<std::size_t, 4>{6, 6, 6, 0}));
        QVERIFY(callsFor(600) == (std::array<std::size_t, 4>{6, 6, 6, 600}));
    }

    void drawingTintsTogetherChangesNoPixel() {
        const Frame together = buildStage(tintedProps(30)).start;
        Frame apart = together; // A material of another name is not shared.
        for (ObjectState& object : apart.objects) {
            Prefab prefab = *object.prefab;
            std::ranges::for_each(prefab.model.parts, [&](Part& part) { part.material.name = object.name; });
            object.prefab = std::make_shared<const Prefab>(prefab);
        }
        const Camera camera = Camera::lookingFrom({2, 5, 8}, {2.5, 0, 2});
        const auto pictureOf = [&](const Frame& frame) {
            return must(takeSnapshot(frame, camera, {side, side}, {.outlined = {2, 9, 16}}));
        };
        QVERIFY(std::ranges::equal(pictureOf(together).pixels(), pictureOf(apart).pixels()));
    }

    void sharedShapesLetGoOfWhatIsNoLongerDrawn() {
        const auto tinted = [](double red) {
            return std::make_shared<const Prefab>(prefabOf("prop", {{"tint", Color{red, 0, 0}}}));
        };
        const std::array crates{tinted(0), tinted(0.5), tinted(1)};
        SharedShapes shapes;
        for (const std::shared_ptr<const Prefab>& crate : crates) { // As in a drag of its colour.
            QVERIFY(shapes.of(crate) == crates[0]);
            shapes.dropUnused();
        }
        QCOMPARE(crates[1].use_count(), 1);
        shapes.dropUnused();
        QVERIFY(crates[0].use_count() == 1 && crates[2].use_count() == 1);
    }

    void thePhysicsOverlayShowsEachThingInItsColour() {
        Scene scene;
        addObject(scene, "ground", "Ground", Vec3(0), {{"carveMode", "cells"}});
        addObject(scene, "hole", "Hole", Vec3(0), {{"radius", 2.0}});
        addObject(scene, "prop", "Still", {6, 0.3, 0});
        addObject(scene, "prop", "Falling", {0, 9, 0});
        addObject(scene, "ball", "Ball", {-6, 0.12, 0});
        Simulation simulation(buildStage(scene));
        simulation.step();
        Overlay overlay;
        addPhysics(overlay, simulation.frame(), simulation.physicsView(), Vec3(0));
        const auto countIn = [&](const Color& color) {
            return std::ranges::count(overlay.lines, color, &Overlay::Line::color) +
                   std::ranges::count(overlay.seeThroughLines, color, &Overlay::Line::color);
        };
        QCOMPARE(countIn(physics_color::asleep), 12);
        QCOMPARE(countIn(physics_color::awake), 12 + 3 * 32);
        QCOMPARE(countIn(physics_color::wall), 3 * 30); // 12.57 m round, at 0.42 m each.
        QCOMPARE(countIn(physics_color::droppedCell), 4 * 60);
        QCOMPARE(countIn(physics_color::contact), 1);
    }

    void theFaceShowsFromTheFrontOnly() {
        Scene scene;
        addObject(scene, "hoop", "Hoop", Vec3(0), {{"backboardColor", Color{1, 0, 0}}, {"glassColor", Color{0, 0, 1}}});
        for (const double distance : {3.0, 25.0}) {
            const Vec3 front = View(scene, {0, 0.6, distance}, {0, 0.6, 0}).colorAt({0.5, 0.55, -0.28});
            const Vec3 back = View(scene, {0, 0.6, -distance}, {0, 0.6, 0}).colorAt({0.5, 0.55, -0.32});
            QVERIFY(front.r > front.b + 100 && back.b > back.r + 60);
        }
    }

    void shadowsFallAwayFromTheSunThatTheSceneSets() {
        for (const double heading : {-90.0, 90.0}) {
            Scene scene;
            setAll(scene, worldId, {{"sunHeading", heading}, {"sunHeight", 30.0}});
            addObject(scene, "ground", "Ground", Vec3(0), {{"streetSpacing", 0.0}});
            addObject(scene, "prop", "Post", {0, 1, 0}, {{"size", Vec3(0.5, 2, 0.5)}});
            const View view(scene, {0, 14, 0}, Vec3(0));
            const double away = heading > 0 ? -1 : 1; // The shadow is 2 m / tan 30° long.
            CHECK_AT_LEAST(view.colorAt({-3 * away, 0, 0}).g - view.colorAt({3 * away, 0, 0}).g, 25);
            CHECK_AT_MOST(std::abs(view.colorAt({-4.2 * away, 0, 0}).g - view.colorAt({4.2 * away, 0, 0}).g), 10);
        }
    }

    void metalMirrorsTheBackdropAndGlassReflectsMoreAtASlant() {
        const auto boardColor = [](const char* backdrop, const Vec3& eye) {
            Scene scene;
            setAll(scene, worldId, {{"backdrop", backdrop}, {"sunStrength", 0.0}});
            addObject(scene, "hoop", "Hoop", Vec3(0),
                      {{"glassColor", Color{1, 1, 1}}, {"backboardMetalness", 1.0}, {"backboardRoughness", 0.0}});
            const Vec3 point(0.55, 0.55, -0.32);
            return View(scene, point + eye, point).colorAt(point);
        };
        const Vec3 sky = boardColor("day", {0, -1, -0.5});
        const Vec3 grey = boardColor("studio", {0, -0.3, -1});
        CHECK_AT_LEAST(sky.b - sky.r, 25);
        CHECK_AT_MOST(std::abs(grey.b - grey.r), 2);
        // A level pane, with the bright sky to mirror and the dark floor behind it.
        const auto sheenFrom = [](const Vec3& eye) {
            const auto seenThrough = [&](double opacity) {
                Scene scene;
                setAll(scene, worldId, {{"sunStrength", 0.0}});
                addObject(scene, "hoop", "Hoop", Vec3(0),
                          {{"rotation", Vec3(90, 0, 0)}, {"backboardRoughness", 0.0}, {"backboardOpacity", opacity}});
                const Vec3 point(0.55, 0.32, 0.55);
                return View(scene, point + eye, point).colorAt(point).b;
            };
            return seenThrough(0.01) - seenThrough(0);
        };
        CHECK_RANGE(sheenFrom({0.1, 1, 0}), 3, 20);
        CHECK_AT_LEAST(sheenFrom({1, 0.35, 0}), sheenFrom({0.1, 1, 0}) + 8);
    }

    void cornersAreOccludedAndANormalMapShows() {
        Scene scene;
        setAll(scene, worldId, {{"backdrop", "studio"}, {"sunStrength", 0.0}});
        addObject(scene, "court", "Court", {0, 0, -8}, {{"planks", false}});
        addObject(scene, "prop", "Block", {4, 0.5, 0}, {{"tier", "building"}, {"size", Vec3(1)}});
        const View view(scene, {4, 2.5, 3}, {4, 0, 0.5});
        CHECK_AT_LEAST(view.colorAt({4, 0, 1.4}).r - view.colorAt({4, 0, 0.53}).r, 8);

        const auto grainOf = [](double pebbling) {
            Scene lit;
            addObject(lit, "ball", "Ball", Vec3(0), {{"pebbling", pebbling}, {"channelDepth", 0.001}});
            const Image image = View(lit, {0.06, 0.04, 0.2}, {0.035, 0.04, 0.11}).image;
            double steps = 0;
            for (int x = 60; x < 140; ++x) {
                steps += std::abs(image.at(x + 1, side / 2).r - image.at(x, side / 2).r);
            }
            return steps;
        };
        CHECK_AT_LEAST(grainOf(1), 2 * grainOf(0));
    }

    void theWireframeShowsEdgesAndTheCheckerShowsCoordinates() {
        Scene scene;
        addObject(scene, "hoop", "Hoop", Vec3(0), {{"backboardColor", Color{1, 0, 0}}});
        const Vec3 middle(0, 0.3726, -0.28);
        const View wire(scene, middle + Vec3(0, 0, 3), middle, {.shading = Shading::Wireframe});
        const Vec3 plain = wire.colorAt({0, 0.7, -0.28});
        int darkest = 255;
        for (int y = side / 2 - 2; y <= side / 2 + 2; ++y) { // The face's diagonal runs through its middle.
            darkest = std::min<int>(darkest, wire.image.at(side / 2, y).g);
        }
        CHECK_AT_MOST(std::abs(plain.r - plain.g), 15);
        CHECK_AT_MOST(darkest, plain.g - 25);
        const View checker(scene, middle + Vec3(0, 0, 8), middle, {.shading = Shading::UvChecker});
        const auto rednessAt = [&](double x) {
            return checker.colorAt({x, 0.7, -0.28}).r / checker.colorAt({x, 0.7, -0.28}).b;
        };
        CHECK_AT_LEAST(rednessAt(0.8), 1.4 * rednessAt(-0.8));
    }

    void edgesAreSmoothed() {
        Scene scene;
        addObject(scene, "hoop", "Hoop", Vec3(0), {{"glassColor", Color{0, 0, 0}}, {"rotation", Vec3(0, 0, 7)}});
        const View view(scene, {0, 0.4, -4}, {0, 0.4, 0});
        std::set<int> shades;
        for (int x = 60; x < 140; ++x) {
            for (int y = 40; y < 90; ++y) {
                shades.insert(view.image.at(x, y).b / 32);
            }
        }
        QVERIFY(shades.size() >= 5);
    }

    void pickingSeesThroughHolesAndFindsCords() {
        Scene scene;
        const ObjectId ground = addObject(scene, "ground", "Ground");
        const ObjectId hole = addObject(scene, "hole", "Hole", {4, 0, 0});
        const ObjectId sunk = addObject(scene, "prop", "Sunk", {4.4, -1, 0});
        const ObjectId hoop = addObject(scene, "hoop", "Hoop", {0, 3, 0});
        const Frame frame = buildStage(scene).start;
        const auto pickDown = [&](double x) { return pick(frame, {{x, 9, 0}, -up}, 0).value_or(worldId); };
        QCOMPARE(pickDown(2), ground);
        QCOMPARE(pickDown(3.5), hole);
        QCOMPARE(pickDown(4.4), sunk);
        QCOMPARE(pickDown(0.235), hoop);
        QCOMPARE(pickDown(0), ground);
        QCOMPARE(pickDown(99), worldId);
        QVERIFY(pick(frame, {{0.01, 2.67, 3}, {0, 0, -1}}, 0.005) == hoop);
    }

    void aimingHoldsTheTipOfTheArrow() {
        Scene scene;
        addObject(scene, "hoop", "Hoop", {0, 3, -4});
        const ObjectId ball = addObject(scene, "ball", "Ball", {0, 2, 0});
        const Frame frame = buildStage(scene).start;
        const Vec3 wanted(0, 6, -4);
        for (const Vec3& eye : {Vec3(8, 3, 1), Vec3(0.2, 2.5, 6)}) { // From the side, and from behind.
            const Camera camera = Camera::lookingFrom(eye, {0, 2, -2});
            const Ray pointer = camera.rayThrough(onScreen(camera, Vec3(0, 2, 0) + wanted * aimArrowTime), 1);
            CHECK_AT_MOST(glm::distance(must(AimDrag(frame, *frame.find(ball), camera).velocityFor(pointer)), wanted),
                          0.01);
        }
    }
};

} // namespace hoophole::test

QTEST_APPLESS_MAIN(hoophole::test::RenderTest)
#include "render_test.moc"
