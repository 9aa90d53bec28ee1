// The web player includes this file, display.glsl and sky.frag, so they are also valid GLSL ES 3.00.
uniform samplerCube backdrop; // Each level is blurred for a rougher surface.

// The backdrop has its sun toward +Z.
vec3 inBackdrop(vec3 direction) {
    return vec3(direction.x * sunHeading.y - direction.z * sunHeading.x, direction.y, dot(direction.xz, sunHeading));
}

vec3 ambientLight(vec3 normal) {
    vec3 turned = inBackdrop(normal);
    vec3 share = turned * turned;
    return share.x * (turned.x > 0.0 ? ambient[0].rgb : ambient[1].rgb) +
           share.y * (turned.y > 0.0 ? ambient[2].rgb : ambient[3].rgb) +
           share.z * (turned.z > 0.0 ? ambient[4].rgb : ambient[5].rgb);
}

vec3 reflectedLight(vec3 direction, float roughness) {
#ifdef MATT
    return ambientLight(direction);
#else
    return exposure * textureLod(backdrop, inBackdrop(direction), clamp(7.0 + 2.2 * log2(roughness + 1e-3), 0.0, 6.0)).rgb;
#endif
}

// `Sky::horizonAt` has the same rule.
vec3 hazeToward(vec3 direction) {
    float facing = 0.5 + 0.5 * dot(direction.xz, sunHeading);
    return mix(haze[0].rgb, haze[1].rgb, facing * facing * facing);
}

// The light that reaches the eye from a surface that is `range` metres away.
vec3 throughHaze(vec3 light, vec3 toEye, float range) {
    range /= hazeDistance;
    return mix(light, hazeToward(-toEye), 1.0 - exp(-range * range));
}

// A body darkens as it sinks down a hole. `sunk` is 1 at the depth where it is nearly gone.
float gloomAt(float sunk) {
    return 1.0 - 0.95 * smoothstep(-0.02, 1.0, sunk);
}

// The share of the backdrop that a surface mirrors, as a factor on its reflectance and a term to add. It is the fit to
// the split-sum integral from Karis, "Physically Based Shading on Mobile", 2014.
vec2 mirrorTerms(float roughness, float facingEye) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    return vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * facingEye)) * fit.x + fit.y) + fit.zw;
}

struct Surface {
    vec3 albedo;
    vec3 normal;
    float roughness;
    float metallic;
    float openness; // The share of the backdrop that it sees.
};

// A metallic-roughness surface under the sun and the backdrop. `sheen` is what a clear coat alone would reflect, with
// in w the share of what lies behind that this hides.
vec3 shade(Surface surface, vec3 toEye, float sunShare, out vec4 sheen) {
    vec3 halfway = normalize(toEye + towardSun);
    float facingSun = max(dot(surface.normal, towardSun), 0.0);
    float facingEye = clamp(dot(surface.normal, toEye), 1e-3, 1.0);
    float aligned = max(dot(surface.normal, halfway), 0.0);

    float alpha = max(surface.roughness * surface.roughness, 0.012);
    float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    float glint = alpha * alpha / (spread * spread) * 0.5 / mix(2.0 * facingSun * facingEye, facingSun + facingEye, alpha);
    float slant = 1.0 - max(dot(toEye, halfway), 0.0);
    float fresnel = slant * slant * slant * slant * slant;
    vec3 reflectance = mix(vec3(0.04), surface.albedo, surface.metallic);
    vec3 diffuse = surface.albedo * (1.0 - surface.metallic);
    vec3 direct = sunlight * (facingSun * sunShare);

    vec2 terms = mirrorTerms(surface.roughness, facingEye);
    vec3 mirrored = reflectedLight(reflect(-toEye, surface.normal), surface.roughness);
    float coat = 0.04 * terms.x + terms.y;
    sheen = vec4(mirrored * coat + direct * (glint * mix(0.04, 1.0, fresnel)), coat);
    return direct * (diffuse * (1.0 - coat) + glint * mix(reflectance, vec3(1.0), fresnel)) +
           surface.openness * (diffuse * (1.0 - coat) * ambientLight(surface.normal) + mirrored * (reflectance * terms.x + terms.y));
}

// The light and alpha of a blended surface. The clear share of glass still mirrors, and more so at a slant.
vec4 asGlass(vec3 light, vec4 sheen, float opacity) {
    float alpha = opacity + (1.0 - opacity) * sheen.a * step(1e-3, opacity);
    return vec4(mix(sheen.rgb, light, opacity) / max(alpha, 1e-3), alpha);
}
