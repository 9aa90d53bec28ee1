#pragma once

#include "exporters/reports/shot_chart.h"

#include <QWidget>

namespace hoophole {

/// Shows a shot map, and lets the user choose a cell with a click, or with the arrows and Enter.
class ShotMapView : public QWidget {
    Q_OBJECT

public:
    explicit ShotMapView(QWidget* parent);

    /// With none it is blank. A draft has no best shot.
    void setMap(std::optional<ShotMap> map, const std::optional<ForgivingShot>& best = {});
    /// Where a cell of the map is drawn.
    [[nodiscard]] QPointF centreOf(const ShotMap::Cell& cell) const;

signals:
    void chosen(const hoophole::Vec3& velocity);
    /// In words, the cell under the pointer or the keys.
    void pointedAt(const QString& shot);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] ShotChart chartOf(const ShotMap& map) const;
    void describe(const ShotMap& map, const ShotMap::Cell& cell);

    std::optional<ShotMap> m_map;
    std::optional<ForgivingShot> m_best;
    std::optional<ShotMap::Cell> m_current;
};

} // namespace hoophole
