#pragma once

#include "files/json_text.h"

#include <QStringList>

namespace hoophole::test {

struct Finished {
    int status = -1; ///< -1 after a crash.
    std::string out;
    std::string err;
};

/// Runs a program from PATH to its end, with no display.
Finished runProgram(const QString& program, const QStringList& arguments);

Finished cli(const QStringList& arguments);
/// What hoophole-cli prints with --json. It throws unless that succeeds.
Json jsonFrom(const QStringList& arguments);

/// What the Khronos validator holds against the file: empty when it has no error and no warning.
std::string validatorComplaints(const QString& path);

std::string bytesOf(const QString& path);

} // namespace hoophole::test
