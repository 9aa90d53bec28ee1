in vec3 position;
in vec3 normal;
in vec2 uv;
in float sunk;

uniform vec4 color;
uniform float roughness;
uniform float metallic;
uniform bool unlit;
uniform bool inVoid;
uniform sampler2D paint;

out vec4 fragment;

void main() {
    vec4 texel = texture(paint, uv);
    // Alpha becomes multisample coverage, which smooths the cut and a masked texture's edges.
    float cut = distanceToCut(position, normal);
    float coverage = cutWallsOnly ? step(0.0, cut) : clamp(cut / max(fwidth(cut), 1e-6) + 1.0, 0.0, 1.0);
    coverage *= texel.a;
    if (coverage <= 0.0) {
        discard;
    }
    vec3 albedo = color.rgb * texel.rgb;
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
    float gloom = 1.0 - 0.93 * smoothstep(-0.02, 1.0, sunk);
    vec3 light = unlit ? albedo : shade(position, facing, albedo, roughness, metallic, gloom, !inVoid);
    fragment = vec4(toDisplay(light), color.a * coverage);
}
