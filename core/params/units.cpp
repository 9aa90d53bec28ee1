#include "core/params/units.h"

#include "core/params/functions.h"
#include "core/params/spelling.h"
#include "core/sim/math/math.h"

#include <muParser.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <optional>

HOOPHOLE_TEXT_CONTEXT(Parameters)

namespace hoophole {
namespace {

struct Suffix {
    Unit unit;
    const char* symbol;
    double numerator = 1; // A ratio of whole numbers, so that 9in is the double nearest to 0.2286.
    double denominator = 1;
};

// The first row of each unit is its own symbol.
constexpr auto suffixes = std::to_array<Suffix>({
    {Unit::Metres, "m"},
    {Unit::Metres, "cm", 1, 100},
    {Unit::Metres, "mm", 1, 1000},
    {Unit::Metres, "km", 1000},
    {Unit::Metres, "in", 254, 10000},
    {Unit::Metres, "\"", 254, 10000},
    {Unit::Metres, "ft", 3048, 10000},
    {Unit::Metres, "'", 3048, 10000},
    {Unit::Kilograms, "kg"},
    {Unit::Kilograms, "g", 1, 1000},
    {Unit::Kilograms, "lb", 45359237, 1e8},
    {Unit::Kilograms, "oz", 45359237, 16e8},
    {Unit::Seconds, "s"},
    {Unit::Seconds, "ms", 1, 1000},
    {Unit::Degrees, "°"},
    {Unit::Degrees, "deg"},
    {Unit::Degrees, "rad", 180, pi},
    {Unit::MetresPerSecond, "m/s"},
    {Unit::MetresPerSecond, "km/h", 10, 36},
    {Unit::MetresPerSecond, "ft/s", 3048, 10000},
    {Unit::MetresPerSecond, "mph", 44704, 100000},
    {Unit::MetresPerSecondSquared, "m/s²"},
    {Unit::MetresPerSecondSquared, "m/s2"},
    {Unit::TurnsPerSecond, "rev/s"},
    {Unit::TurnsPerSecond, "rpm", 1, 60},
    {Unit::Hertz, "Hz"},
    {Unit::NewtonsPerMetre, "N/m"},
    {Unit::KilogramsPerCubicMetre, "kg/m³"},
    {Unit::KilogramsPerCubicMetre, "kg/m3"},
    {Unit::JoulesPerKilogram, "J/kg"},
    {Unit::SquareMetresPerKilogram, "m²/kg"},
    {Unit::SquareMetresPerKilogram, "m2/kg"},
    {Unit::KilogramSquareMetres, "kg·m²"},
    {Unit::KilogramSquareMetres, "kgm2"},
    {Unit::Pixels, "px"},
    {Unit::None, ""},
    {Unit::None, "%", 1, 100},
});

constexpr std::size_t longestExpression = 200;

/// The longest symbol of this kind of unit that `text` starts with.
const Suffix* suffixAt(std::string_view text, Unit unit) {
    const Suffix* found = nullptr;
    std::size_t longest = 0;
    for (const Suffix& suffix : suffixes) {
        const std::string_view symbol = suffix.symbol;
        if (suffix.unit == unit && symbol.size() > longest && sameWord(text.substr(0, symbol.size()), symbol)) {
            found = &suffix;
            longest = symbol.size();
        }
    }
    return found;
}

bool isDigit(char character) {
    return std::isdigit(static_cast<unsigned char>(character)) != 0;
}

/// "1,500" is 1.5 in one country and 1500 in another.
bool mayMarkThousands(std::string_view text, char mark) {
    for (std::size_t comma = text.find(mark); comma != std::string_view::npos; comma = text.find(mark, comma + 1)) {
        std::size_t first = comma;
        while (first > 0 && isDigit(text[first - 1])) {
            --first;
        }
        const std::string_view after = text.substr(comma + 1);
        if (std::ranges::find_if_not(after, isDigit) - after.begin() == 3 && first < comma && comma - first <= 3 &&
            text[first] != '0') {
            return true;
        }
    }
    return false;
}

/// With ASCII for the spaces and the minus that spreadsheets and word processors type.
std::string withPlainSigns(std::string_view text) {
    std::string plain(text);
    for (const auto& [fancy, ascii] :
         {std::pair<std::string_view, char>("\u00A0", ' '), {"\u202F", ' '}, {"\u2009", ' '}, {"\u2212", '-'}}) {
        for (std::size_t at = plain.find(fancy); at != std::string::npos; at = plain.find(fancy, at)) {
            plain.replace(at, fancy.size(), 1, ascii);
        }
    }
    return plain;
}

/// Without the spaces that group thousands, as in "1 200 000,5". The space of a mixed fraction, "1 127/128", stays.
std::string withoutGroupingSpaces(std::string text) {
    const auto at = [&](std::size_t index) { return index < text.size() ? text[index] : '\0'; };
    const auto endOfDigits = [&](std::size_t from) {
        return std::min(text.find_first_not_of("0123456789", from), text.size());
    };
    for (std::size_t start = 0; start < text.size(); ++start) {
        std::size_t end = endOfDigits(start);
        const bool isFraction = start > 0 && (text[start - 1] == '.' || text[start - 1] == ',');
        const bool mayLead = end > start && end - start <= 3 && text[start] != '0' && !isFraction;
        while (mayLead && at(end) == ' ' && endOfDigits(end + 1) == end + 4 && at(end + 4) != '/') {
            text.erase(end, 1);
            end += 3;
        }
        start = end;
    }
    return text;
}

/// Where the last number of `plain` starts, be it a fraction or in brackets.
std::size_t startOfLastNumber(const std::string& plain) {
    std::size_t start = plain.size();
    for (int depth = 0; start > 0; --start) {
        const char letter = plain[start - 1];
        if (depth == 0 && std::string_view("+-*^(;").find(letter) != std::string_view::npos) {
            break;
        }
        depth += (letter == ')' ? 1 : 0) - (letter == '(' ? 1 : 0);
    }
    return start;
}

bool startsWithMeasure(std::string_view text, Unit unit) {
    const std::size_t end = text.find_first_not_of("0123456789.,/ ");
    return isDigit(text.front()) && end != std::string_view::npos && suffixAt(text.substr(end), unit) != nullptr;
}

/// Turns decimal commas into points, and what parts a function's arguments into semicolons. Those are parted by commas,
/// unless the text has semicolons already. Empty if such a comma could mark decimals too.
std::optional<std::string> withDecimalPoints(std::string text, Comma comma) {
    constexpr std::array<std::string_view, 5> ofSeveral{"min", "max", "sum", "avg", "atan2"};
    const bool hasSemicolons = text.find(';') != std::string::npos;
    std::vector<bool> takesSeveral{false};
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '(') {
            takesSeveral.push_back(std::ranges::any_of(ofSeveral, [&](std::string_view name) {
                return std::string_view(text).substr(0, at).ends_with(name);
            }));
        } else if (text[at] == ')' && takesSeveral.size() > 1) {
            takesSeveral.pop_back();
        } else if (text[at] == ',') {
            const bool parts = takesSeveral.back() && !hasSemicolons;
            if (parts && comma == Comma::Decimal && isDigit(text[at + 1])) {
                return std::nullopt;
            }
            text[at] = parts ? ';' : '.';
        }
    }
    return text;
}

