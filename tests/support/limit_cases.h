#pragma once

#include "tests/support/programs.h"

namespace hoophole::test {

/// A call of hoophole-cli that is just beyond one limit.
struct LimitCase {
    const char* name;
    QStringList arguments;
    const char* complaint; ///< Part of it.
};

/// It writes their files into the folder.
std::vector<LimitCase> writeLimitCases(const QString& folder);

/// Runs hoophole-cli with 1 GB of address space, unless a sanitizer needs more.
Finished cliInAGigabyte(const QStringList& arguments);

} // namespace hoophole::test
