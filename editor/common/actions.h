#pragma once

#include <QAction>

class QLineEdit;

namespace hoophole {

/// An action owned by `window`. `name` is its object name, and that of its icon if it has one. Whatever the user is
/// typing in a field is taken in before `run` is called.
QAction* makeAction(QWidget* window, const char* name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& run);

void showShortcutInTip(QAction& action);

/// A field that narrows a list as the user types.
QLineEdit* makeFilterField(const char* name, const QString& placeholder, QWidget* parent);

/// Takes in whatever the user is typing in a field of the window.
void finishTyping(QWidget* window);

/// Its text without dots or mnemonic, which in Chinese stands in brackets.
QString plainText(const QAction& action);

/// A user's text for a menu or a button, where an ampersand would mark a key.
QString withoutMnemonics(QString text);

} // namespace hoophole
