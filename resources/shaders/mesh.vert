layout(location = 0) in vec3 localPosition;
layout(location = 1) in vec3 localNormal;
layout(location = 2) in vec2 localUv;
layout(location = 3) in mat4 placement;
layout(location = 7) in vec2 well; // The height of the hole that the object is over, and the depth of its gloom.

uniform mat4 viewProjection;

out vec3 position;
out vec3 normal;
out vec2 uv;
out float sunk;

void main() {
    position = (placement * vec4(localPosition, 1.0)).xyz;
    normal = mat3(placement) * localNormal;
    uv = localUv;
    sunk = well.y > 0.0 ? (well.x - position.y) / well.y : 0.0;
    gl_Position = viewProjection * vec4(position, 1.0);
}
