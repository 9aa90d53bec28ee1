#pragma once

#include "core/error.h"

#include <span>

namespace hoophole {

using CsvCells = std::vector<std::string>;

struct CsvRow {
    int number = 0; ///< As a spreadsheet counts, from 1.
    CsvCells cells; ///< Trimmed, and up to the last that is not empty.
};

constexpr std::size_t mostCsvRows = 10'000;
constexpr std::size_t mostCsvColumns = 1'000;

/// The rows that are not blank. Lines may end in any way, and a cell in quotes may hold line breaks unless the text has
/// stray quotes.
Result<std::vector<CsvRow>> parseCsv(std::string_view utf8, char separator);

/// With commas and CRLF, and with a byte order mark if it is not all ASCII, so that spreadsheets read it as it is.
std::string formatCsv(std::span<const CsvCells> rows);

/// A user's text as a cell. An apostrophe goes before whatever a spreadsheet would run as a formula.
std::string asTextCell(const std::string& text);

} // namespace hoophole
