#include "exporters/engines/reserved_names.h"

#include <QRegularExpression>

#include <array>

HOOPHOLE_TEXT_CONTEXT(Export)

namespace hoophole {

std::optional<Message> reservedNameWarning(std::string_view name) {
    // Godot takes a hint at the end of a name, before any digits, or after a dollar sign anywhere.
    static const QString hints = "(?:noimp|colonly|convcolonly|convcol|col|occonly|occ|navmesh|vehicle|wheel|rigid)";
    static const std::array<std::pair<const char*, QRegularExpression>, 3> orders{
        {{"Godot", QRegularExpression("(?i)[-_]" + hints + "(?=[\\d_ .]*$)|\\$" + hints)},
         {"Unreal", QRegularExpression("(?i)^(?:UCX|UBX|UCP|USP|MCDCX|SOCKET)(?:_|$)")},
         {"Unity", QRegularExpression("(?i)_LOD\\d+$")}}};
    for (const auto& [engine, pattern] : orders) {
        if (const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(name)); match.hasMatch()) {
            return say(
                "{0} reads \"{1}\" in a name as an order to its importer; rename the object unless you mean that",
                engine, match.captured().toStdString());
        }
    }
    return std::nullopt;
}

std::vector<Error> reservedNameWarnings(const Scene& scene) {
    std::vector<Error> warnings;
    for (const SceneObject& object : scene.objects()) {
        if (const std::optional<Message> warning = reservedNameWarning(object.name)) {
            warnings.push_back({.cause = *warning, .object = object.name});
        }
    }
    return warnings;
}

} // namespace hoophole
