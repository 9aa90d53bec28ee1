#include "editor/commands/view_commands.h"

#include "editor/common/actions.h"
#include "viewport/viewport_widget.h"

#include <QMenu>

namespace hoophole {

void addCameraCommands(Document& document, ViewportWidget& viewport, QMenu* menu) {
    QWidget* window = viewport.window();
    menu->addAction(makeAction(window, "frameSelected", ViewportWidget::tr("&Frame Selected"), Qt::Key_F,
                               [&] { viewport.frameObjects(document.selected()); }));
    menu->addAction(
        makeAction(window, "frameAll", ViewportWidget::tr("Frame &All"), Qt::Key_Home, [&] { viewport.frameAll(); }));

    // The keys are those of a number pad, as in Blender and Godot.
    QMenu* cameraMenu = menu->addMenu(ViewportWidget::tr("&Camera"));
    const auto add = [&](const char* name, const QString& text, const char* key,
                         const std::function<void(Camera&)>& move) {
        cameraMenu->addAction(
            makeAction(window, name, text, QKeySequence(key), [&viewport, move] { viewport.moveCamera(move); }));
    };
    const auto along = [](double yaw, double pitch) {
        return [=](Camera& camera) { camera.lookAlongAxis(glm::radians(yaw), glm::radians(pitch)); };
    };
    add("front", ViewportWidget::tr("Front"), "1", along(0, 0));
    add("back", ViewportWidget::tr("Back"), "Alt+1", along(180, 0));
    add("right", ViewportWidget::tr("Right"), "3", along(90, 0));
    add("left", ViewportWidget::tr("Left"), "Alt+3", along(-90, 0));
    add("top", ViewportWidget::tr("Top"), "7", along(0, 90));
    add("orthographic", ViewportWidget::tr("Perspective or Orthographic"), "5", &Camera::switchProjection);
    cameraMenu->addSeparator();
    const auto orbit = [](double yaw, double pitch) {
        return [=](Camera& camera) { camera.orbit(glm::radians(yaw), glm::radians(pitch)); };
    };
    add("orbitLeft", ViewportWidget::tr("Orbit Left"), "4", orbit(-15, 0));
    add("orbitRight", ViewportWidget::tr("Orbit Right"), "6", orbit(15, 0));
    add("orbitUp", ViewportWidget::tr("Orbit Up"), "8", orbit(0, 15));
    add("orbitDown", ViewportWidget::tr("Orbit Down"), "2", orbit(0, -15));
    add("zoomIn", ViewportWidget::tr("Zoom In"), "+", [](Camera& camera) { camera.dolly(0.8); });
    add("zoomOut", ViewportWidget::tr("Zoom Out"), "-", [](Camera& camera) { camera.dolly(1.25); });
}

} // namespace hoophole
