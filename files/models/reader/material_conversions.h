#pragma once

#include "core/prefab/material.h"

// The nearest metallic-roughness material to those of glTF's other models. Maps that are converted together must lie
// alike on the mesh.
namespace hoophole {

/// KHR_materials_pbrSpecularGlossiness. Its colours are linear.
struct SpecularGlossiness {
    Vec3 diffuse{1};
    Vec3 specular{1};
    double glossiness = 1;
    Texture diffuseMap;
    Texture specularMap; ///< Its alpha is glossiness.
};

/// Sets the material's colour, roughness and metalness, and their maps.
void convertSpecularGlossiness(const SpecularGlossiness& source, Material& material);

/// Blends the material as KHR_materials_transmission would let light through. `map` has the share in red.
void convertTransmission(double transmission, const Texture& map, Material& material);

} // namespace hoophole
