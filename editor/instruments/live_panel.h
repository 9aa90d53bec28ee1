#pragma once

#include "editor/document/document.h"

#include <QTimer>
#include <QWidget>

class QAbstractButton;
class QBoxLayout;
class QLabel;
class QTreeWidget;

namespace hoophole {

/// A panel that follows the document while it is shown, and costs nothing while it is not. Its parts stand in a column.
class LivePanel : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] QSize sizeHint() const override;
    void refreshSoon();

protected:
    /// It refreshes at most once in this many milliseconds.
    LivePanel(Document& document, int milliseconds);

    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] QBoxLayout* column() const;

    /// What a report depends on that changes with no edit.
    struct Setting {
        int assetRevision = 0;
        bool imperial = false;

        bool operator==(const Setting&) const = default;
    };
    [[nodiscard]] Setting setting() const;

    // Each makes a part, with `name` as its object name.
    QBoxLayout* addRow();
    QAbstractButton* addButton(QBoxLayout* row, const char* name, const QString& text,
                               const std::function<void()>& run);
    /// Of plain text, which wraps.
    QLabel* addNote(const char* name);
    QTreeWidget* addTable(const char* name, const QStringList& headings);
    /// In place of the last, so that the figures always show.
    static void stretchFirstColumn(QTreeWidget& table);

    /// Asks for a file to write, with one of these suffixes. Empty if the user cancels.
    QString askWhereToSave(const QString& title, const QString& ending, const QStringList& suffixes);

private:
    Document& m_document;
    QTimer m_timer;
};

} // namespace hoophole
