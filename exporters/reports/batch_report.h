#pragma once

#include "exporters/variants/batch.h"
#include "files/json_text.h"

namespace hoophole {

Json batchJson(std::span<const BatchRow> rows, const BatchJob& job);
/// One line: how many rows were exported, and where they are listed.
std::string batchText(std::span<const BatchRow> rows, const BatchJob& job);

} // namespace hoophole
