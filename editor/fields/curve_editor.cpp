#include "editor/fields/curve_editor.h"

#include "core/mesh/rounding.h"
#include "editor/common/language.h"

#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace hoophole {
namespace {

constexpr double grabRadius = 9;
constexpr Vec2 grain{0.1, 0.01};

} // namespace

CurveEditor::CurveEditor(const ParamSpec& spec, QWidget* parent)
    : ParamEditor(parent), m_graph(new QWidget(this)), m_text(createText(spec, tr("kg, m; kg, m"), this)) {
    m_graph->setObjectName(QString(spec.key) + ".graph");
    m_graph->setAccessibleName(translated(spec.label));
    m_graph->setFixedHeight(7 * fontMetrics().height());
    m_graph->setContextMenuPolicy(Qt::PreventContextMenu);
    m_graph->installEventFilter(this);
    auto* column = new QVBoxLayout;
    column->addWidget(m_graph);
    column->addWidget(m_text);
    static_cast<QBoxLayout*>(layout())->addLayout(column);
    connect(m_text, &ParamEditor::entered, this, &ParamEditor::entered);
    connect(m_text, &ParamEditor::rejected, this, &ParamEditor::rejected);
}

void CurveEditor::setValues(const ParamValues& values) {
    m_text->setValues(values);
    ParamEditor::setValues(values);
}

void CurveEditor::setAutomatic(const ParamValues& values) {
    m_startRadius = values.empty() ? m_startRadius : std::get<double>(values.back());
    fitAxes();
}

void CurveEditor::display(const ParamValue& value, bool /*mixed*/) {
    if (std::exchange(m_points, std::get<Points>(value)) != m_points && !m_held) {
        m_most = Vec2(0); // It has been typed, or undone.
    }
    m_held = m_held < m_points.size() ? m_held : std::nullopt;
    fitAxes();
}

void CurveEditor::fitAxes() {
    if (!m_held) {
        const Vec2 last = m_points.empty() ? Vec2(400, 4 * m_startRadius) : m_points.back();
        m_most = glm::max(m_most, glm::ceil(glm::max(last, Vec2(1, m_startRadius)) * 1.25));
    }
    m_graph->update();
}

QRectF CurveEditor::plotArea() const {
    return QRectF(m_graph->rect()).adjusted(6, 6, -6, -6);
}

QPointF CurveEditor::pixelOf(const Vec2& point) const {
    const QRectF area = plotArea();
    return area.bottomLeft() + QPointF(area.width() * point.x / m_most.x, -area.height() * point.y / m_most.y);
}

bool CurveEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint) {
        paintGraph();
    } else if (event->type() == QEvent::MouseButtonPress && isEnabled()) {
        press(static_cast<const QMouseEvent&>(*event));
    } else if (event->type() == QEvent::MouseMove) {
        dragTo(static_cast<const QMouseEvent&>(*event).position());
    } else if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_held, {})) {
        emit gestureEnded(true);
        fitAxes();
    } else {
        return false;
    }
    return true;
}

void CurveEditor::paintGraph() {
    QPainter painter(m_graph);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(m_graph->rect(), palette().base());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(plotArea(), Qt::AlignLeft | Qt::AlignTop, tr("%1 m").arg(m_most.y));
    painter.drawText(plotArea(), Qt::AlignRight | Qt::AlignBottom, tr("%1 kg").arg(m_most.x));
    if (m_points.empty()) {
        painter.drawText(plotArea(), Qt::AlignCenter, tr("Click to add a point"));
        return;
    }
    QPolygonF line{pixelOf({0, m_startRadius})};
    for (const Vec2& point : m_points) {
        line << pixelOf(point);
    }
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawPolyline(line + QPolygonF{pixelOf({m_most.x, m_points.back().y})});
    painter.setBrush(palette().text());
    for (const QPointF& pixel : line.mid(1)) {
        painter.drawEllipse(pixel, 4, 4);
    }
}

void CurveEditor::press(const QMouseEvent& event) {
    auto point = std::ranges::find_if(
        m_points, [&](const Vec2& own) { return QLineF(pixelOf(own), event.position()).length() < grabRadius; });
    if (event.button() == Qt::RightButton && point != m_points.end()) {
        m_points.erase(point);
        emit entered(Points(m_points));
    } else if (event.button() == Qt::LeftButton) {
        const bool adds = point == m_points.end();
        if (adds) {
            point = m_points.emplace(std::ranges::find_if(
                m_points, [&](const Vec2& own) { return pixelOf(own).x() > event.position().x(); }));
        }
        m_held = static_cast<std::size_t>(point - m_points.begin());
        if (adds) {
            dragTo(event.position());
        }
    }
}

/// A point stays between its neighbours, so that the curve rises.
void CurveEditor::dragTo(const QPointF& pixel) {
    if (!m_held) {
        return;
    }
    const QRectF area = plotArea();
    const Vec2 wanted =
        m_most * Vec2((pixel.x() - area.left()) / area.width(), (area.bottom() - pixel.y()) / area.height());
    const Vec2 gap(grain.x, 0);
    const Vec2 least = (*m_held > 0 ? m_points[*m_held - 1] : Vec2(0, m_startRadius)) + gap;
    const Vec2 most = *m_held + 1 < m_points.size() ? m_points[*m_held + 1] - gap : Vec2(infinity);
    Points points = m_points;
    points[*m_held] =
        glm::min(glm::max(Vec2(rounded(wanted.x, grain.x), rounded(wanted.y, grain.y)), rounded(least, 1e-6)),
                 rounded(most, 1e-6));
    emit previewed(points);
}

} // namespace hoophole
