#pragma once

#include <QWidget>

#include <array>

class QLabel;
class QVBoxLayout;

namespace hoophole {

/// All that a page has to say in sentences. It has a pane of its own, so that no row moves when a line comes or goes.
class PageNotes : public QWidget {
    Q_OBJECT

public:
    /// In the order in which they are listed.
    enum class Kind : std::uint8_t { Error, Warning, Help };

    PageNotes();

    /// A line of plain text, which is hidden until it has some. `name` is its object name.
    QLabel* addLine(Kind kind, const QString& name);
    /// Empty text hides the line.
    void setText(QLabel* line, const QString& text);

signals:
    /// A line has appeared.
    void noted();

private:
    std::array<QVBoxLayout*, 3> m_sections{}; // One for each kind.
};

} // namespace hoophole
