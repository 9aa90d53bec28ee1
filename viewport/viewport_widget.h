#pragma once

#include "viewport/axis_widget.h"
#include "viewport/picture.h"
#include "viewport/player_controls.h"
#include "viewport/render/snapshot.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace hoophole {

/// Shows a picture and lets the user orbit, pan and zoom. It reports what was picked or dragged, and changes nothing.
class ViewportWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    /// The picture is asked for when the widget paints, so many changes cost one.
    explicit ViewportWidget(std::function<Picture()> source, QWidget* parent = nullptr);
    ~ViewportWidget() override;

    /// Call before the application is made, so that every context is OpenGL 3.3 core.
    static void requestSurfaceFormat();

    /// With none, it is low on a software renderer and high on any other.
    void setQuality(std::optional<Renderer::Quality> quality);
    /// Whether drags snap. Holding Ctrl reverses it.
    void setSnapping(bool snaps) { m_snaps = snaps; }

    /// The next left click goes to `take`, and selects nothing. Esc drops it.
    void pickRay(std::function<void(const Ray&)> take);

    void frameAll();
    /// With all that is inside them. With none of them in the picture, it frames all.
    void frameObjects(std::span<const ObjectId> ids);
    void moveCamera(const std::function<void(Camera&)>& move);
    [[nodiscard]] const Camera& camera() const { return m_view.camera; }
    /// Whether the keys and the left button steered a hole in the last picture.
    [[nodiscard]] bool isSteering() const { return m_steeredHeight.has_value(); }
    [[nodiscard]] const View& view() const { return m_view; }
    /// The object, copy or member that is drawn at a point of the widget, or `worldId`.
    [[nodiscard]] ObjectId hitAt(const QPointF& point) const;
    /// Where a point in front of the camera is drawn, in the widget's coordinates.
    [[nodiscard]] QPointF project(const Vec3& point) const;
    /// Draws what it shows at the high quality, without the lines and handles over it. `take` may process events.
    Result<> takePictures(const glm::ivec2& size, int turntableFrames, const PictureTaker& take);
    /// Whether the last frame had the draft of a map that is still being painted.
    [[nodiscard]] bool showsDrafts() const { return m_draftTimer.isActive(); }

signals:
    /// By a click or a box. With `toggles`, they are to be added to the selection or taken from it.
    void picked(const std::vector<hoophole::ObjectId>& ids, bool toggles);
    /// The right button was clicked, and not dragged, on what a left click would pick.
    void menuRequested(const QPointF& point, hoophole::ObjectId picked);
    // A drag is any number of one of these three, and then its end.
    void aimed(hoophole::ObjectId ball, const hoophole::Vec3& velocity);
    void pathEdited(hoophole::ObjectId hole, const hoophole::Points& points);
    void gizmoDragged(const hoophole::GizmoChange& change);
    void dragEnded(bool kept);
    void steered(const hoophole::PlayerInput& input);
    void failed(const hoophole::Error& error);

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Orbit, Pan, Edit, Box, Steer };

    [[nodiscard]] ObjectId objectUnderPointer(const Picture& picture) const;
    [[nodiscard]] double pathSlack() const;
    void makeRenderer();
    void releaseRenderer();
    void beginLeftDrag();
    /// What a drag from the pointer would edit; null if nothing.
    [[nodiscard]] std::function<void(bool snaps)> editAt(const Picture& picture);
    void click(Qt::KeyboardModifiers modifiers);
    void endDrag(bool kept);
    void steer();
    void showCaptions(const Picture& picture);

    std::function<Picture()> m_source;
    std::unique_ptr<Renderer> m_renderer;
    std::optional<Renderer::Quality> m_quality;
    View m_view{.size = {1, 1}};
    bool m_framesAll = true; // Until the user moves the camera, a resize frames the scene again.
    bool m_snaps = false;
    Drag m_drag = Drag::None;
    Vec2 m_pointer{0};
    Vec2 m_pressedAt{0};
    std::function<void(bool snaps)> m_edit;
    std::function<void(const Ray&)> m_takeRay;
    std::optional<GizmoHandles> m_handles; // Of the last picture.
    std::optional<std::size_t> m_litHandle;
    PlayerControls m_player;
    std::optional<double> m_steeredHeight; // Of the hole that the user steers, in the last picture.
    PlayerInput m_lastInput;
    CaptionLayer* m_captions = new CaptionLayer(this);
    AxisWidget* m_axes = new AxisWidget(this);
    QTimer m_draftTimer;
};

} // namespace hoophole
