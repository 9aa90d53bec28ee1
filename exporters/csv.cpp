#include "exporters/csv.h"

#include "core/params/spelling.h"

#include <csv.h>

#include <algorithm>
#include <memory>

namespace hoophole {
namespace {

/// Takes libcsv's cells and ends of lines.
struct Collector {
    std::vector<CsvRow> rows;
    CsvRow row{.number = 1};
    std::size_t column = 0;
    bool afterReturn = false;
    Result<> verdict;

    void takeCell(std::string_view cell) {
        afterReturn = false;
        if (++column > mostCsvColumns && !cell.empty() && verdict) {
            verdict = fail("has more than {0} columns", mostCsvColumns);
        }
        if (verdict && !cell.empty()) {
            row.cells.resize(column);
            row.cells.back() = cell;
        }
    }

    void endLine(int letter) {
        if (std::exchange(afterReturn, letter == CSV_CR) && letter == CSV_LF) {
            return;
        }
        if (!row.cells.empty() && rows.size() == mostCsvRows) {
            verdict = fail("has more than {0} rows", mostCsvRows);
        } else if (!row.cells.empty()) {
            rows.push_back(row);
        }
        row = {.number = row.number + 1};
        column = 0;
    }
};

std::string quoted(const std::string& cell) {
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) {
        return cell;
    }
    std::string text(csv_write(nullptr, 0, cell.data(), cell.size()), ' ');
    csv_write(text.data(), text.size(), cell.data(), cell.size());
    return text;
}

} // namespace

Result<std::vector<CsvRow>> parseCsv(std::string_view utf8, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> cleanUp(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, utf8.size() + 1); // Its buffer would otherwise grow 128 bytes at a time.
    const auto onCell = [](void* cell, std::size_t size, void* collector) {
        static_cast<Collector*>(collector)->takeCell(trimmed({static_cast<const char*>(cell), size}));
    };
    const auto onLine = [](int letter, void* collector) { static_cast<Collector*>(collector)->endLine(letter); };
    Collector collector;
    const bool parsed = csv_parse(&parser, utf8.data(), utf8.size(), onCell, onLine, &collector) == utf8.size();
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI); // Only now, since a quote inside a cell may mean inches.
    if (!parsed || csv_fini(&parser, onCell, onLine, &collector) != 0) {
        return fail("has a quote in row {0} that is never closed", collector.row.number);
    }
    return collector.verdict.map([&] { return std::move(collector.rows); });
}

std::string formatCsv(std::span<const CsvCells> rows) {
    std::string text;
    for (const CsvCells& row : rows) {
        for (const std::string& cell : row) {
            text += (&cell == row.data() ? "" : ",") + quoted(cell);
        }
        text += "\r\n";
    }
    const bool isAscii =
        std::ranges::all_of(text, [](char letter) { return static_cast<unsigned char>(letter) < 128; });
    return isAscii ? text : "\xEF\xBB\xBF" + text;
}

std::string asTextCell(const std::string& text) {
    return trimmed(text).find_first_of("=+-@") == 0 ? '\'' + text : text;
}

} // namespace hoophole
