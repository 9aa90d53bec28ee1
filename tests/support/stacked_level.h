#pragma once

#include "tests/support/scenes.h"

namespace hoophole::test {

/// A level of stacks that a hole ploughs through: ten square fields side by side, each an array named `FieldN` of an
/// array `StackN` of five props `ItemN`, in a tint of its own and one of three shapes.
inline Scene stackedLevel(int items) {
    constexpr int fields = 10;
    constexpr int height = 5;
    constexpr double spacing = 0.6;
    const int stacks = items / fields / height;
    const double side = spacing * std::ceil(std::sqrt(stacks));
    const std::array<Settings, 3> shapes{{{{"style", "block"}, {"size", Vec3(0.3)}},
                                          {{"tier", "tiny"}, {"size", Vec3(0.3)}},
                                          {{"style", "block"}, {"size", Vec3(0.5, 0.3, 0.25)}}}};
    Scene scene;
    addObject(scene, "ground", "Ground", Vec3(0), {{"size", 5 * side + 12}});
    for (int index = 0; index < fields; ++index) {
        const std::string number = std::to_string(index);
        const auto [row, column] = std::div(index, 5);
        const ObjectId field = addObject(scene, "array", "Field" + number, Vec3(column - 2.5, 0, row - 1) * side,
                                         {{"pattern", "grid"}, {"count", stacks}, {"spacing", spacing}});
        const ObjectId stack =
            addObject(scene, "array", "Stack" + number, Vec3(0), {{"pattern", "stack"}, {"count", height}});
        const ObjectId item =
            addObject(scene, "prop", "Item" + number, up * 0.15, shapes[static_cast<std::size_t>(index) % 3]);
        setAll(scene, item, {{"tint", Color{1 - 0.08 * index, 0.3 + 0.07 * index, index % 2 == 0 ? 0.25 : 0.9}}});
        must(scene.setParent(stack, field));
        must(scene.setParent(item, stack));
    }
    addObject(scene, "hole", "Hole", {-2.5 * side - 2, 0, side / 2},
              {{"control", "path"}, {"speed", 2.0}, {"radius", 1.0}, {"path", Points{{2.5 * side, side / 2}}}});
    return scene;
}

} // namespace hoophole::test
