#include "editor/app/scene_view.h"

#include "core/analysis/shots.h"
#include "editor/app/actions.h"
#include "editor/app/captions.h"
#include "viewport/render/physics_overlay.h"

#include <QMenu>

namespace hoophole {

SceneView::SceneView(Document& document, Playback& playback, QWidget* window)
    : QObject(window), m_document(document), m_playback(playback),
      m_widget(new ViewportWidget([this] { return picture(); }, window)),
      m_showTrails(makeToggle("trails", tr("Ball &Trails"), tr("Draw the path that each ball has taken."))),
      m_showStrain(makeToggle(
          "strain", tr("Cord &Strain"),
          tr("Colour the cords: blue is slack, white is at rest, and red is stretched by %1%.").arg(100 * fullStrain))),
      m_showPhysics(makeToggle("physics", tr("&Physics Overlay"),
                               tr("Outline colliders, wall segments, dropped cells, contacts and sleeping bodies."))),
      m_follow(
          makeToggle("follow", tr("Follow Pla&yer"), tr("During play, keep the camera on the hole that you steer."))) {
    m_showTrails->setChecked(true);
    m_follow->setChecked(true);
    m_showPhysics->setShortcut(Qt::Key_P);
    for (const auto signal : {&Document::changed, &Document::selectionChanged}) {
        connect(&document, signal, this, [this] {
            m_arc.reset();
            m_unplayed.reset();
            m_widget->update();
            m_hintTimer.start();
        });
    }
    m_hintTimer.setSingleShot(true);
    connect(&m_hintTimer, &QTimer::timeout, this, [this] { emit hintChanged(hint()); });
    connect(&playback, &Playback::stateChanged, this, [this] {
        if (m_playback.state() == Playback::State::Playing && player() != worldId) {
            m_widget->setFocus();
        }
        m_widget->update();
        emit hintChanged(hint());
    });
    connect(&document, &Document::replaced, m_widget, &ViewportWidget::frameAll);
    connect(&playback, &Playback::viewChanged, m_widget, qOverload<>(&QWidget::update));

    connect(m_widget, &ViewportWidget::picked, &document, &Document::select);
    connect(m_widget, &ViewportWidget::steered, &playback, &Playback::steer);
    connect(m_widget, &ViewportWidget::pathEdited, this,
            [this](ObjectId hole, const Points& points) { takeDrag(hole, "path", points); });
    connect(m_widget, &ViewportWidget::pathEditEnded, this,
            [this](bool kept) { kept ? m_document.keepGesture(tr("Edit Path")) : m_document.cancelGesture(); });
    connect(m_widget, &ViewportWidget::aimed, this,
            [this](ObjectId ball, const Vec3& velocity) { takeDrag(ball, "velocity", velocity); });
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
    menu->addActions({m_showTrails, m_showStrain, m_showPhysics, m_follow});
}

QString SceneView::hint() const {
    if (m_playback.state() == Playback::State::Playing && player() != worldId) {
        return tr("W A S D or arrows: steer   Hold the left button: go there   Middle-drag: orbit   Wheel: zoom");
    }
    if (player() != worldId && player() == m_document.selection()) {
        return tr("Press Play, and then steer this hole with W A S D, the arrows or the left button");
    }
    return pathOwner() != nullptr
               ? tr("Ctrl+click: add or remove a point   Drag a point: move it   Drag an arrow: insert one")
               : tr("Click: select   Drag: orbit   Right-drag: pan   Wheel: zoom   Drag a ball: aim");
}

ObjectId SceneView::player() const {
    ObjectId first = worldId;
    for (const ObjectState& object : m_document.stage().start.sceneObjects()) {
        if (object.model->drive.control == Drive::Control::Player &&
            (first == worldId || object.id == m_document.selection())) {
            first = object.id;
        }
    }
    return first;
}

const ObjectState* SceneView::pathOwner() const {
    const ObjectState* selected = m_document.stage().start.find(m_document.selection());
    return selected != nullptr && selected->model->drive.control == Drive::Control::Path ? selected : nullptr;
}

void SceneView::takeDrag(ObjectId id, const char* key, const ParamValue& value) {
    if (m_document.scene().find(id) != nullptr) { // A shortcut can delete it in mid-drag.
        m_document.preview([&](Scene& scene) { return scene.set(id, key, value); });
    }
}

ViewportWidget::Picture SceneView::picture() {
    const RunView* run = m_playback.view();
    ViewportWidget::Picture picture{.frame = run != nullptr ? run->frame : m_document.stage().start,
                                    .overlay = {.cordStrain = m_showStrain->isChecked()},
                                    .canAim = run == nullptr};
    if (run != nullptr) {
        picture.player = player();
        picture.steers = m_playback.state() == Playback::State::Playing;
        picture.follows = m_follow->isChecked();
        addHoleCaptions(picture);
    }
    if (const ObjectState* hole = pathOwner()) {
        picture.path.emplace(*hole);
    }
    if (m_showPhysics->isChecked()) {
        addPhysicsOverlay(picture);
    }
    if (run != nullptr && m_showTrails->isChecked()) {
        for (const auto& [ball, trail] : run->trails) {
            picture.overlay.addTrail(trail);
        }
    }
    if (const ObjectState* selected = picture.frame.find(m_document.selection());
        selected != nullptr && selected->id != picture.player) {
        picture.overlay.addSelection(extentOf(*selected), selected->pose);
        if (selected->model->ball && picture.canAim) {
            addAim(*selected, picture.overlay);
        }
    }
    return picture;
}

void SceneView::addPhysicsOverlay(ViewportWidget::Picture& picture) {
    const RunView* run = m_playback.view();
    if (run == nullptr) {
        if (!m_unplayed) {
            const Simulation simulation(m_document.stage());
            m_unplayed = {.frame = simulation.frame(), .physics = simulation.physicsView()};
        }
        run = &*m_unplayed;
    }
    addPhysics(picture.overlay, run->frame, run->physics, m_widget->camera().target());
    addPhysicsLegend(picture);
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
