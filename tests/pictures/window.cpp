// Poses the real window for one picture of the manual: hoophole-window-pictures NAME OUT.png
#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "tests/editor/window_driver.h"

#include <QTreeWidget>

#include <iostream>

namespace hoophole::test {
namespace {

void waitUntil(const std::function<bool()>& isReady) {
    if (!QTest::qWaitFor(isReady, 10 * patience)) {
        throw std::runtime_error("the window did not get there");
    }
}

void open(WindowDriver& ui, const Scene& scene, const char* selected, const Vec3& eye, const Vec3& target) {
    ui.window.resize(1440, 860);
    ui.window.document().reset(scene);
    ui.select(selected);
    ui.viewport()->moveCamera([&](Camera& camera) { camera = Camera::lookingFrom(eye, target); });
}

/// By single steps, so that the picture is the same on any machine.
void playTo(WindowDriver& ui, double seconds) {
    for (int step = 0; step < std::lround(60 * seconds); ++step) {
        ui.window.playback().step();
    }
    waitUntil([&] { return ui.time() > seconds - 0.001; });
}

QImage wholeWindow(WindowDriver& ui) {
    QTest::qWait(500); // Panels follow an edit after a pause.
    ui.picture();
    return ui.window.grab().toImage();
}

QImage viewportAlone(WindowDriver& ui) {
    wholeWindow(ui);
    return ui.window.grab({ui.viewport()->mapTo(&ui.window, QPoint()), ui.viewport()->size()}).toImage();
}

QImage editor(WindowDriver& ui) {
    open(ui, must(loadExample("default")), "Hoop", {4.6, 3.9, 8.6}, {0.7, 1.45, 0});
    playTo(ui, 0.6);
    return wholeWindow(ui);
}

QImage holeCity(WindowDriver& ui) {
    Scene scene = must(loadExample("hole-city"));
    must(scene.assign("You.control=bot"));
    open(ui, scene, "You", {0, 20, 35}, {0, 0, 15});
    playTo(ui, 12);
    const Vec3 hole = ui.window.playback().view()->frame.find(ui.idOf("You"))->pose.position;
    ui.viewport()->moveCamera([&](Camera& camera) { camera = Camera::lookingFrom(hole + Vec3(8, 17, 17), hole); });
    return wholeWindow(ui);
}

QImage level(WindowDriver& ui) {
    open(ui, must(loadExample("park-level")), "World", {13, 22, 25}, {0, 0, 1});
    playTo(ui, 1);
    return wholeWindow(ui);
}

QImage arc(WindowDriver& ui) {
    open(ui, must(loadExample("default")), "Ball", {3.6, 3.2, 6.2}, {-0.8, 2.8, 1.3});
    return viewportAlone(ui);
}

QImage strain(WindowDriver& ui) {
    open(ui, must(loadExample("fiba")), "World", {0.7, 3.3, 1.25}, {0, 2.9, 0});
    ui.find<QAction>("strain")->trigger();
    playTo(ui, 1.65);
    return viewportAlone(ui);
}

QImage rulebook(WindowDriver& ui) {
    open(ui, must(loadExample("default")), "Hoop", {1.5, 3.4, 3.3}, {0, 3.15, 0});
    ui.select("World");
    ui.key(Qt::Key_F5);
    ui.find<QAbstractButton>("dimensions")->click();
    return wholeWindow(ui);
}

QImage holeFit(WindowDriver& ui) {
    open(ui, must(loadExample("hole-city")), "You", {50, 65, 85}, {0, 0, 8});
    ui.key(Qt::Key_F7);
    waitUntil([&] { return ui.find<QLabel>("verdicts")->text().contains("level"); });
    return wholeWindow(ui);
}

QImage variants(WindowDriver& ui) {
    const QTemporaryDir folder;
    must(writeFile({folder.filePath("hoops.csv"), "name,Hoop.rimRadius,Hoop.rimColor\nKids,0.3,#FFD400\nPro,9in,\n"
                                                  "Giant,7.5,\nStreet,0.24,#C02020\n"}));
    open(ui, must(loadExample("nba")), "Hoop", {3.6, 3, 5}, {0, 2.2, -1});
    ui.key(Qt::Key_F8);
    ui.expectDialogs([&] { ui.find<QAbstractButton>("openTable")->click(); },
                     {WindowDriver::chooseFile(folder.filePath("hoops.csv"))});
    return wholeWindow(ui);
}

QImage style(WindowDriver& ui, const std::string& preset) {
    Scene scene;
    setAll(scene, worldId, {{"backdrop", "studio"}});
    must(scene.apply(addObject(scene, "hoop", "Hoop", {0, 3.05, 0}), presetNamed("hoop", preset)));
    open(ui, scene, "World", {1.9, 3, 3.2}, {0, 3.2, -0.4});
    return ui.picture();
}

} // namespace
} // namespace hoophole::test

int main(int argc, char** argv) {
    using namespace hoophole::test;
    const std::map<std::string, QImage (*)(WindowDriver&)> poses{
        {"editor", editor}, {"hole-city", holeCity}, {"level", level},      {"arc", arc},
        {"strain", strain}, {"rulebook", rulebook},  {"hole-fit", holeFit}, {"variants", variants}};
    WindowDriver::prepare();
    const QApplication application(argc, argv);
    try {
        WindowDriver ui;
        const std::string name = QApplication::arguments().value(1).toStdString();
        const QImage picture = poses.contains(name) ? poses.at(name)(ui) : style(ui, name);
        return picture.save(QApplication::arguments().value(2)) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
