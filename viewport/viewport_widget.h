#pragma once

#include "viewport/caption_layer.h"
#include "viewport/interaction/aiming.h"
#include "viewport/interaction/path_editing.h"
#include "viewport/player_controls.h"
#include "viewport/render/renderer.h"

#include <QOpenGLWidget>

namespace hoophole {

/// Shows a frame and lets the user orbit, pan and zoom. It reports what was picked or dragged, and changes nothing.
class ViewportWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    /// What to draw. It is asked for when the widget paints, so many changes cost one picture.
    struct Picture {
        /// Text under the near edge of a level circle.
        struct Tag {
            Vec3 centre;
            double radius;
            QString text;
        };

        Frame frame;
        Overlay overlay;
        bool canAim = false; ///< The balls are at their starts, so a drag from one aims it.
        std::optional<EditablePath> path;
        ObjectId player = worldId; ///< The hole that the user plays in this run, if any.
        bool steers = false;       ///< Keys and the left button steer it.
        bool follows = false;      ///< The camera follows it.
        std::vector<Tag> tags;
        std::vector<CaptionLayer::Row> table;
    };

    explicit ViewportWidget(std::function<Picture()> source, QWidget* parent = nullptr);
    ~ViewportWidget() override;

    /// Call before the application is made, so that every context is OpenGL 3.3 core.
    static void requestSurfaceFormat();

    void frameAll();
    void frameObject(ObjectId id);
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    /// Where a point of the world is drawn, in the widget's coordinates.
    [[nodiscard]] QPointF project(const Vec3& point) const;

signals:
    /// `worldId` when the click met nothing.
    void picked(hoophole::ObjectId id);
    void aimed(hoophole::ObjectId ball, const hoophole::Vec3& velocity);
    void aimEnded(bool kept);
    void pathEdited(hoophole::ObjectId hole, const hoophole::Points& points);
    void pathEditEnded(bool kept);
    void steered(const hoophole::PlayerInput& input);
    void failed(const QString& cause);

protected:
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
    enum class Drag : std::uint8_t { None, Undecided, Orbit, Pan, Aim, PathPoint, Steer };

    [[nodiscard]] double aspect() const;
    [[nodiscard]] Ray rayAt(const QPointF& point) const;
    [[nodiscard]] ObjectId objectAt(const Frame& frame, const QPointF& point) const;
    [[nodiscard]] double handleSlack() const;
    void beginLeftDrag();
    void click(Qt::KeyboardModifiers modifiers);
    void steer();
    void showCaptions(const Picture& picture);
    void endDrag(bool kept);
    void releaseRenderer();

    std::function<Picture()> m_source;
    std::unique_ptr<Renderer> m_renderer;
    Camera m_camera;
    bool m_framesAll = true; // Until the user moves the camera, a resize frames the scene again.
    Drag m_drag = Drag::None;
    QPointF m_pointer;
    ObjectId m_aimedBall = worldId;
    std::optional<AimDrag> m_aim;
    std::optional<std::pair<EditablePath, EditablePath::Handle>> m_heldPoint;
    PlayerControls m_player;
    std::optional<double> m_steeredHeight; // Of the hole that the user steers, in the last picture.
    PlayerInput m_lastInput;
    CaptionLayer* m_captions = new CaptionLayer(this);
};

} // namespace hoophole
