in vec3 position;
in vec3 normal;
in vec2 uv;

uniform sampler2D paint;

void main() {
    if (distanceToCut(position, normal) < 0.0 || textureLod(paint, uv, 0.0).a < 0.5) {
        discard;
    }
}
