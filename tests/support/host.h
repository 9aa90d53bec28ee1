#pragma once

#include "tests/support/programs.h"

// The tests of a Windows build run under Wine, and use the tools of the Linux system round it.
namespace hoophole::test {

/// Runs a Linux program from PATH to its end.
Finished runOnLinux(const QString& program, const QStringList& arguments);

/// The name by which a Linux program knows this file.
QString linuxPathOf(const QString& path);

/// The words with which a Linux program starts this build's `hoophole` or `hoophole-cli`.
QStringList linuxCommandFor(const QString& program);

/// Gives the command to `env`, and ends it soon after its standard error has this word. The status is 0 if it was still
/// running then, as a program is that shows a dialog.
Finished runUntilItWaits(const QStringList& command, const QString& word);

} // namespace hoophole::test
