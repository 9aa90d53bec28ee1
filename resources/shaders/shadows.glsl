uniform sampler2DArrayShadow shadowMaps;
uniform sampler2D screenOcclusion;

float sunVisibility(vec3 position, vec3 normal) {
    vec3 near = (shadowMatrices[0] * vec4(position + normal * shadowTexels.x * 2.0, 1.0)).xyz;
    vec3 far = (shadowMatrices[1] * vec4(position + normal * shadowTexels.y * 2.0, 1.0)).xyz;
    bool isNear = max(abs(near.x), abs(near.y)) < 0.99;
    vec3 place = isNear ? near : far;
    float fade = isNear ? 0.0 : smoothstep(0.85, 1.0, max(abs(far.x), abs(far.y)));
    vec4 lookup = vec4(place.xy * 0.5 + 0.5, isNear ? 0.0 : 1.0, min(place.z * 0.5 + 0.5, 1.0));
    vec2 reach = vec2(0.9, 0.4) / float(textureSize(shadowMaps, 0).x);
#ifdef FINE
    float lit = texture(shadowMaps, lookup + vec4(reach, 0.0, 0.0)) + texture(shadowMaps, lookup - vec4(reach, 0.0, 0.0)) +
                texture(shadowMaps, lookup + vec4(-reach.y, reach.x, 0.0, 0.0)) +
                texture(shadowMaps, lookup + vec4(reach.y, -reach.x, 0.0, 0.0));
    return mix(lit / 4.0, 1.0, fade);
#else
    return mix(texture(shadowMaps, lookup), 1.0, fade);
#endif
}
