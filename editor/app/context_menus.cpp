#include "editor/app/context_menus.h"

#include "core/editing/conversion.h"
#include "editor/common/dialogs.h"

#include <QMenu>
#include <QMouseEvent>

namespace hoophole {
namespace {

/// It deletes itself once it has closed.
QMenu* makeMenu(QWidget* window) {
    auto* menu = new QMenu(window);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

/// Only those that apply.
void addCommands(QMenu* menu) {
    for (const std::vector<const char*>& section :
         {std::vector{"frameSelected", "selectParent", "selectChildren", "selectLinked"},
          {"rename", "duplicate", "duplicateLinked", "unlink", "copy", "paste"},
          {"makeGroup", "ungroup", "makeArray", "convert", "wallIn", "drop"},
          {"hide", "lock", "delete"}}) {
        menu->addSeparator();
        for (const char* name : section) {
            if (auto* action = menu->parentWidget()->findChild<QAction*>(name); action->isEnabled()) {
                menu->addAction(action);
            }
        }
    }
}

/// The member at this point of the viewport, if one is there and is still in the scene.
std::optional<ObjectId> memberAt(Document& document, const ViewportWidget& viewport, const QPointF& point) {
    const ObjectId hit = viewport.hitAt(point);
    return isMember(hit) && document.stage().start.find(hit) != nullptr ? std::optional(hit) : std::nullopt;
}

void detach(Document& document, ObjectId member, QWidget* window) {
    succeeded(window, Document::tr("Cannot add the object"),
              document.editAndSelect(Document::tr("Detach Prop"), [&](Scene& scene) {
                  return detachMember(scene, document.stage().start, member).map(alone);
              }));
}

class DoubleClicks final : public QObject {
public:
    DoubleClicks(Document& document, ViewportWidget& viewport)
        : QObject(&viewport), m_document(document), m_viewport(viewport) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::MouseButtonDblClick) {
            return false;
        }
        const auto& click = static_cast<const QMouseEvent&>(*event);
        const std::optional<ObjectId> member =
            click.button() == Qt::LeftButton ? memberAt(m_document, m_viewport, click.position()) : std::nullopt;
        // The first click has selected its city, unless it went to steering or painting.
        if (!member || m_document.stage().start.find(*member)->source != m_document.selection() ||
            m_viewport.isSteering()) {
            return false;
        }
        detach(m_document, *member, m_viewport.window());
        return true;
    }

private:
    Document& m_document;
    ViewportWidget& m_viewport;
};

} // namespace

void addContextMenus(Document& document, SceneView& view, QWidget& outliner, QMenu* addMenu) {
    ViewportWidget& viewport = *view.widget();
    QWidget* window = viewport.window();
    viewport.installEventFilter(new DoubleClicks(document, viewport));
    QObject::connect(
        &viewport, &ViewportWidget::menuRequested, [&, window, addMenu](const QPointF& point, ObjectId picked) {
            if (picked != worldId &&
                std::ranges::count(document.scene().withDescendants(document.selected()), picked) == 0) {
                document.select(picked);
            }
            QMenu* menu = makeMenu(window);
            if (const std::optional<ObjectId> member = memberAt(document, viewport, point)) {
                menu->addAction(Document::tr("Detach This Prop"),
                                [&document, window, id = *member] { detach(document, id, window); })
                    ->setObjectName("detachMember");
                menu->addAction(Document::tr("Delete This Prop"),
                                [&document, window, id = *member] {
                                    succeeded(window, Document::tr("Delete This Prop"),
                                              document.edit(Document::tr("Delete Prop"), [&](Scene& scene) {
                                                  return removeMember(scene, document.stage().start, id);
                                              }));
                                })
                    ->setObjectName("removeMember");
                menu->addSeparator();
            }
            view.setMenuPoint(point);
            QObject::connect(menu, &QObject::destroyed, &view, [&view] { view.setMenuPoint({}); });
            menu->addMenu(addMenu);
            addCommands(menu);
            menu->popup(viewport.mapToGlobal(point.toPoint()));
        });
    QObject::connect(&outliner, &QWidget::customContextMenuRequested, [&outliner, window](const QPoint& point) {
        QMenu* menu = makeMenu(window);
        addCommands(menu);
        menu->popup(outliner.mapToGlobal(point));
    });
}

} // namespace hoophole
