#include "files/tables/variant_table.h"

#include "core/params/spelling.h"
#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_paths.h"
#include "files/tables/csv.h"
#include "files/tables/number_format.h"
#include "files/tables/table_columns.h"
#include "files/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

HOOPHOLE_TEXT_CONTEXT(Variants)

namespace hoophole {
namespace {

struct Table {
    std::vector<CsvRow> rows; ///< The headings first.
    char separator = ',';
};

using Column = TableColumn;

bool isNameHeading(const std::string& cell) {
    return sameWord(cell, "name");
}

bool isHeadings(const CsvRow& row) {
    const auto namesAField = [](const std::string& cell) {
        return cell.find('.') != std::string::npos || cell.starts_with('#');
    };
    return std::ranges::any_of(row.cells, isNameHeading) &&
           (row.cells.size() == 1 || std::ranges::any_of(row.cells, namesAField));
}

/// With the separator that gives the most headings. Whatever stands above those is a title.
Result<Table> findTable(std::string_view text) {
    std::optional<Table> best;
    std::optional<Error> trouble;
    for (const char separator : {',', ';', '\t'}) {
        Result<std::vector<CsvRow>> rows = parseCsv(text, separator);
        if (!rows) {
            trouble = trouble.value_or(rows.error());
            continue;
        }
        auto headings = std::ranges::find_if(*rows, isHeadings);
        if (headings == rows->end()) { // They may all be labels.
            headings = std::ranges::find_if(
                *rows, [](const CsvRow& row) { return std::ranges::any_of(row.cells, isNameHeading); });
        }
        rows->erase(rows->begin(), headings);
        if (!rows->empty() && (!best || rows->front().cells.size() > best->rows.front().cells.size())) {
            best = {std::move(*rows), separator};
        }
    }
    if (best) {
        return std::move(*best);
    }
    return trouble ? Failure(*trouble) : fail("has no row of headings, such as: name, Hoop.rimRadius, world.gravity");
}

bool matches(const std::string& cell, const QRegularExpression& pattern) {
    return QString::fromStdString(cell).contains(pattern);
}

/// A Markdown code fence ends the table, as in text copied from a chat or a wiki.
void cutAtFence(std::vector<CsvRow>& rows, std::vector<Error>& warnings) {
    static const QRegularExpression pattern(R"(^(`{3,}|~{3,})\w*$)");
    const auto fence = std::ranges::find_if(
        rows, [](const CsvRow& row) { return row.cells.size() == 1 && matches(row.cells.front(), pattern); });
    if (fence != rows.end()) {
        warnings.push_back({.cause = fence + 1 == rows.end()
                                         ? say("row {0} is a Markdown fence, and is skipped", fence->number)
                                         : say("row {0} is a Markdown fence, and is skipped with all that follows it",
                                               fence->number)});
        rows.erase(fence, rows.end());
    }
}

std::string nameIn(const CsvRow& row, std::span<const Column> columns) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(columns, Column::Role::Name, &Column::role) - columns.begin());
    return index < row.cells.size() ? row.cells[index] : "";
}

