#pragma once

#include "cli/commands.h"
#include "core/document/scene.h"

#include <QStringList>

namespace hoophole::cli {

// What the commands share: the scene that they were given, and what they say beside their results.

/// With each --set carried out.
Result<Scene> readScene(const Arguments& arguments);
/// It prints the warnings, and fails if one of the outputs is the scene's own file or one that it uses.
Result<Stage> stageOf(const Scene& scene, const Arguments& arguments, const QStringList& outputs = {});
Result<Stage> readStage(const Arguments& arguments, const QStringList& outputs = {});

/// Before a report is written: keeps a copy of a file of that name that Hoophole did not write, and says so.
Result<> keepUsersFile(const QString& output);

/// On standard error, as are these two.
void complain(const Error& error);
void warn(const std::vector<Error>& warnings);
/// A line every other second, so that short work says nothing.
Progress progressOnStandardError();

std::vector<std::string> toStdStrings(const QStringList& texts);
Report reportWritten(const Arguments& arguments, const QStringList& paths);

} // namespace hoophole::cli
