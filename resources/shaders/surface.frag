in float sunk;
#ifdef NORMAL_MAP
in vec4 tangent;
#endif
#ifdef SKIN
in float fullness;
#else
const float fullness = 1.0;
#endif

uniform float roughness;
uniform float metallic;
uniform float normalScale;
uniform float occlusionStrength;
uniform vec3 emission;
uniform bool inVoid;
uniform sampler2D normalMap;
uniform sampler2D finishMap;
uniform sampler2D occlusionMap;
uniform sampler2D emissiveMap;

out vec4 fragment;

// Squares that show stretch, in hues that show direction.
vec3 checker() {
    vec2 cells = uv * 32.0;
    vec2 wave = clamp(sin(cells * 3.14159265) / (1.6 * fwidth(cells) + 1e-6), -1.0, 1.0) * clamp(1.5 - 2.0 * fwidth(cells), 0.0, 1.0);
    vec2 block = floor(fract(uv) * 8.0) / 7.0;
    return vec3(0.25 + 0.7 * block.x, 0.25 + 0.7 * block.y, 0.9 - 0.35 * (block.x + block.y)) * (0.55 + 0.38 * wave.x * wave.y);
}

Surface surfaceOf(vec3 albedo, vec3 facing) {
    Surface surface = Surface(albedo, facing, roughness, metallic, 1.0);
#ifdef NORMAL_MAP
    vec3 across = normalize(tangent.xyz);
    vec3 bump = (texture(normalMap, uvOf(1)).xyz * 2.0 - 1.0) * vec3(normalScale, normalScale, 1.0);
    vec3 front = normalize(normal);
    surface.normal = normalize(mat3(across, cross(front, across) * tangent.w, front) * bump) * (gl_FrontFacing ? 1.0 : -1.0);
#endif
#ifdef FINISH_MAP
    vec2 finish = texture(finishMap, uvOf(2)).gb;
    surface.roughness *= finish.x;
    surface.metallic *= finish.y;
#endif
#ifdef IMPORTED
    surface.openness = mix(1.0, texture(occlusionMap, uvOf(3)).r, occlusionStrength);
#endif
#if defined(HDR) && !defined(BLEND) && !defined(SKIN)
    surface.openness *= texelFetch(screenOcclusion, ivec2(gl_FragCoord.xy), 0).r;
#endif
    return surface;
}

void main() {
    vec4 base = baseColor();
    // Alpha becomes multisample coverage, which smooths the cut and a masked texture's edges.
    float coverage = coverageOf(base.a);
#ifdef CHECKER
    base.rgb = checker();
#endif
    vec3 light = base.rgb;
    vec4 sheen = vec4(0.0);
#ifndef UNLIT
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
    vec3 toEye = eye - position;
    float range = length(toEye);
    toEye /= range;
    light = shade(surfaceOf(base.rgb, facing), toEye, sunVisibility(position, facing), sheen);
#ifdef IMPORTED
    light += exposure * emission * texture(emissiveMap, uvOf(4)).rgb;
#endif
    light = gloomAt(sunk) * throughHaze(light, toEye, inVoid ? 0.0 : range);
#endif
#ifdef BLEND
    vec4 glass = asGlass(light, sheen, base.a);
    fragment = vec4(toTarget(glass.rgb), glass.a * coverage);
#else
    fragment = vec4(toTarget(light), coverage * fullness);
#endif
    // Only now, since the mipmap levels of a pixel's neighbours are undefined once it is discarded.
#if (defined(CUT) || defined(MASK)) && defined(FINE)
    if (coverage <= 0.0) {
        discard;
    }
#elif defined(CUT) || defined(MASK)
    if (coverage < 0.5) {
        discard;
    }
#endif
}
