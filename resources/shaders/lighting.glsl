// All light is linear, in units where a white wall in the sun is near 1.
uniform vec3 eye;
uniform vec3 towardSun;
uniform float hazeDistance;
uniform sampler2DArrayShadow shadowMaps;
uniform mat4 shadowMatrices[2];
uniform vec2 shadowTexels; // Metres across one texel of each map.

const vec3 sunlight = vec3(0.9, 0.84, 0.72);
const vec3 skylight = vec3(0.36, 0.42, 0.52);
const vec3 bouncedLight = vec3(0.27, 0.27, 0.23);
const vec3 zenith = vec3(0.13, 0.32, 0.72);
const vec3 horizon = vec3(0.66, 0.76, 0.86);
const vec3 nadir = vec3(0.3, 0.36, 0.43);

vec3 skyColor(vec3 direction) {
    float haze = 1.0 - abs(direction.y);
    haze *= haze;
    return mix(direction.y > 0.0 ? zenith : nadir, horizon, haze * haze);
}

// Rolls highlights off toward white, leaves the rest as it is, and encodes as sRGB.
vec3 toDisplay(vec3 light) {
    const float knee = 0.75;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float over = peak - knee;
    float rolled = knee + (1.0 - knee) * over / (over + 1.0 - knee);
    light = mix(light * (rolled / peak), vec3(rolled), over * over / (over * over + 6.0));
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

float sunVisibility(vec3 position, vec3 normal) {
    vec3 near = (shadowMatrices[0] * vec4(position + normal * shadowTexels.x * 2.0, 1.0)).xyz;
    vec3 far = (shadowMatrices[1] * vec4(position + normal * shadowTexels.y * 2.0, 1.0)).xyz;
    bool isNear = max(abs(near.x), abs(near.y)) < 0.99;
    vec3 place = isNear ? near : far;
    float fade = isNear ? 0.0 : smoothstep(0.85, 1.0, max(abs(far.x), abs(far.y)));
    vec4 lookup = vec4(place.xy * 0.5 + 0.5, isNear ? 0.0 : 1.0, min(place.z * 0.5 + 0.5, 1.0));
    vec2 reach = vec2(0.9, 0.4) / float(textureSize(shadowMaps, 0).x);
    float lit = texture(shadowMaps, lookup + vec4(reach, 0.0, 0.0)) + texture(shadowMaps, lookup - vec4(reach, 0.0, 0.0)) +
                texture(shadowMaps, lookup + vec4(-reach.y, reach.x, 0.0, 0.0)) +
                texture(shadowMaps, lookup + vec4(reach.y, -reach.x, 0.0, 0.0));
    return mix(lit / 4.0, 1.0, fade);
}

// A metallic-roughness surface under the sun and the sky, seen through the haze.
vec3 shade(vec3 position, vec3 normal, vec3 albedo, float roughness, float metallic, float openness, bool hazy) {
    vec3 toEye = normalize(eye - position);
    vec3 halfway = normalize(toEye + towardSun);
    float facingSun = max(dot(normal, towardSun), 0.0);
    float facingEye = max(dot(normal, toEye), 1e-3);
    float aligned = max(dot(normal, halfway), 0.0);

    float alpha = max(roughness * roughness, 0.02);
    float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
    float masking = 0.5 / mix(2.0 * facingSun * facingEye, facingSun + facingEye, alpha);
    float gloss = 1.0 - roughness;
    vec3 reflectance = mix(vec3(0.04), albedo, metallic);
    vec3 glint = reflectance * (alpha * alpha / (spread * spread) * masking * min(4.0 * gloss, 1.0));
    vec3 diffuse = albedo * (1.0 - metallic);
    vec3 light = (diffuse + glint) * sunlight * (facingSun * sunVisibility(position, normal));

    vec3 mirror = mix(reflectance, vec3(1.0), pow(1.0 - min(facingEye, 1.0), 5.0) * gloss) * gloss;
    light += diffuse * mix(bouncedLight, skylight, normal.y * 0.5 + 0.5) + mirror * skyColor(reflect(-toEye, normal));

    float range = distance(eye, position) / hazeDistance;
    return mix(light * openness, horizon, hazy ? openness * (1.0 - exp(-range * range)) : 0.0);
}
