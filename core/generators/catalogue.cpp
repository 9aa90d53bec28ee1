#include "core/generators/catalogue.h"

#include "core/generators/array/array.h"
#include "core/generators/ball/ball.h"
#include "core/generators/city/city.h"
#include "core/generators/court/court.h"
#include "core/generators/ground/ground.h"
#include "core/generators/group/group.h"
#include "core/generators/hole/hole.h"
#include "core/generators/hoop/hoop.h"
#include "core/generators/prop/prop.h"
#include "core/params/spelling.h"

#include <array>

namespace hoophole {

std::span<const ObjectType* const> catalogue() {
    static const std::array types{&hoopType(), &ballType(),  &groundType(), &holeType(), &propType(),
                                  &cityType(), &courtType(), &groupType(),  &arrayType()};
    return types;
}

Result<const ObjectType*> findType(std::string_view key) {
    std::vector<std::string_view> keys;
    for (const ObjectType* type : catalogue()) {
        keys.emplace_back(type->key);
    }
    return findWord(key, keys).map([](std::size_t index) { return catalogue()[index]; });
}

} // namespace hoophole
