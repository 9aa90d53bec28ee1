// The part of a StandardMaterial3D that an export uses, under the same names.
uniform vec4 albedo_color : source_color = vec4(1.0);
uniform sampler2D albedo_texture : source_color, hint_default_white, filter_linear_mipmap_anisotropic, repeat_enable;
uniform bool texture_repeat = true;
uniform vec3 uv1_scale = vec3(1.0);
uniform vec3 uv1_offset = vec3(0.0);
uniform float roughness = 1.0;
uniform float metallic = 0.0;

vec3 albedo_at(vec2 uv) {
	vec2 placed = uv * uv1_scale.xy + uv1_offset.xy;
	vec2 half_texel = 0.5 / vec2(textureSize(albedo_texture, 0));
	return albedo_color.rgb * texture(albedo_texture, texture_repeat ? placed : clamp(placed, half_texel, 1.0 - half_texel)).rgb;
}
