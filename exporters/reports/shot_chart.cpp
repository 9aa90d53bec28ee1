#include "exporters/reports/shot_chart.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

HOOPHOLE_TEXT_CONTEXT(Reports)

namespace hoophole {
namespace {

constexpr std::array legendOrder{Outcome::Swish, Outcome::RimIn, Outcome::Bank, Outcome::RimOut, Outcome::Miss};

/// Round values within the sweep, at most about this many, each with its share of the way along the cells.
std::vector<std::pair<double, double>> ticksOf(const Sweep& sweep, double most) {
    const auto [low, high] = std::minmax(sweep.from, sweep.to);
    if (sweep.count == 1 || high - low < 1e-6) {
        return {{sweep.from, 0.5}};
    }
    const double least = (high - low) / std::max(most, 2.0);
    double spacing = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {2.0, 2.5, 2.0}) {
        spacing *= spacing < least ? factor : 1;
    }
    std::vector<std::pair<double, double>> ticks;
    for (auto tick = std::lround(std::ceil(low / spacing - 1e-6)); static_cast<double>(tick) <= high / spacing + 1e-6;
         ++tick) {
        const double value = static_cast<double>(tick) * spacing;
        ticks.emplace_back(value, ((value - sweep.from) / sweep.step() + 0.5) / sweep.count);
    }
    return ticks;
}

} // namespace

QColor colorOf(Outcome outcome) {
    constexpr std::array<QRgb, 5> colors{0xfff7a8, 0x6cc3f5, 0xe69000, 0x44549c, 0x14161f};
    return colors[static_cast<std::size_t>(outcome)];
}

Message labelOf(Outcome outcome) {
    return std::array{say("Swish"), say("Bank"), say("Rim-in"), say("Rim-out"),
                      say("Miss")}[static_cast<std::size_t>(outcome)];
}

ShotChart::ShotChart(const ShotMap& map, const std::optional<ForgivingShot>& best, const QSizeF& size, Style style)
    : m_map(map), m_best(best), m_size(size), m_style(std::move(style)),
      m_line(1.15 * QFontMetricsF(m_style.font).height()) {
    const double under = layOutLegend(0).back().y() + 4 * m_line;
    m_plot = QRectF(QPointF(2 * m_line + widthOf("88.8"), 2.7 * m_line),
                    QPointF(size.width() - m_line, size.height() - under));
}

void ShotChart::paint(QPainter& painter) const {
    QImage cells(m_map.angles.count, m_map.speeds.count, QImage::Format_RGB32);
    for (std::size_t index = 0; index < m_map.outcomes.size(); ++index) {
        const ShotMap::Cell cell = m_map.cellOf(index);
        cells.setPixel(cell.x, cells.height() - 1 - cell.y, colorOf(m_map.outcomes[index]).rgb());
    }
    painter.drawImage(m_plot, cells);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxes(painter);
    paintSummary(painter);
    const std::vector<QPointF> places = layOutLegend(m_plot.bottom() + 2.7 * m_line);
    for (std::size_t entry = 0; entry < places.size(); ++entry) {
        painter.setPen(QPen(m_style.ink, 0.5));
        painter.setBrush(colorOf(legendOrder[entry]));
        painter.drawRect(QRectF(places[entry] + QPointF(0, 0.15 * m_line), QSizeF(0.7 * m_line, 0.7 * m_line)));
        write(painter, m_style.wording(labelOf(legendOrder[entry])), places[entry] + QPointF(m_line, 0), {0, 0});
    }
}

QRectF ShotChart::rectOf(const ShotMap::Cell& cell) const {
    const QSizeF size(m_plot.width() / m_map.angles.count, m_plot.height() / m_map.speeds.count);
    return {{m_plot.left() + cell.x * size.width(), m_plot.bottom() - (cell.y + 1) * size.height()}, size};
}

