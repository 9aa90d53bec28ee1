#pragma once

#include "tests/support/scene_files.h"

#include <QTest>

// QVERIFY for figures: a failure shows the figure.
#define CHECK_RANGE(value, least, most)                                                                                \
    do {                                                                                                               \
        if (!hoophole::test::checkRange((value), (least), (most), #value, __FILE__, __LINE__)) {                       \
            return;                                                                                                    \
        }                                                                                                              \
    } while (false)
#define CHECK_NEAR(value, expected, tolerance) CHECK_RANGE(value, (expected) - (tolerance), (expected) + (tolerance))
#define CHECK_AT_MOST(value, most) CHECK_RANGE(value, -hoophole::infinity, most)
#define CHECK_AT_LEAST(value, least) CHECK_RANGE(value, least, hoophole::infinity)
#define CHECK_MENTIONS(text, part)                                                                                     \
    do {                                                                                                               \
        const auto mentioning = std::string(text);                                                                     \
        QVERIFY2(QString::fromStdString(mentioning).contains(part), mentioning.c_str());                               \
    } while (false)

namespace hoophole::test {

inline bool checkRange(double value, double least, double most, const char* name, const char* file, int line) {
    const std::string found = fmt::format("it is {}, and should be from {} to {}", value, least, most);
    return QTest::qVerify(value >= least && value <= most, name, found.c_str(), file, line);
}

} // namespace hoophole::test
