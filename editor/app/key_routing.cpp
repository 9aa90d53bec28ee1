#include "editor/app/key_routing.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace hoophole {
namespace {

class KeyRouter final : public QObject {
public:
    KeyRouter(Document& document, SceneView& view) : QObject(view.widget()), m_view(view) {
        connect(&document.history(), &QUndoStack::indexChanged, this, &KeyRouter::returnToPlayer);
        connect(&document, &Document::selectionChanged, this, &KeyRouter::returnToPlayer);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) {
            m_tabbed = false;
        }
        if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
            QApplication::activeModalWidget() != nullptr) {
            return false;
        }
        const auto& press = static_cast<const QKeyEvent&>(*event);
        m_tabbed = press.key() == Qt::Key_Tab || press.key() == Qt::Key_Backtab;
        if (event->type() == QEvent::KeyPress && (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter)) {
            returnToPlayer();
        }
        if (event->type() == QEvent::ShortcutOverride && press.key() == Qt::Key_End &&
            qobject_cast<QComboBox*>(watched) != nullptr) {
            event->accept(); // It chooses the last item, and must not drop the selection to the ground.
            return true;
        }
        // On X11, a text field takes these for Delete, End, Delete to the End and Delete the Line.
        return event->type() == QEvent::ShortcutOverride && watched->isWidgetType() &&
               press.modifiers() == Qt::ControlModifier &&
               std::ranges::count(std::array{Qt::Key_D, Qt::Key_E, Qt::Key_K, Qt::Key_U}, press.key()) > 0;
    }

private:
    /// Unless the user has gone on to another field.
    void returnToPlayer() {
        QTimer::singleShot(0, this, [this] {
            const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
            const bool isTyping = field != nullptr && (m_tabbed || QApplication::mouseButtons() != Qt::NoButton);
            if (m_view.isSteering() && !isTyping && QApplication::activePopupWidget() == nullptr) {
                m_view.widget()->setFocus();
            }
        });
    }

    SceneView& m_view;
    bool m_tabbed = false;
};

} // namespace

void routeKeys(Document& document, SceneView& view) {
    QCoreApplication::instance()->installEventFilter(new KeyRouter(document, view));
}

} // namespace hoophole