std::optional<ShotMap::Cell> ShotChart::cellAt(const QPointF& point) const {
    const ShotMap::Cell counts(m_map.angles.count, m_map.speeds.count);
    const Vec2 share((point.x() - m_plot.left()) / m_plot.width(), (m_plot.bottom() - point.y()) / m_plot.height());
    return m_plot.isValid() && m_plot.contains(point)
               ? std::optional(glm::min(ShotMap::Cell(share * Vec2(counts)), counts - 1))
               : std::nullopt;
}

double ShotChart::widthOf(const QString& text) const {
    return QFontMetricsF(m_style.font).horizontalAdvance(text);
}

/// As outlines, which no screen's settings for text can change.
void ShotChart::write(QPainter& painter, const QString& text, const QPointF& at, const QPointF& align) const {
    QPainterPath outline;
    outline.addText(at.x() - align.x() * widthOf(text), at.y() + (0.75 - align.y()) * m_line, m_style.font, text);
    outline.setFillRule(Qt::WindingFill);
    painter.fillPath(outline, m_style.ink);
}

std::vector<QPointF> ShotChart::layOutLegend(double top) const {
    std::vector<QPointF> places;
    QPointF next(m_line / 2, top);
    for (const Outcome outcome : legendOrder) {
        const double width = m_line + widthOf(m_style.wording(labelOf(outcome)));
        if (!places.empty() && next.x() + width > m_size.width()) {
            next = {m_line / 2, next.y() + m_line};
        }
        places.push_back(next);
        next.rx() += width + 0.8 * m_line;
    }
    return places;
}

void ShotChart::paintAxes(QPainter& painter) const {
    const double tick = m_line / 4;
    painter.setPen(QPen(m_style.ink, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(m_plot);
    for (const auto& [value, share] : ticksOf(m_map.angles, m_plot.width() / (2.4 * m_line))) {
        const QPointF foot(m_plot.left() + share * m_plot.width(), m_plot.bottom());
        painter.drawLine(foot, foot + QPointF(0, tick));
        write(painter, QString::number(value), foot + QPointF(0, tick), {0.5, 0});
    }
    for (const auto& [value, share] : ticksOf(m_map.speeds, m_plot.height() / (1.8 * m_line))) {
        const QPointF side(m_plot.left(), m_plot.bottom() - share * m_plot.height());
        painter.drawLine(side, side - QPointF(tick, 0));
        write(painter, QString::number(value), side - QPointF(1.6 * tick, 0), {1, 0.5});
    }
    write(painter, m_style.wording(say("Launch angle (°)")), {m_plot.center().x(), m_plot.bottom() + 1.3 * m_line},
          {0.5, 0});
    painter.save();
    painter.rotate(-90);
    write(painter, m_style.wording(say("Speed (m/s)")), {-m_plot.center().y(), 0.2 * m_line}, {0.5, 0});
    painter.restore();
}

void ShotChart::paintSummary(QPainter& painter) const {
    const QPointF first(m_line / 2, 0.3 * m_line);
    write(painter,
          m_style.wording(
              say("Made: {0}% of {1} shots", fmt::format("{:.1f}", 100 * m_map.shareMade()), m_map.outcomes.size())),
          first, {0, 0});
    if (!m_best) {
        return;
    }
    const ShotMap::Cell cell = m_best->cell;
    write(
        painter,
        m_style.wording(say("Most forgiving: {0}° at {1} m/s, {2}% in", fmt::format("{:.1f}", m_map.angles.at(cell.x)),
                            fmt::format("{:.2f}", m_map.speeds.at(cell.y)), std::lround(100 * m_best->chance))),
        first + QPointF(m_line, m_line), {0, 0});
    for (const QPointF& centre : {rectOf(cell).center(), first + QPointF(0.35 * m_line, 1.5 * m_line)}) {
        for (const auto& [color, width] : {std::pair(Qt::black, 0.22), {Qt::white, 0.1}}) {
            painter.setPen(QPen(color, width * m_line));
            painter.drawEllipse(centre, 0.3 * m_line, 0.3 * m_line);
        }
    }
}

} // namespace hoophole
