// A net's cords. Far away they are thickened, since a line that is narrower than a pixel breaks into dots.
shader_type spatial;

#include "surface.gdshaderinc"

uniform float cord_radius = 0.0015;

const float LEAST_RADIUS_IN_PIXELS = 0.6;

void vertex() {
	float depth = (PROJECTION_MATRIX * MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).w;
	float pixel = 2.0 * depth / (abs(PROJECTION_MATRIX[1][1]) * VIEWPORT_SIZE.y);
	if (!IN_SHADOW_PASS) {
		VERTEX += NORMAL * max(0.0, LEAST_RADIUS_IN_PIXELS * pixel - cord_radius);
	}
}

void fragment() {
	SHADE_SURFACE
}
