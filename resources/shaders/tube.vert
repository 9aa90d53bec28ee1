// A unit tube along Y, stretched between two points.
layout(location = 0) in vec3 localPosition;
layout(location = 3) in vec4 start; // w: the radius in metres.
layout(location = 4) in vec4 end;   // w: the least width in pixels.
layout(location = 5) in vec4 tint;

uniform mat4 viewProjection;
uniform float pixelSize; // Metres across a pixel, where clip space has w = 1.

out vec3 position;
out vec3 normal;
out vec4 color;

void main() {
    vec3 axis = normalize(end.xyz - start.xyz + vec3(0.0, 1e-9, 0.0));
    vec3 across = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vec3 centre = mix(start.xyz, end.xyz, localPosition.y);
    // A tube thinner than a pixel would break up, so it is drawn wider and fainter.
    float radius = max(start.w, 0.5 * end.w * pixelSize * (viewProjection * vec4(centre, 1.0)).w);
    normal = across * localPosition.x + cross(across, axis) * localPosition.z;
    position = centre + normal * radius;
    color = vec4(tint.rgb, tint.a * (start.w > 0.0 ? sqrt(start.w / radius) : 1.0));
    gl_Position = viewProjection * vec4(position, 1.0);
}
