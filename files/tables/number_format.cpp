#include "files/tables/number_format.h"

#include "core/params/spelling.h"

#include <QRegularExpression>

#include <set>

HOOPHOLE_TEXT_CONTEXT(Variants)

namespace hoophole {
namespace {

/// With ASCII for the full-width digits and signs of a Chinese or Japanese keyboard.
QString withNarrowSigns(const std::string& cell) {
    QString text = QString::fromStdString(cell);
    for (QChar& letter : text) {
        letter = letter.decompositionTag() == QChar::Wide ? letter.decomposition().at(0) : letter;
    }
    return text;
}

bool looksLikeThousands(const QString& text) {
    static const QRegularExpression pattern(R"(^[-+]?[1-9]\d{0,2}\.\d{3}(?!\d))");
    return text.contains(pattern);
}

/// Whether this is one number, perhaps with a unit, in which the mark stands only between groups of three digits.
bool mayBeGroupedBy(char mark, const QString& text) {
    static const QRegularExpression byCommas(R"(^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?[^.,\d]*$)");
    static const QRegularExpression byPoints(R"(^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?[^.,\d]*$)");
    return text.contains(mark == ',' ? byCommas : byPoints);
}

} // namespace

NumberFormat::NumberFormat(std::span<const std::string> cells, char separator) : m_commasAreDecimal(separator == ';') {
    bool hasCommas = false;
    bool hasPoints = false;
    std::set<char> provenMarks;
    for (const std::string& cell : cells) {
        const QString text = withNarrowSigns(cell);
        hasCommas = hasCommas || text.contains(',');
        hasPoints = hasPoints || (text.contains('.') && !looksLikeThousands(text));
        for (const char mark : {',', '.'}) { // A second mark leaves no doubt, as in 1,250.5 or 1.000.000.
            if (text.count(',') + text.count('.') > 1 && mayBeGroupedBy(mark, text)) {
                provenMarks.insert(mark);
            }
        }
    }
    if (provenMarks.size() == 1) {
        m_groupingMark = *provenMarks.begin();
    }
    m_pointsMayGroup = m_groupingMark != ',' && (hasCommas || (m_commasAreDecimal && !hasPoints));
}

Result<std::string> NumberFormat::asTyped(const std::string& cell) const {
    QString text = withNarrowSigns(cell);
    if (m_groupingMark && mayBeGroupedBy(*m_groupingMark, text)) {
        return text.remove(*m_groupingMark).replace(',', '.').toStdString();
    }
    if (m_pointsMayGroup && looksLikeThousands(text)) {
        return fail("the point in \"{0}\" could mark decimals or thousands; use a decimal comma, or leave it out",
                    excerpt(cell));
    }
    return (m_commasAreDecimal ? text.replace(',', '.') : text).toStdString();
}

} // namespace hoophole
