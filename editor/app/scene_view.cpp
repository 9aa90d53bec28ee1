#include "editor/app/scene_view.h"

#include "core/analysis/shots.h"
#include "editor/app/actions.h"

#include <QMenu>

namespace hoophole {

SceneView::SceneView(Document& document, Playback& playback, QWidget* window)
    : QObject(window), m_document(document), m_playback(playback),
      m_widget(new ViewportWidget([this] { return picture(); }, window)),
      m_showTrails(makeToggle("trails", tr("Ball &Trails"), tr("Draw the path that each ball has taken."))),
      m_showStrain(makeToggle("strain", tr("Cord &Strain"),
                              tr("Colour the cords: blue is slack, white is at rest, and red is stretched by %1%.")
                                  .arg(100 * fullStrain))) {
    m_showTrails->setChecked(true);
    for (const auto signal : {&Document::changed, &Document::selectionChanged}) {
        connect(&document, signal, this, [this] {
            m_arc.reset();
            m_widget->update();
        });
    }
    connect(&document, &Document::replaced, m_widget, &ViewportWidget::frameAll);
    connect(&playback, &Playback::viewChanged, m_widget, qOverload<>(&QWidget::update));

    connect(m_widget, &ViewportWidget::picked, &document, &Document::select);
    connect(m_widget, &ViewportWidget::aimed, this, [this](ObjectId ball, const Vec3& velocity) {
        if (m_document.scene().find(ball) != nullptr) { // A shortcut can delete it in mid-drag.
            m_document.preview([&](Scene& scene) { return scene.set(ball, "velocity", velocity); });
        }
    });
    connect(m_widget, &ViewportWidget::aimEnded, this,
            [this](bool kept) { kept ? m_document.keepGesture(tr("Aim")) : m_document.cancelGesture(); });
    connect(
        m_widget, &ViewportWidget::failed, this,
        [window](const QString& cause) {
            succeeded(window, tr("The viewport cannot draw"), fail("{0}", cause.toStdString()));
        },
        Qt::QueuedConnection);
}

void SceneView::addTo(QMenu* menu) const {
    QWidget* window = m_widget->window();
    menu->addAction(makeAction(window, "frameSelected", tr("&Frame Selected"), Qt::Key_F,
                               [this] { m_widget->frameObject(m_document.selection()); }));
    menu->addAction(makeAction(window, "frameAll", tr("Frame &All"), Qt::Key_Home, [this] { m_widget->frameAll(); }));
    menu->addSeparator();
    menu->addActions({m_showTrails, m_showStrain});
}

ViewportWidget::Picture SceneView::picture() {
    const RunView* run = m_playback.view();
    ViewportWidget::Picture picture{.frame = run != nullptr ? run->frame : m_document.stage().start,
                                    .overlay = {.cordStrain = m_showStrain->isChecked()},
                                    .canAim = run == nullptr};
    if (run != nullptr && m_showTrails->isChecked()) {
        for (const auto& [ball, trail] : run->trails) {
            picture.overlay.addTrail(trail);
        }
    }
    if (const ObjectState* selected = picture.frame.find(m_document.selection())) {
        picture.overlay.addSelection(extentOf(*selected), selected->pose);
        if (selected->model->ball && picture.canAim) {
            addAim(*selected, picture.overlay);
        }
    }
    return picture;
}

void SceneView::addAim(const ObjectState& ball, Overlay& overlay) {
    if (!m_arc) {
        m_arc = predictArc(m_document.stage(), ball.id);
    }
    overlay.addArc(*m_arc);
    if (ball.velocity != Vec3(0)) {
        overlay.addArrow(ball.pose.position, ball.pose.position + ball.velocity * aimArrowTime);
    }
}

QAction* SceneView::makeToggle(const char* name, const QString& text, const QString& help) {
    QAction* action = makeAction(m_widget->window(), name, text, {}, [this] { m_widget->update(); });
    action->setCheckable(true);
    action->setStatusTip(help);
    return action;
}

} // namespace hoophole
