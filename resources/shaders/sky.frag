in vec3 ray;

out vec4 fragment;

void main() {
    vec3 direction = normalize(ray);
    float toSun = max(dot(direction, towardSun), 0.0);
    vec3 glow = sunlight * (0.25 * pow(toSun, 24.0) + 4.0 * smoothstep(0.9993, 0.9997, toSun));
    fragment = vec4(toDisplay(skyColor(direction) + glow), 1.0);
}
