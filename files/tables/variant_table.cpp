#include "files/tables/variant_table.h"

#include "core/params/spelling.h"
#include "files/file_io.h"
#include "files/scene/scene_file.h"
#include "files/scene/scene_paths.h"
#include "files/tables/csv.h"
#include "files/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <set>

HOOPHOLE_TEXT_CONTEXT(Variants)

namespace hoophole {
namespace {

struct Table {
    std::vector<CsvRow> rows; ///< The headings first.
    char separator = ',';
};

struct Column {
    enum class Role : std::uint8_t { Unheaded, Name, Note, Field };

    Role role = Role::Unheaded;
    ObjectId object = worldId;
    std::string objectName;
    const ParamSpec* spec = nullptr;
    std::string unit; ///< Of its bare numbers, if its heading gives one.
};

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
        rows->erase(rows->begin(), std::ranges::find_if(*rows, isHeadings));
        if (!rows->empty() && (!best || rows->front().cells.size() > best->rows.front().cells.size())) {
            best = {std::move(*rows), separator};
        }
    }
    if (best) {
        return std::move(*best);
    }
    return trouble ? Failure(*trouble) : fail("has no row of headings, such as: name, Hoop.rimRadius, world.gravity");
}

bool isNumeric(const ParamSpec& spec) {
    return spec.kind() == ParamKind::Number || spec.kind() == ParamKind::Integer;
}

Result<Column> columnFor(std::string_view heading, const Scene& scene) {
    if (heading.empty() || sameWord(heading, "name")) {
        return Column{heading.empty() ? Column::Role::Unheaded : Column::Role::Name};
    }
    if (heading.starts_with('\'') && asTextCell(std::string(heading.substr(1))) == heading) {
        heading.remove_prefix(1);
    }
    const std::size_t dot = heading.rfind('.');
    const std::string_view field = heading.substr(dot + 1);
    const Result<ObjectId> object =
        dot != std::string_view::npos
            ? scene.idOf(heading.substr(0, dot))
            : fail("the heading \"{0}\" is not of the form Object.key; start it with # for a column of notes",
                   excerpt(heading));
    if (!object) {
        return heading.starts_with('#') ? Result<Column>(Column{Column::Role::Note}) : Failure(object.error());
    }
    const std::size_t bracket =
        field.ends_with(')') || field.ends_with(']') ? field.find_first_of("([") : std::string_view::npos;
    return scene.spec(*object, trimmed(field.substr(0, bracket)))
        .and_then([&](const ParamSpec* spec) -> Result<Column> {
            Column column{Column::Role::Field, *object, std::string(heading.substr(0, dot)), spec};
            if (bracket != std::string_view::npos) {
                column.unit = trimmed(field.substr(bracket + 1, field.size() - bracket - 2));
                if (!isNumeric(*spec) || !parseQuantity("(1)" + column.unit, spec->unit)) {
                    return fail("the unit in the heading \"{0}\" does not suit that parameter", excerpt(heading));
                }
            }
            return column;
        });
}

Result<std::vector<Column>> columnsFor(const CsvCells& headings, const Scene& scene) {
    std::vector<Column> columns;
    std::set<std::pair<ObjectId, const ParamSpec*>> seen;
    return tryEach(headings,
                   [&](const std::string& heading) {
                       return columnFor(heading, scene).and_then([&](const Column& column) {
                           const bool counts = column.role == Column::Role::Name || column.role == Column::Role::Field;
                           columns.push_back(column);
                           return !counts || seen.emplace(column.object, column.spec).second
                                      ? Result<>()
                                      : fail("the column \"{0}\" is given twice", excerpt(heading));
                       });
                   })
        .map([&] { return std::move(columns); });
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
                const ParamSpec* spec = m_columns[index].spec;
                if (spec != nullptr && isNumeric(*spec)) {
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
            if (cell.empty() || m_columns[index].role == Column::Role::Note) {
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
        if (isNumeric(spec)) {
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
        return columnsFor(table.rows.front().cells, scene)
            .and_then([&](std::vector<Column> columns) -> Result<std::vector<Variant>> {
                if (table.rows.size() == 1) {
                    return fail("has no rows under its headings");
                }
                const RowReader reader(table, std::move(columns), folder);
                std::vector<Variant> variants;
                std::transform(table.rows.begin() + 1, table.rows.end(), std::back_inserter(variants),
                               [&](const CsvRow& row) { return reader.read(row); });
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
