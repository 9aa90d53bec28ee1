out vec4 fragment;

void main() {
    fragment = vec4(1.0, 0.66, 0.16, 1.0);
}
