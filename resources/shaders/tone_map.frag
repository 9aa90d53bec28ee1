uniform sampler2DMS source;
uniform int lastSample; // A driver may have fewer than four.

out vec4 fragment;

// Each sample is mapped before they are averaged, or a bright edge would stay jagged.
void main() {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 4; ++index) {
        sum += toDisplay(texelFetch(source, ivec2(gl_FragCoord.xy), min(index, lastSample)).rgb);
    }
    fragment = vec4(sum / 4.0, 1.0);
}
