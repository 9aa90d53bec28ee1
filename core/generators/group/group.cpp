#include "core/generators/group/group.h"

#include "core/params/table.h"
#include "core/prefab/prefab.h"
#include "core/prefab/surroundings.h"

HOOPHOLE_TEXT_CONTEXT(Group)

namespace hoophole {
namespace {

struct GroupParams {
    bool keepClear = false;
};

const ParamTable<GroupParams>& table() {
    static const ParamTable<GroupParams> instance([](ParamTable<GroupParams>& rows) {
        rows.group(phrase("Group"));
        rows.add(&GroupParams::keepClear, "keepClear", phrase("Keep clear"),
                 phrase("Cities leave room for everything in it."));
    });
    return instance;
}

} // namespace

const ObjectType& groupType() {
    static const ObjectType type{
        .key = "group",
        .label = phrase("Group"),
        .help = phrase("Holds other objects, which move and turn with it."),
        .specs = table().specs(),
        .generate = [](const ParamValues& values,
                       const Surroundings&) { return Prefab{.keepsClear = table().read(values).keepClear}; },
        .load = [](const ParamValues&) { return Load(); }};
    return type;
}

} // namespace hoophole
