#include "exporters/reports/report_files.h"

#include "exporters/reports/shot_chart.h"
#include "files/file_io.h"
#include "files/png.h"
#include "files/tables/csv.h"

#include <QPainter>

HOOPHOLE_TEXT_CONTEXT(Reports)

namespace hoophole {
namespace {

constexpr QSize chartSize(960, 720);

bool isCsvName(const QString& path) {
    return path.endsWith(".csv", Qt::CaseInsensitive);
}

std::string chartOf(const ShotMap& map) {
    QFont font("DejaVu Sans");
    font.setPixelSize(18);
    font.setHintingPreference(QFont::PreferNoHinting);
    Image image(chartSize.width(), chartSize.height(), {1, 1, 1});
    QImage canvas(&image.pixels().front().r, image.width(), image.height(), QImage::Format_RGBA8888);
    QPainter painter(&canvas);
    const auto english = [](const Message& message) { return QString::fromStdString(message.text()); };
    ShotChart(map, mostForgivingShot(map), chartSize, {font, QColor(0x1d1f24), english}).paint(painter);
    painter.end();
    return encodePng(image);
}

std::string tableOf(const ShotMap& map) {
    std::vector<CsvCells> rows{{"angle", "speed", "made", "outcome"}};
    for (std::size_t index = 0; index < map.outcomes.size(); ++index) {
        const ShotMap::Cell cell = map.cellOf(index);
        rows.push_back({toText(map.angles.at(cell.x)), toText(map.speeds.at(cell.y)), toText(isMade(map.at(cell))),
                        nameOf(map.at(cell))});
    }
    return formatCsv(rows);
}

} // namespace

Result<> checkShotMapName(const QString& path) {
    if (!isCsvName(path) && !path.endsWith(".png", Qt::CaseInsensitive)) {
        return inFile(fail("the name of a shot map must end in .png or .csv").value(), path.toStdString());
    }
    return {};
}

Result<> saveShotMap(const ShotMap& map, const QString& path) {
    return checkShotMapName(path).and_then(
        [&] { return writeFile({path, isCsvName(path) ? tableOf(map) : chartOf(map)}); });
}

Result<> checkHoleFitName(const QString& path) {
    return isCsvName(path) ? Result<>()
                           : inFile(fail("the name of a table must end in .csv").value(), path.toStdString());
}

Result<> saveHoleFit(const HoleFit& fit, const QString& path) {
    const auto cell = [](const std::optional<double>& number) { return number ? toText(*number) : ""; };
    std::vector<CsvCells> rows{
        {"name", "tier", "count", "sizeX", "sizeY", "sizeZ", "mass", "radius", "drivenRadius", "speed", "speedRadius"}};
    for (const PropFit& kind : fit.props) {
        const Vec3 size = kind.size();
        rows.push_back({asTextCell(kind.name), std::string(kind.tier.english), toText(kind.count), cell(size.x),
                        cell(size.y), cell(size.z), cell(kind.body.mass), cell(kind.radius), cell(kind.drivenRadius),
                        cell(kind.speed), cell(kind.speedRadius)});
    }
    return checkHoleFitName(path).and_then([&] { return writeFile({path, formatCsv(rows)}); });
}

} // namespace hoophole
