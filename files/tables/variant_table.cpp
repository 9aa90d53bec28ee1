#include "files/tables/variant_table.h"

#include "core/params/spelling.h"
#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_paths.h"
#include "files/tables/csv.h"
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

/// As a spreadsheet names the row that sums up the others.
bool isSummary(const std::string& name) {
    static const QRegularExpression pattern(
        R"(^((grand |sub-?)?totals?|sum|average|mean|summe|gesamt|promedio|合计|总计)\W*$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(name).contains(pattern);
}

bool looksLikeThousands(const std::string& cell) {
    static const QRegularExpression pattern(R"(^[-+]?[1-9]\d{0,2}\.\d{3}(?!\d))");
    return QString::fromStdString(cell).contains(pattern);
}

class RowReader {
public:
    RowReader(const Table& table, std::vector<Column> columns, const QString& folder)
        : m_columns(std::move(columns)), m_commasAreDecimal(table.separator == ';'), m_folder(folder) {
        bool hasCommas = false;
        bool hasPoints = false;
        for (const CsvRow& row : std::span(table.rows).subspan(1)) {
            for (std::size_t index = 0; index < std::min(row.cells.size(), m_columns.size()); ++index) {
                if (m_columns[index].isNumeric()) {
                    const std::string& cell = row.cells[index];
                    hasCommas = hasCommas || cell.find(',') != std::string::npos;
                    hasPoints = hasPoints || (cell.find('.') != std::string::npos && !looksLikeThousands(cell));
                }
            }
        }
        m_pointsMayGroup = hasCommas || (m_commasAreDecimal && !hasPoints);
    }

    [[nodiscard]] Variant read(const CsvRow& row) const {
        const auto nameColumn = static_cast<std::size_t>(
            std::ranges::find(m_columns, Column::Role::Name, &Column::role) - m_columns.begin());
        const std::string name = nameColumn < row.cells.size() ? row.cells[nameColumn] : "";
        Variant variant{row.number, name, checkName(name).and_then([&] { return settingsIn(row.cells); })};
        if (isSummary(name)) {
            variant.warnings.push_back({.cause = say("this row seems to sum up the others, and not to be a variant")});
        }
        return variant;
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

    [[nodiscard]] Result<ParamValue> valueIn(std::string cell, const Column& column) const {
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
        if (column.isNumeric()) {
            if (m_pointsMayGroup && looksLikeThousands(cell)) {
                return fail(
                    "the point in \"{0}\" could mark decimals or thousands; use a decimal comma, or leave it out",
                    excerpt(cell));
            }
            std::ranges::replace(cell, ',', m_commasAreDecimal ? '.' : ',');
            if (!column.unit.empty() && !cell.ends_with('%') && parseQuantity(cell, Unit::None)) {
                cell = '(' + cell + ')' + column.unit;
            }
        }
        return spec.parse(cell);
    }

    std::vector<Column> m_columns;
    bool m_commasAreDecimal; // Spreadsheets separate with semicolons where that is so.
    bool m_pointsMayGroup = false;
    QString m_folder;
};

} // namespace

Result<> Variant::applyTo(Scene& scene) const {
    return settings.and_then([&](const std::vector<Setting>& all) {
        return tryEach(all,
                       [&](const Setting& setting) { return scene.set(setting.object, setting.key, setting.value); });
    });
}

Result<std::vector<Variant>> parseVariants(const std::string& bytes, const Scene& scene, const QString& folder) {
    const std::string text = decodeText(bytes).utf8;
    if (text.find('\0') != std::string::npos) {
        return fail("is not text; save the table as CSV UTF-8");
    }
    return findTable(text).and_then([&](const Table& table) {
        return columnsOf(table.rows, scene)
            .and_then([&](const std::vector<Column>& columns) -> Result<std::vector<Variant>> {
                if (table.rows.size() == 1) {
                    return fail("has no rows under its headings");
                }
                const RowReader reader(table, columns, folder);
                std::vector<Variant> variants;
                std::transform(table.rows.begin() + 1, table.rows.end(), std::back_inserter(variants),
                               [&](const CsvRow& row) { return reader.read(row); });
                for (std::size_t index = 0; index < columns.size(); ++index) {
                    if (columns[index].role == Column::Role::Remarks) {
                        variants.front().warnings.push_back(
                            {.cause = say("the column \"{0}\" names no parameter, and is skipped",
                                          excerpt(table.rows.front().cells[index]))});
                    }
                }
                return variants;
            });
    });
}

Result<std::vector<Variant>> loadVariants(const QString& path, const Scene& scene) {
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