/// As `sin(pi/6)` does.
bool meansRadians(std::string_view text) {
    const auto has = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
    return has("pi") && (has("sin") || has("cos") || has("tan"));
}

/// Turns each unit into a factor, and 5ft 9in into a sum in brackets.
std::string plainArithmetic(std::string_view text, Unit unit) {
    std::string plain;
    bool afterUnit = false;
    bool inSum = false;
    std::size_t measure = 0; // Where the last number with a unit starts.
    while (!text.empty()) {
        const std::size_t last = plain.find_last_not_of(' ');
        const bool afterNumber = last != std::string::npos && (isDigit(plain[last]) || plain[last] == ')');
        if (const Suffix* suffix = afterNumber && !afterUnit ? suffixAt(text, unit) : nullptr) {
            measure = inSum ? measure : startOfLastNumber(plain);
            plain += fmt::format("*{}/{}{} ", suffix->numerator, suffix->denominator, inSum ? ")" : "");
            text.remove_prefix(std::string_view(suffix->symbol).size());
            afterUnit = true;
            inSum = false;
            continue;
        }
        if (afterUnit && startsWithMeasure(text, unit)) {
            plain.insert(measure, "(") += '+';
            inSum = true;
        }
        afterUnit = afterUnit && text.front() == ' ';
        plain += text.front();
        text.remove_prefix(1);
    }
    return plain;
}

} // namespace

const char* symbolOf(Unit unit) {
    return std::ranges::find(suffixes, unit, &Suffix::unit)->symbol;
}

Result<double> parseQuantity(std::string_view text, Unit unit, Comma comma) {
    if (comma == Comma::Decimal && mayMarkThousands(text, '.')) {
        return fail("the point in \"{0}\" could mark decimals or thousands; use a decimal comma, or leave it out",
                    excerpt(text));
    }
    if (comma == Comma::Unknown && mayMarkThousands(text, ',')) {
        return fail("the comma in \"{0}\" could mark decimals or thousands; use a point, or leave it out",
                    excerpt(text));
    }
    const auto notANumber = [&] {
        return unit == Unit::None
                   ? fail("\"{0}\" is not a number", excerpt(text))
                   : fail("\"{0}\" is not a number in {1}, or in a unit of that kind", excerpt(text), symbolOf(unit));
    };
    if (text.size() > longestExpression) {
        return notANumber();
    }
#ifdef __cpp_lib_to_chars // Apple's library lacks it.
    double plain = 0; // Most text is just a number, and making a parser takes a hundred times as long as reading one.
    if (const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
        error == std::errc() && end == text.data() + text.size() && std::isfinite(plain)) {
        return plain;
    }
#endif
    const std::optional<std::string> pointed = withDecimalPoints(withoutGroupingSpaces(withPlainSigns(text)), comma);
    if (!pointed) {
        return fail("a comma in \"{0}\" could mark decimals or part the arguments; part them with a semicolon",
                    excerpt(text));
    }
    if (meansRadians(text)) {
        return fail("\"{0}\" seems to be in radians, and angles are in degrees, as in sin(30)", excerpt(text));
    }
    try {
        mu::Parser parser;
        parser.SetArgSep(';');
        defineArithmetic(parser);
        parser.EnableOptimizer(false); // It would fold the factors in another order, and round differently.
        parser.DefineConst("pi", pi);
        parser.SetExpr(plainArithmetic(*pointed, unit));
        if (const double value = parser.Eval(); std::isfinite(value) && parser.GetNumResults() == 1) {
            return value;
        }
        return notANumber();
    } catch (const mu::ParserError&) {
        return notANumber();
    }
}

} // namespace hoophole
