in vec3 position;
in vec3 normal;
in vec2 uv;

uniform vec4 color;
uniform float alphaCutoff;
uniform sampler2D colorMap;

#ifdef INSTANCE_COLORS
flat in vec3 paint; // In place of the material's red, green and blue.
#endif

#ifdef IMPORTED
in vec2 secondUv;
in vec4 tint;
// For each map, in the order of `Material::maps`: its turn and scale, and then its offset and which set it uses.
uniform vec4 mapPlacements[10];

vec2 uvOf(int map) {
    vec4 shift = mapPlacements[2 * map + 1];
    return mat2(mapPlacements[2 * map]) * (shift.z > 0.5 ? secondUv : uv) + shift.xy;
}
#else
const vec4 tint = vec4(1.0);

vec2 uvOf(int map) {
    return uv;
}
#endif

vec4 baseColor() {
#ifdef INSTANCE_COLORS
    vec4 factor = vec4(paint, color.a);
#else
    vec4 factor = color;
#endif
#ifdef COLOR_MAP
    return factor * tint * texture(colorMap, uvOf(0));
#else
    return factor * tint;
#endif
}

// From 0 to 1 over the width of a pixel, at the edge of a cut or a mask.
float coverageOf(float alpha) {
    float coverage = 1.0;
#ifdef CUT
    float cut = distanceToCut(position, normal);
    coverage = cutWallsOnly ? step(0.0, cut) : clamp(cut / max(fwidth(cut), 1e-6) + 1.0, 0.0, 1.0);
#endif
#ifdef MASK
    coverage *= clamp((alpha - alphaCutoff) / max(fwidth(alpha), 1e-4) + 0.5, 0.0, 1.0);
#endif
    return coverage;
}
