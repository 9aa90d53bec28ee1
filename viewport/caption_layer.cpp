#include "viewport/caption_layer.h"

#include <QPainter>

namespace hoophole {
namespace {

constexpr double padding = 5;
constexpr double columnGap = 14;
/// A tag moves down by up to this many pixels to clear the earlier ones, and is left out if it cannot.
constexpr double furthestShift = 50;

void paintPlate(QPainter& painter, const QRectF& text) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 190));
    painter.drawRoundedRect(text.adjusted(-padding - 2, -padding / 2, padding + 2, padding / 2), padding, padding);
}

} // namespace

CaptionLayer::CaptionLayer(QWidget* viewport) : QWidget(viewport) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setObjectName("captions");
    hide();
}

void CaptionLayer::setCaptions(std::vector<Tag> tags, std::vector<Row> table, Banner banner) {
    if (tags != m_tags || banner != m_banner || table != m_table || size() != parentWidget()->size()) {
        m_tags = std::move(tags);
        m_table = std::move(table);
        m_banner = std::move(banner);
        QStringList spoken;
        std::ranges::transform(m_tags, std::back_inserter(spoken), &Tag::text);
        if (!m_banner.status.isEmpty()) {
            spoken << m_banner.status << m_banner.verdict;
        }
        setAccessibleDescription(spoken.join('\n'));
        refresh();
    }
}

void CaptionLayer::setBox(const QRectF& box) {
    if (std::exchange(m_box, box) != box) {
        refresh();
    }
}

void CaptionLayer::refresh() {
    resize(parentWidget()->size());
    setVisible(!m_tags.empty() || !m_table.empty() || !m_banner.status.isEmpty() || !m_box.isNull());
    update();
}

void CaptionLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QRectF> taken;
    const auto isTaken = [&](const QRectF& box) {
        return std::ranges::any_of(taken, [&](const QRectF& earlier) { return earlier.intersects(box); });
    };
    for (const auto& [anchor, text, color] : m_tags) {
        const double width = fontMetrics().horizontalAdvance(text);
        QRectF box(anchor.x() - width / 2, anchor.y() + padding, width, fontMetrics().height());
        while (isTaken(box) && box.top() < anchor.y() + furthestShift) {
            box.translate(0, padding);
        }
        if (isTaken(box)) {
            continue;
        }
        taken.push_back(box.adjusted(-2 * padding, -padding, 2 * padding, padding));
        paintPlate(painter, box);
        painter.setPen(color);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }
    paintTable(painter);
    if (!m_banner.status.isEmpty()) {
        paintBanner(painter);
    }
    if (!m_box.isNull()) {
        painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        painter.setBrush(QColor(255, 255, 255, 40));
        painter.drawRect(m_box);
    }
}

void CaptionLayer::paintBanner(QPainter& painter) const {
    const auto write = [&](const QString& text, double scale, double centreY, const QColor& color) {
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * scale);
        large.setBold(true);
        QRectF box(QPointF(), QFontMetricsF(large).size(0, text));
        box.moveCenter({width() / 2.0, centreY});
        paintPlate(painter, box);
        painter.setFont(large);
        painter.setPen(color);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        return box;
    };
    const QRectF line = write(m_banner.status, 1.25, height() - 2.2 * fontMetrics().height(), Qt::white);
    if (const std::optional<double>& progress = m_banner.progress) {
        const QRectF bar(line.left(), line.bottom() + padding, line.width(), padding);
        painter.fillRect(bar, QColor(16, 18, 24, 190));
        painter.fillRect(bar.adjusted(0, 0, bar.width() * (*progress - 1), 0), QColor(0x4cc95a));
    }
    if (!m_banner.verdict.isEmpty()) {
        write(m_banner.verdict, 3, height() / 3.0, m_banner.color);
    }
}

void CaptionLayer::paintTable(QPainter& painter) const {
    QList<double> widths;
    for (const Row& row : m_table) {
        widths.resize(std::max(widths.size(), row.cells.size()));
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            widths[column] = std::max<double>(widths[column], fontMetrics().horizontalAdvance(row.cells[column]));
        }
    }
    if (widths.empty()) {
        return;
    }
    const double lineHeight = fontMetrics().height() + 2;
    const QRectF box(3 * padding, 2.5 * padding,
                     std::accumulate(widths.begin(), widths.end(), columnGap * static_cast<double>(widths.size() - 1)),
                     lineHeight * static_cast<double>(m_table.size()));
    paintPlate(painter, box);
    QRectF cell(box.topLeft(), QSizeF(0, lineHeight));
    for (const Row& row : m_table) {
        painter.setPen(row.color);
        cell.moveLeft(box.left());
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            cell.setWidth(widths[column]);
            const Qt::Alignment side = column == 0 ? Qt::AlignLeft : Qt::AlignRight;
            painter.drawText(cell, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, row.cells[column]);
            cell.translate(widths[column] + columnGap, 0);
        }
        cell.translate(0, lineHeight);
    }
}

} // namespace hoophole
