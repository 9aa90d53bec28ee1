#pragma once

#include "core/params/spec.h"
#include "files/json_text.h"

namespace hoophole {

Json toJson(const Vec3& vector);
Json toJson(const ParamValue& value);
/// An object with every row, in the table's order.
Json toJson(const ParamSpecs& specs, const ParamValues& values);

/// The checked value. It also takes text as `ParamSpec::parse` does, `{x, y, z}` and `{r, g, b, a}`.
Result<ParamValue> valueFromJson(const ParamSpec& spec, const Json& json);

/// What `hoophole-cli describe --json` says of each row, by key.
Json describe(const ParamSpecs& specs);

/// The start of a value's JSON text, to quote in a message.
std::string quoteJson(const Json& json);

} // namespace hoophole
