// Include this in a shader for a ground's mesh, and discard the fragments for which is_in_hole is true. Shadows follow.
// The ground sets these: each hole is its x, z and radius in world space.
uniform int hole_count = 0;
uniform vec3 holes[64];

bool is_in_hole(vec3 world_position) {
	for (int index = 0; index < hole_count; index++) {
		if (distance(world_position.xz, holes[index].xy) < holes[index].z) {
			return true;
		}
	}
	return false;
}
