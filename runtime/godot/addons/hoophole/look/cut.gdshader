// A ground's sheet or a well, less the holes that cut it.
shader_type spatial;
render_mode cull_disabled;

#include "surface.gdshaderinc"
#include "holes.gdshaderinc"

// A well loses only its wall to other holes.
uniform bool cut_walls_only = false;

varying vec3 world_position;
varying float levelness;

void vertex() {
	world_position = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	levelness = abs(NORMAL.y);
}

void fragment() {
	if ((!cut_walls_only || levelness < 0.5) && is_in_hole(world_position)) {
		discard;
	}
	SHADE_SURFACE
}
