#include "tests/editor/window_driver.h"
#include "tests/support/hole_trials.h"

namespace hoophole::test {
namespace {

ObjectState holeIn(WindowDriver& ui) {
    const RunView* run = ui.window.playback().view();
    return *(run != nullptr ? run->frame : ui.window.document().stage().start).find(holeId);
}

} // namespace

/// Moving holes, in the real window.
class PlayTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowDriver::prepare(); }

private slots:
    void keysAndThePointerSteerAndTheCameraFollows() {
        WindowDriver ui;
        Scene scene = groundWithHole({{"control", "player"}, {"growthPerKg", 1.0}}, {{"size", 400.0}});
        addBox(scene, Vec2(0), Vec3(0.5));
        ui.window.document().reset(scene);
        ViewportWidget* viewport = ui.viewport();
        const Vec3 editingEye = viewport->camera().eye();
        ui.press("play");
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<QWidget>("captions")->accessibleDescription(), "Hole  ·  1.40 m  ·  1",
                                  patience);

        const Vec2 right = plan(viewport->camera().orientation() * Vec3(1, 0, 0));
        QTest::keyPress(ui.window.windowHandle(), Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(glm::dot(plan(holeIn(ui).pose.position), right) > 3, patience);
        QTest::keyRelease(ui.window.windowHandle(), Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(holeIn(ui).velocity == Vec3(0), patience);
        CHECK_NEAR(glm::dot(plan(holeIn(ui).pose.position), turnedLeft(right)), 0, 1e-6);
        QTRY_VERIFY_WITH_TIMEOUT(glm::distance(viewport->camera().target(), holeIn(ui).pose.position) < 0.05, patience);

        const QPoint left(viewport->width() / 5, viewport->height() / 2);
        QTest::mousePress(viewport, Qt::LeftButton, {}, left);
        QTRY_VERIFY_WITH_TIMEOUT(glm::dot(plan(holeIn(ui).pose.position), right) < -1, patience);
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, left);

        ui.press("stop");
        QTRY_VERIFY_WITH_TIMEOUT(glm::distance(viewport->camera().eye(), editingEye) < 1e-9, patience);
        QVERIFY(!ui.window.isWindowModified());
    }

    void defeatClosesTheSelectedHoleUntilItRespawns() {
        WindowDriver ui;
        ui.window.document().reset(groundWithHole({{"respawnDelay", 0.5}}));
        ui.select("Hole");
        QVERIFY(!ui.find<QAction>("defeat")->isEnabled());
        ui.press("step");
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QAction>("defeat")->isEnabled(), patience);
        const QImage open = ui.picture();
        ui.key(Qt::Key_K, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!holeIn(ui).holeOpen, patience);
        QVERIFY(ui.picture() != open);
        ui.press("play");
        QTRY_VERIFY_WITH_TIMEOUT(holeIn(ui).holeOpen, patience);
    }

    void aHoleThatIsDraggedDuringPlayHasAVelocityAndATypedOneHasNone() {
        WindowDriver ui;
        Document& document = ui.window.document();
        document.reset(groundWithHole());
        ui.press("play");
        double fastest = 0;
        connect(&ui.window.playback(), &Playback::viewChanged, this,
                [&] { fastest = std::max(fastest, std::abs(holeIn(ui).velocity.x)); });
        QTRY_VERIFY_WITH_TIMEOUT(ui.window.playback().view() != nullptr, patience);
        must(document.edit("", [](Scene& scene) { return scene.assign("Hole.position=-25,0,0"); }));
        QTRY_COMPARE_WITH_TIMEOUT(holeIn(ui).pose.position.x, -25.0, patience);
        QCOMPARE(fastest, 0.0);
        must(document.preview([](Scene& scene) { return scene.assign("Hole.position=25,0,0"); }));
        QTRY_COMPARE_WITH_TIMEOUT(holeIn(ui).pose.position.x, 25.0, patience);
        CHECK_NEAR(fastest, fastestHole, 1e-6);
        ui.window.playback().disconnect(this);
        document.cancelGesture();
    }

    void aPathIsDrawnAndEditedInTheViewport() {
        WindowDriver ui;
        ui.window.document().reset(groundWithHole({{"control", "path"}, {"radius", 4.0}}));
        ui.select("Hole");
        ViewportWidget* viewport = ui.viewport();
        const auto at = [&](double x, double z) { return viewport->project({x, 0, z}).toPoint(); };
        const auto pathIs = [&](const Points& wanted) {
            return std::ranges::equal(std::get<Points>(ui.value("Hole", "path")), wanted,
                                      [](const Vec2& a, const Vec2& b) { return glm::distance(a, b) < 0.15; });
        };
        for (const QPoint& point : {at(3, 0), at(3, 3)}) {
            QTest::mouseClick(viewport, Qt::LeftButton, Qt::ControlModifier, point);
        }
        QVERIFY(pathIs({{3, 0}, {3, 3}}));
        WindowDriver::drag(viewport, Qt::LeftButton, at(3, 3), at(-3, 3));
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, at(-3, 3));
        WindowDriver::drag(viewport, Qt::LeftButton, at(0, 1.5), at(1, 4));
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, at(1, 4));
        QVERIFY(pathIs({{3, 0}, {1, 4}, {-3, 3}}));
        QTest::mouseClick(viewport, Qt::LeftButton, Qt::ControlModifier, at(3, 0));
        QVERIFY(pathIs({{1, 4}, {-3, 3}}));
        QCOMPARE(ui.window.document().history().count(), 5);
        ui.type("path", "1, 2; 50cm, 4");
        QVERIFY(ui.value("Hole", "path") == ParamValue(Points{{1, 2}, {0.5, 4}}));
    }

    void aCityIsPickedByItsPropsAndSaysWhenItIsFull() {
        WindowDriver ui;
        Scene scene = groundWithHole({{"active", false}});
        const ObjectId city = addObject(scene, "city", "City", Vec3(0), {{"count", 20}, {"size", 20.0}});
        ui.window.document().reset(scene);
        const Vec3 building = ui.window.document().stage().start.find(memberId(city, 0))->pose.position;
        QTest::mouseClick(ui.viewport(), Qt::LeftButton, {}, ui.viewport()->project(building).toPoint());
        QCOMPARE(ui.window.document().selection(), city);
        const QImage plain = ui.picture();
        ui.key(Qt::Key_P);
        QVERIFY(ui.picture() != plain);
        ui.type("size", "2");
        QTRY_COMPARE(ui.find<QLabel>("warning")->text(), "City: only 16 of its 20 props fit; make it larger");
    }
};

} // namespace hoophole::test

QTEST_MAIN(hoophole::test::PlayTest)
#include "play_test.moc"
