#pragma once

#include "core/error.h"
#include "core/image/color.h"
#include "core/params/model_list.h"
#include "core/params/units.h"
#include "core/sim/math/math.h"

#include <functional>
#include <optional>
#include <variant>

namespace hoophole {

enum class FileKind : std::uint8_t { Model, Picture };

constexpr std::size_t mostPathPoints = 10000;

/// Of objects.
using Names = std::vector<std::string>;

/// A parameter's value at the boundary: in the scene, the panel and the file. A string is one of the spec's choices.
using ParamValue = std::variant<double, int, bool, std::string, Color, Vec3, Points, FilePath, Names, ModelList>;
/// One value for each row of a table, in its order.
using ParamValues = std::vector<ParamValue>;

/// In the order of ParamValue's alternatives.
enum class ParamKind : std::uint8_t { Number, Integer, Flag, Choice, Color, Vector, Path, File, NameList, Models };

struct Range {
    double min = 0;
    double max = 0;
};

/// Which tab of the panel shows a parameter. A type whose parameters are all `Any` has no tabs.
enum class Aspect : std::uint8_t { Any, Look, Physics };

/// Values for some of an object's parameters, by key.
using ParamSettings = std::vector<std::pair<const char*, ParamValue>>;

/// All that the panel, the file, the command line and the manual know about one parameter.
struct ParamSpec {
    const char* key = "";
    Phrase label;
    Phrase help;
    Phrase group;
    ParamValue defaultValue;
    Unit unit = Unit::None;
    Range range;     ///< Values outside it are refused. For a vector, colour or path, it bounds each component.
    Range softRange; ///< What a drag in the panel spans.
    std::vector<Phrase> choices; ///< Their English is what files hold.
    FileKind fileKind = FileKind::Model;
    Aspect aspect = Aspect::Any;
    bool isAdvanced = false;
    /// Like a position, it is in the parent's frame if it is a vector or a path, and linked copies do not share it.
    bool isPlacement = false;
    bool isCurve = false; ///< Its points are those of a graph, and both of their numbers rise.
    /// Why the parameter has no effect given the others, or nothing when it has one.
    std::function<std::optional<Phrase>(const ParamValues&)> whyUnused = [](const ParamValues&) {
        return std::nullopt;
    };

    [[nodiscard]] ParamKind kind() const { return static_cast<ParamKind>(defaultValue.index()); }

    [[nodiscard]] std::vector<std::string_view> choiceWords() const;
    /// The value as it is stored, or why it does not fit. A whole double will do for an integer.
    [[nodiscard]] Result<ParamValue> checked(ParamValue value) const;
    /// Reads and checks a value as typed: "9in", "3,0,2", "#FF5900", "true", "car", "1,2; 3,4".
    [[nodiscard]] Result<ParamValue> parse(std::string_view text) const;
};

using ParamSpecs = std::vector<ParamSpec>;

/// "number", "integer", "boolean", "choice", "color", "vector", "points", "file", "names" or "models".
const char* nameOf(ParamKind kind);

/// The shortest text that `ParamSpec::parse` reads back exactly. A list of names or models is only for show.
std::string toText(const ParamValue& value);

/// "0 to 1", "true or false", or the list of choices.
std::string allowedText(const ParamSpec& spec);

ParamValues defaultsOf(const ParamSpecs& specs);
/// The files that a value names.
std::vector<FilePath*> filesIn(ParamValue& value);
std::vector<std::string> pathsIn(const ParamValue& value);

/// The row with this key, in any letter case.
Result<std::size_t> findParam(const ParamSpecs& specs, std::string_view key);

} // namespace hoophole
