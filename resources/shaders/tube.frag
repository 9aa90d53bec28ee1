in vec3 position;
in vec3 normal;
in vec4 color;

uniform bool unlit;
uniform float roughness;

out vec4 fragment;

void main() {
    // Fibres scatter light round a cord, so its shaded side is lit a little too.
    vec3 facing = normalize(normalize(normal) + 0.6 * towardSun);
    fragment = vec4(toDisplay(unlit ? color.rgb : shade(position, facing, color.rgb, roughness, 0.0, 1.0, true)), color.a);
}
