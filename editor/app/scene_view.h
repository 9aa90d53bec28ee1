#pragma once

#include "editor/playback/playback.h"
#include "editor/tools/brush_tool.h"
#include "editor/tools/transform_tool.h"
#include "viewport/viewport_widget.h"

class QMenu;

namespace hoophole {

/// Joins the viewport to the editor: it shows the run or the scene with its overlays, and turns picks and drags into
/// selections and edits.
class SceneView : public QObject {
    Q_OBJECT

public:
    SceneView(Document& document, Playback& playback, QWidget* window);

    [[nodiscard]] ViewportWidget* widget() const { return m_widget; }
    void addTo(QMenu* menu);
    /// It may add to each picture.
    void setAnnotator(std::function<void(Picture&)> annotate) { m_annotate = std::move(annotate); }
    [[nodiscard]] BrushTool& brush() const { return *m_brush; }
    [[nodiscard]] TransformTool& transform() const { return *m_transform; }
    /// The point of the ground on which a new object goes: where the open context menu was asked for, or else under the
    /// camera's pivot.
    [[nodiscard]] Vec3 placeForNew() const;
    void setMenuPoint(const std::optional<QPointF>& point) { m_menuPoint = point; }
    /// Whether a run is playing in which the user has a hole.
    [[nodiscard]] bool isSteering() const;
    /// What the mouse and keys do in the viewport at present.
    [[nodiscard]] QString hint() const;

signals:
    void hintChanged(const QString& hint);

private:
    /// The hole that the user plays: the selected one if it is a player's, or else the first that is.
    [[nodiscard]] ObjectId player() const;
    /// That of the active object, if it has one in use.
    [[nodiscard]] std::optional<EditablePath> editablePath() const;
    void takePath(ObjectId id, const Points& points);
    void takeAim(ObjectId ball, const Vec3& velocity);
    void endDrag(bool kept);
    void addRun(const RunView& run, Picture& picture) const;
    void addSelection(Picture& picture);
    void addPhysicsOverlay(Picture& picture);
    [[nodiscard]] Picture picture();
    void addAim(const ObjectState& ball, Overlay& overlay);
    QAction* makeToggle(const char* name, const QString& text, const QString& help);

    Document& m_document;
    Playback& m_playback;
    ViewportWidget* m_widget;
    BrushTool* m_brush;
    TransformTool* m_transform;
    QAction* m_showTrails;
    QAction* m_showStrain;
    QAction* m_showPhysics;
    QAction* m_follow;
    QAction* m_showGrid;
    QAction* m_showGizmo;
    QAction* m_snap;
    std::optional<QPointF> m_menuPoint;
    Shading m_shading = Shading::Shaded;
    std::function<void(Picture&)> m_annotate = [](Picture&) {};
    QString m_dragLabel;                    // Names the undo step of the aim or the path that is being dragged.
    QTimer m_hintTimer;                     // The hint needs the stage, which a burst of edits should build once.
    std::optional<RunView> m_unplayed;      // How physics sees the scene at its start, until the scene changes.
    std::optional<std::vector<Vec3>> m_arc; // Of the selected ball, until the scene or the selection changes.
};

} // namespace hoophole
