#pragma once

#include <QWidget>
#include <optional>

namespace hoophole {

/// Plain text over the viewport: tags at points of it, and a small table in its corner. A tag that would cover an
/// earlier one is left out. It takes no input.
class CaptionLayer : public QWidget {
public:
    struct Tag {
        QPointF anchor; ///< The middle of its top.
        QString text;
        QColor color;

        bool operator==(const Tag&) const = default;
    };

    struct Row {
        QStringList cells; ///< The first is set to the left, and the rest to the right.
        QColor color = Qt::white;

        bool operator==(const Row&) const = default;
    };

    /// How a level stands: a line at the bottom, over a bar that fills toward the goal, and large words once it has
    /// ended.
    struct Banner {
        QString status;
        std::optional<double> progress;
        QString verdict;
        QColor color;

        bool operator==(const Banner&) const = default;
    };

    explicit CaptionLayer(QWidget* viewport);

    void setCaptions(std::vector<Tag> tags, std::vector<Row> table, Banner banner);
    /// The box that the user is dragging to select, or a null one.
    void setBox(const QRectF& box);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void paintTable(QPainter& painter) const;
    void paintBanner(QPainter& painter) const;

    std::vector<Tag> m_tags;
    std::vector<Row> m_table;
    Banner m_banner;
    QRectF m_box;
};

} // namespace hoophole
