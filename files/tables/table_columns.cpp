#include "files/tables/table_columns.h"

#include "core/params/spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

HOOPHOLE_TEXT_CONTEXT(Variants)

namespace hoophole {
namespace {

using ColumnRole = TableColumn::Role;

/// Equal for "Rim Colour", "rim_color" and "rimColor".
QString spellingKeyOf(std::string_view words) {
    return QString::fromUtf8(words)
        .simplified()
        .toLower()
        .remove(' ')
        .remove('_')
        .remove('-')
        .replace("colour", "color")
        .replace("centre", "center");
}

/// The object's fields that have this key, or else this label, with or without its group's in front. Failing
/// those, the field whose key is these words in another spelling.
std::vector<TableColumn> fieldsCalled(std::string_view words, ObjectId id, const Scene& scene) {
    const SceneObject* object = scene.find(id);
    const std::string name(object != nullptr ? std::string_view(object->name) : Scene::worldName);
    if (const Result<const ParamSpec*> spec = scene.spec(id, words)) {
        return {{ColumnRole::Field, id, name, *spec}};
    }
    const QString wanted = spellingKeyOf(words);
    std::vector<TableColumn> byLabel;
    std::vector<TableColumn> byKey;
    for (const ParamSpec& spec : object != nullptr ? object->type->specs : worldSpecs()) {
        if (wanted == spellingKeyOf(spec.label.english) ||
            wanted == spellingKeyOf(fmt::format("{} {}", spec.group.english, spec.label.english))) {
            byLabel.push_back({ColumnRole::Field, id, name, &spec});
        } else if (wanted == spellingKeyOf(spec.key)) {
            byKey.push_back({ColumnRole::Field, id, name, &spec});
        }
    }
    return byLabel.empty() ? byKey : byLabel;
}

Result<TableColumn> theOnly(std::span<const TableColumn> fields, std::string_view heading) {
    if (fields.size() == 1) {
        return fields.front();
    }
    return fail("the heading \"{0}\" could mean {1}.{2} or {3}.{4}", excerpt(heading), fields[0].objectName,
                fields[0].spec->key, fields[1].objectName, fields[1].spec->key);
}

/// `words` is the heading without its unit.
Result<TableColumn> fieldOf(std::string_view words, const Scene& scene, bool holdsText) {
    const std::size_t dot = words.rfind('.');
    if (dot != std::string_view::npos) {
        const std::string_view field = trimmed(words.substr(dot + 1));
        return scene.idOf(words.substr(0, dot)).and_then([&](ObjectId id) {
            const std::vector<TableColumn> fields = fieldsCalled(field, id, scene);
            return fields.empty() ? Failure(scene.spec(id, field).error()) : theOnly(fields, words);
        });
    }
    std::vector<TableColumn> fields = fieldsCalled(words, worldId, scene);
    for (const SceneObject& object : scene.objects()) {
        std::ranges::move(fieldsCalled(words, object.id, scene), std::back_inserter(fields));
    }
    if (!fields.empty()) {
        return theOnly(fields, words);
    }
    // A column of numbers is more likely a mistyped parameter, and skipping it would export the wrong assets.
    return holdsText ? Result<TableColumn>(TableColumn{ColumnRole::Remarks})
                     : fail("the heading \"{0}\" is not of the form Object.key; start it with # for a column of notes",
                            excerpt(words));
}

bool takesUnit(const TableColumn& column, const std::string& unit) {
    return column.isNumeric() && unit.find_first_of("+-") != 0 && parseQuantity("(1)" + unit, column.spec->unit);
}

/// With ASCII for the full-width brackets that a Chinese or Japanese keyboard puts round a unit.
std::string withPlainBrackets(const std::string& heading) {
    static const QRegularExpression unit("（([^（）]*)）$");
    return QString::fromStdString(heading).replace(unit, "(\\1)").toStdString();
}

Result<TableColumn> columnOf(std::string_view heading, const Scene& scene, bool holdsText) {
    if (heading.empty() || sameWord(heading, "name")) {
        return TableColumn{heading.empty() ? ColumnRole::Unheaded : ColumnRole::Name};
    }
    if (heading.starts_with('\'') && asTextCell(std::string(heading.substr(1))) == heading) {
        heading.remove_prefix(1);
    }
    const std::size_t bracket = heading.ends_with(')') || heading.ends_with(']')
                                    ? heading.find_first_of("([", heading.rfind('.') + 1)
                                    : std::string_view::npos;
    Result<TableColumn> column = fieldOf(trimmed(heading.substr(0, bracket)), scene, holdsText);
    if (heading.starts_with('#') && !scene.idOf(heading.substr(0, heading.rfind('.')))) {
        return TableColumn{ColumnRole::Note};
    }
    if (column && column->role == ColumnRole::Field && bracket != std::string_view::npos) {
        column->unit = trimmed(heading.substr(bracket + 1, heading.size() - bracket - 2));
        if (!takesUnit(*column, column->unit)) {
            return fail("the unit in the heading \"{0}\" does not suit that parameter", excerpt(heading));
        }
    }
    return column;
}

bool holdsText(std::span<const CsvRow> rows, std::size_t column) {
    const auto count = [&](auto isCounted) {
        return std::ranges::count_if(rows, [&](const CsvRow& row) {
            return column < row.cells.size() && !row.cells[column].empty() && isCounted(row.cells[column]);
        });
    };
    const auto isValue = [](const std::string& cell) {
        return parseQuantity(cell, Unit::Metres) || parseQuantity(cell, Unit::None) || cell.starts_with('#');
    };
    return count(isValue) == 0 || count(std::not_fn(isValue)) > count(isValue);
}

} // namespace

Result<std::vector<TableColumn>> columnsOf(std::span<const CsvRow> rows, const Scene& scene) {
    std::vector<TableColumn> columns;
    std::set<std::pair<ObjectId, const ParamSpec*>> seen;
    return tryEach(rows.front().cells,
                   [&](const std::string& heading) {
                       const bool isBare = heading.find('.') == std::string::npos;
                       return columnOf(withPlainBrackets(heading), scene,
                                       isBare && holdsText(rows.subspan(1, std::min<std::size_t>(rows.size() - 1, 200)),
                                                           columns.size()))
                           .and_then([&](const TableColumn& column) {
                               const bool counts = column.role == ColumnRole::Name || column.role == ColumnRole::Field;
                               columns.push_back(column);
                               return !counts || seen.emplace(column.object, column.spec).second
                                          ? Result<>()
                                          : fail("the column \"{0}\" is given twice", excerpt(heading));
                           });
                   })
        .map([&] { return std::move(columns); });
}

bool takeUnitsFrom(const CsvRow& row, std::vector<TableColumn>& columns) {
    std::vector<TableColumn> withUnits = columns;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        std::string unit = withPlainBrackets(row.cells[index]);
        std::erase_if(unit,
                      [](char letter) { return std::string_view("()[]").find(letter) != std::string_view::npos; });
        if (unit.empty() || unit == "-") {
            continue;
        }
        if (index >= columns.size() || !takesUnit(columns[index], unit) ||
            !(columns[index].unit.empty() || sameWord(columns[index].unit, unit))) {
            return false;
        }
        withUnits[index].unit = unit;
    }
    columns = std::move(withUnits);
    return true;
}

} // namespace hoophole
