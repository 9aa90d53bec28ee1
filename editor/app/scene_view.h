#pragma once

#include "editor/playback/playback.h"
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
    void addTo(QMenu* menu) const;

private:
    [[nodiscard]] ViewportWidget::Picture picture();
    void addAim(const ObjectState& ball, Overlay& overlay);
    QAction* makeToggle(const char* name, const QString& text, const QString& help);

    Document& m_document;
    Playback& m_playback;
    ViewportWidget* m_widget;
    QAction* m_showTrails;
    QAction* m_showStrain;
    std::optional<std::vector<Vec3>> m_arc; // Of the selected ball, until the scene or the selection changes.
};

} // namespace hoophole
