#include "editor/common/actions.h"

#include "editor/common/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace hoophole {

QAction* makeAction(QWidget* window, const char* name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& run) {
    auto* action = new QAction(text, window);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setIcon(iconNamed(name));
    action->setIconText(plainText(*action));
    showShortcutInTip(*action);
    QObject::connect(action, &QAction::triggered, window, [window, run] {
        finishTyping(window);
        run();
    });
    return action;
}

void showShortcutInTip(QAction& action) {
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(keys.isEmpty() ? QString() : QString("%1 (%2)").arg(action.iconText(), keys));
}

QLineEdit* makeFilterField(const char* name, const QString& placeholder, QWidget* parent) {
    auto* field = new QLineEdit(parent);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    return field;
}

void finishTyping(QWidget* window) {
    // The window does not know what has the focus in a floating panel.
    QWidget* focus = QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window->focusWidget();
    if (auto* box = qobject_cast<QAbstractSpinBox*>(focus)) {
        box->interpretText();
    }
    auto* field = qobject_cast<QLineEdit*>(focus);
    if (field == nullptr || !field->isModified()) {
        return;
    }
    if (auto* list = qobject_cast<QAbstractItemView*>(field->parentWidget()->parentWidget())) {
        list->setFocus(); // Its editor commits as it loses the focus.
    } else {
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
        field->event(&enter); // Directly, or it would go on to a dialog and press its default button.
    }
}

QString plainText(const QAction& action) {
    return action.text().remove(QRegularExpression(R"(\(&\w\)|&|\.\.\.)"));
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace hoophole