/// Takes out the rows that a spreadsheet names as the total or the average of those above. "Average" is also a likely
/// name for a variant, so it counts only where no variant follows it.
void dropSummaries(std::vector<CsvRow>& rows, std::span<const Column> columns, std::vector<Error>& warnings) {
    static const QRegularExpression total(R"(^((grand |sub-? ?)?totals?|sum|summe|gesamt|合计|总计)\W*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression average(R"(^(average|mean|mittelwert|promedio|平均值?)\W*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto firstWarning = std::ssize(warnings);
    for (auto index = std::ssize(rows) - 1; index > 1; --index) { // The first row has nothing above it to sum up.
        const auto row = rows.begin() + index;
        const std::string name = nameIn(*row, columns);
        if (matches(name, total) || (row + 1 == rows.end() && matches(name, average))) {
            warnings.insert(warnings.begin() + firstWarning,
                            {.cause = say("row {0}, \"{1}\", seems to sum up the others, and is skipped; rename it if "
                                          "it is a variant",
                                          row->number, name)});
            rows.erase(row);
        }
    }
}

NumberFormat numberFormatOf(const Table& table, std::span<const Column> columns) {
    CsvCells numbers;
    for (const CsvRow& row : std::span(table.rows).subspan(1)) {
        for (std::size_t index = 0; index < std::min(row.cells.size(), columns.size()); ++index) {
            if (columns[index].isNumeric()) {
                numbers.push_back(row.cells[index]);
            }
        }
    }
    return {numbers, table.separator};
}

class RowReader {
public:
    RowReader(const Table& table, std::vector<Column> columns, const QString& folder)
        : m_columns(std::move(columns)), m_numbers(numberFormatOf(table, m_columns)), m_folder(folder) {}

    [[nodiscard]] Variant read(const CsvRow& row) const {
        const std::string name = nameIn(row, m_columns);
        return {row.number, name, checkName(name).and_then([&] { return settingsIn(row.cells); })};
    }

private:
    [[nodiscard]] Result<std::vector<Variant::Setting>> settingsIn(const CsvCells& cells) const {
        // This comes first, since a stray separator also spoils the cell before it.
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (!cells[index].empty() &&
                (index >= m_columns.size() || m_columns[index].role == Column::Role::Unheaded)) {
                return fail(
                    "has \"{0}\" in column {1}, which has no heading; a cell with a separator in it needs quotes",
                    excerpt(cells[index]), index + 1);
            }
        }
        std::vector<Variant::Setting> settings;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::string& cell = cells[index];
            if (cell.empty() || m_columns[index].role == Column::Role::Note ||
                m_columns[index].role == Column::Role::Remarks) {
                continue;
            }
            if (cell.find("\uFFFD") != std::string::npos) {
                return fail("is not in UTF-8; save the table as CSV UTF-8");
            }
            if (const Column& column = m_columns[index]; column.role == Column::Role::Field) {
                const Result<ParamValue> value = valueIn(cell, column);
                if (!value) {
                    return inObject(atKey(value.error(), column.spec->key).value(), column.objectName);
                }
                settings.push_back({column.object, column.spec->key, *value});
            }
        }
        return settings;
    }

    [[nodiscard]] Result<ParamValue> valueIn(const std::string& cell, const Column& column) const {
        const ParamSpec& spec = *column.spec;
        if (spec.kind() == ParamKind::File) {
            return spec.checked(FilePath{resolvedPath(cell, m_folder)});
        }
        if (spec.kind() == ParamKind::Models) {
            return spec.parse(cell).map([&](ParamValue models) {
                for (FilePath* path : filesIn(models)) {
                    path->text = resolvedPath(path->text, m_folder);
                }
                return models;
            });
        }
        if (!column.isNumeric()) {
            return spec.parse(cell);
        }
        return m_numbers.asTyped(cell).and_then([&](const std::string& number) {
            const bool isBare = !column.unit.empty() && !number.ends_with('%') && parseQuantity(number, Unit::None);
            return spec.parse(isBare ? '(' + number + ')' + column.unit : number);
        });
    }

    std::vector<Column> m_columns;
    NumberFormat m_numbers;
    QString m_folder;
};

} // namespace

Result<> Variant::applyTo(Scene& scene) const {
    return settings.and_then([&](const std::vector<Setting>& all) {
        return tryEach(all,
                       [&](const Setting& setting) { return scene.set(setting.object, setting.key, setting.value); });
    });
}

Result<VariantTable> parseVariants(const std::string& bytes, const Scene& scene, const QString& folder) {
    const std::string text = decodeText(bytes).utf8;
    if (text.find('\0') != std::string::npos) {
        return fail("is not text; save the table as CSV UTF-8");
    }
    Result<Table> table = findTable(text);
    if (!table) {
        return Failure(table.error());
    }
    VariantTable read;
    cutAtFence(table->rows, read.warnings);
    return columnsOf(table->rows, scene).and_then([&](std::vector<Column> columns) -> Result<VariantTable> {
        if (table->rows.size() > 1 && takeUnitsFrom(table->rows[1], columns)) {
            table->rows.erase(table->rows.begin() + 1);
        }
        if (table->rows.size() == 1) {
            return fail("has no rows under its headings");
        }
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (columns[index].role == Column::Role::Remarks) {
                read.warnings.push_back({.cause = say("the column \"{0}\" names no parameter, and is skipped",
                                                      excerpt(table->rows.front().cells[index]))});
            }
        }
        dropSummaries(table->rows, columns, read.warnings);
        const RowReader reader(*table, columns, folder);
        std::transform(table->rows.begin() + 1, table->rows.end(), std::back_inserter(read.variants),
                       [&](const CsvRow& row) { return reader.read(row); });
        return std::move(read);
    });
}

Result<VariantTable> loadVariants(const QString& path, const Scene& scene) {
    return readFile(path, largestTableMegabytes)
        .and_then([&](const std::string& bytes) { return parseVariants(bytes, scene, QFileInfo(path).absolutePath()); })
        .map_error([&](const Error& error) { return inFile(error, path.toStdString()).value(); });
}

std::string templateTable(const Scene& scene, std::span<const ObjectId> objects) {
    std::array<CsvCells, 2> rows{CsvCells{"name"}, CsvCells{"first"}};
    for (const ObjectId id : objects) {
        const SceneObject* object = scene.find(id);
        for (const ParamSpec& spec : object != nullptr ? object->type->specs : worldSpecs()) {
            rows[0].push_back(asTextCell(
                fmt::format("{}.{}", object != nullptr ? std::string_view(object->name) : Scene::worldName, spec.key)));
            rows[1].push_back(toText(scene.value(id, spec)));
        }
    }
    return formatCsv(rows);
}

} // namespace hoophole
