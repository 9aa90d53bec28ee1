#pragma once

#include "core/analysis/shot_map.h"

#include <QColor>
#include <QFont>
#include <QRectF>

#include <functional>

class QPainter;

namespace hoophole {

/// Made shots are light and the others dark, in hues that stay apart in each kind of colour blindness.
QColor colorOf(Outcome outcome);
Message labelOf(Outcome outcome);

/// A shot map drawn with its axes, its legend, the share made and the most forgiving shot.
class ShotChart {
public:
    struct Style {
        QFont font;
        QColor ink;
        std::function<QString(const Message&)> wording;
    };

    /// `map` outlives it. `best` is marked, and is left out while the map is a draft.
    ShotChart(const ShotMap& map, const std::optional<ForgivingShot>& best, const QSizeF& size, Style style);

    void paint(QPainter& painter) const;
    [[nodiscard]] QRectF rectOf(const ShotMap::Cell& cell) const;
    [[nodiscard]] std::optional<ShotMap::Cell> cellAt(const QPointF& point) const;

private:
    [[nodiscard]] double widthOf(const QString& text) const;
    /// `align` says which point of the text `at` is, from (0, 0) for its top left to (1, 1).
    void write(QPainter& painter, const QString& text, const QPointF& at, const QPointF& align) const;
    /// The top left of each entry, in `legendOrder`.
    [[nodiscard]] std::vector<QPointF> layOutLegend(double top) const;
    void paintAxes(QPainter& painter) const;
    void paintSummary(QPainter& painter) const;

    const ShotMap& m_map;
    std::optional<ForgivingShot> m_best;
    QSizeF m_size;
    Style m_style;
    double m_line; // The height of a line of text.
    QRectF m_plot;
};

} // namespace hoophole
