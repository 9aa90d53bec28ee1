#pragma once

#include "core/analysis/shot_map.h"
#include "editor/instruments/live_panel.h"
#include "editor/playback/playback.h"

class QCheckBox;

namespace hoophole {

class JobBar;
class NumberField;
class ShotMapView;
class ViewportWidget;

/// The shot map of the selected ball or hoop and the nearest of the other kind. A click on a cell plays that shot.
class ShotMapPanel : public LivePanel {
    Q_OBJECT

public:
    ShotMapPanel(Document& document, Playback& playback, ViewportWidget& viewport);

protected:
    void refresh() override;

private:
    enum Field : std::uint8_t { LowestAngle, HighestAngle, LowestSpeed, HighestSpeed, Cells };
    using Numbers = std::array<double, 5>;

    /// All that a map depends on.
    struct Subject {
        Scene scene; ///< With the ball at rest, since its own throw plays no part.
        ObjectId ball = worldId;
        ObjectId hoop = worldId;
        Numbers numbers{};
        Setting setting;

        bool operator==(const Subject&) const = default;
    };

    void addField(QBoxLayout* row, Field field, const QString& label);
    void start();
    void take(const Result<ShotMap>& map, const std::optional<ForgivingShot>& best);
    void pickSpot();
    /// It keeps its height, and its throw and spin turn with it.
    void moveBallTo(const Vec2& spot);
    void save();

    Playback& m_playback;
    ViewportWidget& m_viewport;
    Numbers m_numbers{30, 70, 6, 9, 100};
    Subject m_subject;
    std::optional<ShotMap> m_finished;
    std::vector<NumberField*> m_fields;
    QCheckBox* m_automatic;
    QLabel* m_note = nullptr;
    QAbstractButton* m_pick = nullptr;
    QAbstractButton* m_save = nullptr;
    ShotMapView* m_view;
    JobBar* m_job;
};

} // namespace hoophole
