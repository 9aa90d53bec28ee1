#include "viewport/player_controls.h"

#include <QKeyEvent>

#include <algorithm>

namespace hoophole {
namespace {

/// High enough to see over the buildings round the hole.
constexpr double followPitch = 0.95;

/// To the right, and away from the camera.
Vec2 directionOf(int key) {
    const auto is = [key](Qt::Key letter, Qt::Key arrow) { return key == letter || key == arrow ? 1 : 0; };
    return {is(Qt::Key_D, Qt::Key_Right) - is(Qt::Key_A, Qt::Key_Left),
            is(Qt::Key_W, Qt::Key_Up) - is(Qt::Key_S, Qt::Key_Down)};
}

} // namespace

void PlayerControls::moveCamera(Camera& camera, const ObjectState* hole, bool eased) {
    if (hole == nullptr) {
        camera = std::exchange(m_cameraBefore, {}).value_or(camera);
        return;
    }
    double seconds = eased && m_cameraBefore ? static_cast<double>(m_sinceLastPicture.elapsed()) / 1000 : 0;
    m_sinceLastPicture.start();
    if (!m_cameraBefore) {
        m_cameraBefore = camera;
        camera.orbit(0, followPitch - camera.pitch());
        seconds = infinity;
    }
    camera.follow(*hole, m_zoom, seconds);
}

void PlayerControls::zoom(double factor) {
    m_zoom = std::clamp(m_zoom * factor, 0.1, 20.0);
}

bool PlayerControls::steersWith(const QKeyEvent& event) {
    return directionOf(event.key()) != Vec2(0) &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

bool PlayerControls::takeKey(const QKeyEvent& event) {
    if (directionOf(event.key()) == Vec2(0)) {
        return false;
    }
    if (event.type() == QEvent::KeyPress) {
        m_held.insert(event.key());
    } else if (!event.isAutoRepeat()) {
        m_held.erase(event.key());
    }
    return true;
}

PlayerInput PlayerControls::input(const Camera& camera, const std::optional<Ray>& pointer, double holeHeight) const {
    Vec2 pressed(0);
    for (const int key : m_held) {
        pressed += directionOf(key);
    }
    const Vec2 right = plan(camera.orientation() * Vec3(1, 0, 0));
    return {right * pressed.x - turnedLeft(right) * pressed.y, pointer ? pointer->meetLevel(holeHeight) : std::nullopt};
}

} // namespace hoophole
