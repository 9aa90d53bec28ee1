layout(location = 0) in vec3 localPosition;
layout(location = 1) in vec3 localNormal;
layout(location = 2) in vec2 localUv;
layout(location = 3) in mat4 placement;
layout(location = 7) in vec2 well; // The height of the hole that the object is over, and the depth of its gloom.
layout(location = 8) in vec4 localTangent;
layout(location = 9) in vec4 vertexColor;
layout(location = 10) in vec2 localSecondUv;
layout(location = 11) in vec4 joints;
layout(location = 12) in vec4 weights;
layout(location = 13) in vec3 instanceColor;

out vec3 position;
out vec3 normal;
out vec2 uv;
out float sunk;
#ifdef NORMAL_MAP
out vec4 tangent;
#endif
#ifdef INSTANCE_COLORS
flat out vec3 paint;
#endif
#ifdef IMPORTED
out vec2 secondUv;
out vec4 tint;
#endif

#ifdef SKIN
// Each joint is two records: a quaternion, and then a translation.
uniform int firstJoint;
uniform float strandRadius;
uniform float thinnestStrand; // In pixels.
out float fullness;

vec3 turned(vec4 turn, vec3 vector) {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}
#endif

void main() {
    vec3 point = localPosition;
    vec3 facing = localNormal;
    vec3 across = localTangent.xyz;
#ifdef SKIN
    point = facing = across = vec3(0.0);
    for (int index = 0; index < 3; ++index) {
        int record = firstJoint + 2 * int(joints[index]);
        vec4 turn = texelFetch(records, record);
        point += weights[index] * (turned(turn, localPosition) + texelFetch(records, record + 1).xyz);
        facing += weights[index] * turned(turn, localNormal);
        across += weights[index] * turned(turn, localTangent.xyz);
    }
#endif
    position = (placement * vec4(point, 1.0)).xyz;
    normal = mat3(placement) * facing;
#ifdef SKIN
    // A strand thinner than a pixel would break up, so it is drawn wider and fainter.
    float radius = max(strandRadius, 0.5 * thinnestStrand * pixelSize * (viewProjection * vec4(position, 1.0)).w);
    position += normal * (strandRadius > 0.0 ? radius - strandRadius : 0.0);
    fullness = strandRadius > 0.0 ? sqrt(strandRadius / radius) : 1.0;
#endif
#ifdef NORMAL_MAP
    tangent = vec4(mat3(placement) * across, localTangent.w);
#endif
#ifdef IMPORTED
    secondUv = localSecondUv;
    tint = vertexColor;
#endif
#ifdef INSTANCE_COLORS
    paint = instanceColor;
#endif
    uv = localUv;
    sunk = well.y > 0.0 ? (well.x - position.y) / well.y : 0.0;
    gl_Position = viewProjection * vec4(position, 1.0);
}
