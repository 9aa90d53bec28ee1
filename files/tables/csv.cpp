#include "files/tables/csv.h"

#include "core/params/spelling.h"

#include <csv.h>

#include <algorithm>
#include <memory>

HOOPHOLE_TEXT_CONTEXT(Variants)

namespace hoophole {
namespace {

/// Takes libcsv's cells and ends of lines.
struct Collector {
    bool isStrict = true; ///< Otherwise no cell may span lines, since a stray quote would swallow whole rows.
    std::vector<CsvRow> rows;
    std::size_t column = 0;
    CsvRow row{.number = 1};
    bool afterReturn = false;
    Result<> verdict;

    void refuseQuote() {
        verdict = verdict ? fail("has a quote in row {0} that is never closed", row.number) : verdict;
    }

    void takeCell(std::string_view cell) {
        if (!isStrict && cell.find_first_of("\r\n") != std::string_view::npos) {
            refuseQuote();
        }
        cell = trimmed(cell);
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

/// Whether libcsv took all of the text.
bool collect(std::string_view text, char separator, Collector& collector) {
    csv_parser parser{};
    csv_init(&parser, collector.isStrict ? CSV_REPALL_NL | CSV_STRICT : CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> cleanUp(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, text.size() + 1); // Its buffer would otherwise grow 128 bytes at a time.
    const auto onCell = [](void* cell, std::size_t size, void* taker) {
        static_cast<Collector*>(taker)->takeCell({static_cast<const char*>(cell), size});
    };
    const auto onLine = [](int letter, void* taker) { static_cast<Collector*>(taker)->endLine(letter); };
    const bool parsed = csv_parse(&parser, text.data(), text.size(), onCell, onLine, &collector) == text.size();
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    return parsed && csv_fini(&parser, onCell, onLine, &collector) == 0;
}

} // namespace

Result<std::vector<CsvRow>> parseCsv(std::string_view utf8, char separator) {
    Collector collector;
    if (!collect(utf8, separator, collector)) { // It was typed by hand, where a quote in a cell may mean inches.
        collector = {.isStrict = false};
        if (!collect(utf8, separator, collector)) {
            collector.refuseQuote();
        }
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
