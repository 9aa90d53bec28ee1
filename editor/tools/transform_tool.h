#pragma once

#include "editor/playback/playback.h"
#include "editor/tools/gizmo_edits.h"
#include "viewport/viewport_widget.h"

namespace hoophole {

/// Moves, turns and scales the selection, by a drag of the gizmo or by a modal transform. Each is one undo step.
class TransformTool : public QObject {
    Q_OBJECT

public:
    TransformTool(Document& document, Playback& playback, ViewportWidget* viewport);

    /// Which handles the gizmo shows.
    [[nodiscard]] Gizmo::Tool mode() const { return m_mode; }
    void setMode(Gizmo::Tool mode);

    /// Starts a transform that follows the pointer, as in Blender. With nothing that can be moved it says why, and
    /// still takes the keys until it is ended, so that those typed for it do not act as commands.
    void beginModal(Gizmo::Tool mode);
    /// Starts a modal move as the rest of the document's open gesture, which is kept under this name even if the move
    /// is cancelled.
    void finishGestureWithMove(const QString& label);
    [[nodiscard]] bool isModal() const { return m_isModal; }
    /// What the keys do in the modal transform that is under way.
    [[nodiscard]] QString modalHint() const;

signals:
    /// Its mode, or whether it is modal.
    void stateChanged();

private:
    [[nodiscard]] const Frame& shownFrame() const;
    [[nodiscard]] QString whyNothingMoves() const;
    void preview(const GizmoChange& change);
    void end(bool kept);

    Document& m_document;
    Playback& m_playback;
    ViewportWidget* m_viewport;
    Gizmo::Tool m_mode = Gizmo::Tool::Move;
    bool m_isModal = false;
    QString m_refusal; // Of the modal transform that is under way.
    std::optional<GizmoDrag> m_drag;
    QString m_label;        // Names the undo step of the drag.
    QString m_gestureLabel; // Takes its place while the drag finishes another gesture.
};

} // namespace hoophole
