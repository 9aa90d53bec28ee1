#pragma once

#include "core/prefab/assets.h"

#include <QByteArray>

// What the program that reads a model sends back to the one that asked.
namespace hoophole {

/// The reader's exit status when it could not use the file. Its output is then the cause, as text.
constexpr int readerRefused = 3;
/// Its status when it reached its limit on processor time. Its output is then that limit, in seconds.
constexpr int readerOutOfTime = 4;
/// Its status when it reached its limit on memory.
constexpr int readerOutOfMemory = 5;
/// Its status when another program keeps a file from being read. Its output is then the path of that file.
constexpr int readerFoundHeldFile = 6;
constexpr int readerGigabytes = 3;

QByteArray packModel(const ImportedModel& model);
/// Empty when the bytes are not whole.
std::optional<ImportedModel> unpackModel(const QByteArray& bytes);

} // namespace hoophole
