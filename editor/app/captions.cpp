#include "editor/app/captions.h"

#include "editor/common/language.h"
#include "viewport/render/physics_overlay.h"
#include "viewport/viewport_widget.h"

#include <algorithm>

namespace hoophole {
namespace {

constexpr std::size_t mostRanked = 8;
constexpr qsizetype longestName = 24;

QString nameOf(const ObjectState& hole) {
    const QString name = QString::fromStdString(hole.name);
    return name.size() > longestName ? name.left(longestName - 1) + QChar(0x2026) : name;
}

QString radiusOf(const ObjectState& hole) {
    return hole.holeOpen ? ViewportWidget::tr("%1 m").arg(withLocalDecimals(QString::number(hole.holeRadius, 'f', 2)))
                         : ViewportWidget::tr("closed");
}

} // namespace

void addHoleCaptions(Picture& picture) {
    std::vector<const ObjectState*> holes;
    for (const ObjectState& object : picture.frame.sceneObjects()) {
        if (object.body().hole) {
            holes.push_back(&object);
        }
        if (object.holeOpen && object.id == picture.player) { // It is often under a building.
            picture.overlay.addRing(object.pose.position, object.holeRadius, {1, 0.78, 0.3});
        }
        if (object.holeOpen) {
            picture.tags.push_back({object.pose.position, object.holeRadius,
                                    QString("%1  ·  %2  ·  %3")
                                        .arg(nameOf(object), radiusOf(object), QString::number(object.tally.count))});
        }
    }
    if (holes.size() < 2) {
        return;
    }
    std::ranges::stable_sort(holes, std::greater(), [](const ObjectState* hole) { return hole->tally.mass; });
    picture.table.push_back({{ViewportWidget::tr("Hole"), ViewportWidget::tr("Radius"), ViewportWidget::tr("Swallowed"),
                              ViewportWidget::tr("Mass")},
                             QColor(160, 166, 178)});
    for (std::size_t rank = 0; rank < holes.size(); ++rank) {
        const ObjectState& hole = *holes[rank];
        if (rank < mostRanked || hole.id == picture.player) {
            picture.table.push_back(
                {{nameOf(hole), radiusOf(hole), QString::number(hole.tally.count),
                  ViewportWidget::tr("%1 kg").arg(withLocalDecimals(QString::number(hole.tally.mass, 'f', 1)))},
                 hole.id == picture.player ? QColor(255, 200, 80) : QColor(Qt::white)});
        }
    }
}

void addLevelBanner(Picture& picture, const LevelRules& rules) {
    const LevelState& level = picture.frame.level;
    QStringList parts;
    CaptionLayer::Banner& banner = picture.banner;
    if (rules.timeLimit > 0) {
        const int left = static_cast<int>(std::ceil(std::max(rules.timeLimit - level.time, 0.0) - 1e-6));
        parts.append(QString("%1:%2").arg(left / 60).arg(left % 60, 2, 10, QChar('0')));
    }
    const int eaten = static_cast<int>(100 * level.shareEaten + 1e-6);
    if (rules.goalShare > 0) {
        parts.append(ViewportWidget::tr("Eaten: %1% of %2%")
                         .arg(eaten)
                         .arg(withLocalDecimals(QString::number(100 * rules.goalShare))));
        banner.progress = std::min(level.shareEaten / rules.goalShare, 1.0);
    } else if (rules.timeLimit > 0 && level.shareEaten > 0) {
        parts.append(ViewportWidget::tr("Eaten: %1%").arg(eaten));
    }
    if (rules.goalScores > 0) {
        parts.append(ViewportWidget::tr("Baskets: %1 of %2").arg(level.scores).arg(rules.goalScores));
        banner.progress = std::min(1.0 * level.scores / rules.goalScores, banner.progress.value_or(1));
    }
    banner.status = parts.join("    ");
    if (level.outcome != LevelOutcome::Playing) {
        const bool won = level.outcome == LevelOutcome::Won;
        banner.verdict = won ? ViewportWidget::tr("You win!") : ViewportWidget::tr("You lose");
        banner.color = QColor(won ? 0x7be388 : 0xff8f85);
    }
}

void addPhysicsLegend(Picture& picture) {
    const auto add = [&](const Color& color, const QString& text) {
        const glm::vec3 light(Vec3(color.r, color.g, color.b) * 0.8 + 0.2);
        picture.table.push_back({{text}, QColor::fromRgbF(light.r, light.g, light.b)});
    };
    add(physics_color::fixed, ViewportWidget::tr("Fixed collider"));
    add(physics_color::awake, ViewportWidget::tr("Awake"));
    add(physics_color::asleep, ViewportWidget::tr("Asleep"));
    add(physics_color::wall, ViewportWidget::tr("Wall segment"));
    add(physics_color::droppedCell, ViewportWidget::tr("Dropped cell"));
    add(physics_color::contact, ViewportWidget::tr("Contact"));
}

} // namespace hoophole
