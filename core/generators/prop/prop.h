#pragma once

#include "core/document/object_type.h"
#include "core/generators/prop/prop_looks.h"
#include "core/prefab/prefab.h"

namespace hoophole {

enum class ModelUnit : std::uint8_t { Auto, Metres, Centimetres, Millimetres, Inches, Feet };
enum class ModelUp : std::uint8_t { Auto, Y, Z };
enum class ModelPivot : std::uint8_t { Centre, File };
enum class ColliderChoice : std::uint8_t { Box, Hull, Compound };

enum class PropStyle : std::uint8_t { Tinted, Painted, Block };

struct PropParams {
    Tier tier = Tier::Small;
    Vec3 size{0}; ///< A zero takes the tier's.
    Color tint{1, 1, 1};
    PropStyle style = PropStyle::Tinted;
    bool fixed = false;
    bool stopsHoles = false;
    double mass = 0; ///< 0 takes the tier's.
    double friction = 0.8;
    ColliderChoice collider = ColliderChoice::Compound;
    bool autoCenterOfMass = true;
    Vec3 centerOfMass{0};
    Vec3 inertia{0}; ///< A zero takes the shape's.
    FilePath model;
    ModelUnit modelUnit = ModelUnit::Auto;
    ModelUp modelUp = ModelUp::Auto;
    ModelPivot modelPivot = ModelPivot::Centre;
};

/// The words that files hold for the tiers, in their order.
std::vector<Phrase> tierNames();

/// Of a new wall.
constexpr Vec3 usualWallSize{6, 1, 0.4};

/// The settings of a plain fixed block that stops holes.
ParamSettings wallSettings(const Vec3& size);

/// Something that a hole can swallow. The origin is the centre of its box, unless it keeps its model's pivot.
const ObjectType& propType();

} // namespace hoophole
