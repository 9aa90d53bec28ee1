#include "editor/app/command_search.h"

#include "editor/common/actions.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hoophole {
namespace {

class CommandSearch final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CommandSearch)

public:
    explicit CommandSearch(QMainWindow* window)
        : QDialog(window, Qt::Popup), m_field(makeFilterField("commandSearch", tr("Search commands"), this)),
          m_list(new QTreeWidget(this)) {
        setAttribute(Qt::WA_DeleteOnClose);
        m_list->setObjectName("commands");
        m_list->setAccessibleName(tr("Commands"));
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_field);
        column->addWidget(m_list);
        collect(*window->menuBar());
        connect(m_field, &QLineEdit::textChanged, this, &CommandSearch::narrow);
        connect(m_field, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
        connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
        narrow({});
        resize(560, 360);
        move(window->mapToGlobal(QPoint((window->width() - width()) / 2, window->height() / 8)));
        m_field->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
            QDialog::keyPressEvent(event);
        } else if (QTreeWidgetItem* next = m_list->topLevelItem(row + (event->key() == Qt::Key_Up ? -1 : 1))) {
            m_list->setCurrentItem(next);
        }
    }

private:
    struct Command {
        QPointer<QAction> action;
        QString name;
        QString place; ///< The menus that lead to it.
    };

    void collect(const QWidget& bar) {
        std::vector<std::pair<const QWidget*, QString>> menus{{&bar, {}}};
        for (std::size_t next = 0; next < menus.size(); ++next) {
            const auto [menu, place] = menus[next];
            for (QAction* action : menu->actions()) {
                if (const auto* submenu = action->menu<QMenu*>()) {
                    menus.emplace_back(submenu, (place.isEmpty() ? place : place + " > ") + plainText(*action));
                } else if (!action->isSeparator()) {
                    // The short text, since Undo's full one names its step, and would be found in place of the command
                    // that made it.
                    m_commands.push_back({action, action->iconText(), place});
                }
            }
        }
    }

    /// Every word must be in a command's name or place. Those that apply come first, and of them those whose names
    /// start with the text.
    void narrow(const QString& text) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        m_shown.clear();
        std::ranges::copy_if(m_commands, std::back_inserter(m_shown), [&](const Command& command) {
            return std::ranges::all_of(words, [&](const QString& word) {
                return (command.place + ' ' + command.name).contains(word, Qt::CaseInsensitive);
            });
        });
        std::ranges::stable_partition(m_shown, [&](const Command& command) {
            return command.name.startsWith(text.trimmed(), Qt::CaseInsensitive);
        });
        std::ranges::stable_partition(m_shown, [](const Command& command) { return command.action->isEnabled(); });
        m_list->clear();
        for (const auto& [action, name, place] : m_shown) {
            auto* row =
                new QTreeWidgetItem(m_list, {name, place, action->shortcut().toString(QKeySequence::NativeText)});
            row->setDisabled(!action->isEnabled());
            row->setForeground(1, palette().placeholderText());
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    void runCurrent() {
        if (const int row = m_list->indexOfTopLevelItem(m_list->currentItem()); row >= 0) {
            QTimer::singleShot(0, m_shown[static_cast<std::size_t>(row)].action.data(), &QAction::trigger);
            close();
        }
    }

    QLineEdit* m_field;
    QTreeWidget* m_list;
    std::vector<Command> m_commands;
    std::vector<Command> m_shown;
};

} // namespace

void showCommandSearch(QMainWindow* window) {
    (new CommandSearch(window))->show();
}

} // namespace hoophole
