// The main properties of a StandardMaterial3D, under the same names.
uniform vec4 albedo_color : source_color = vec4(1.0);
uniform sampler2D albedo_texture : source_color, hint_default_white, filter_linear_mipmap_anisotropic, repeat_enable;
uniform bool texture_repeat = true;
uniform vec3 uv1_scale = vec3(1.0);
uniform vec3 uv1_offset = vec3(0.0);
uniform float roughness = 1.0;
uniform float metallic = 0.0;
uniform bool emission_enabled = false;
uniform vec3 emission : source_color = vec3(0.0);
uniform float emission_energy_multiplier = 1.0;
uniform bool is_unshaded = false;

vec3 albedo_at(vec2 uv) {
	vec2 placed = uv * uv1_scale.xy + uv1_offset.xy;
	vec2 half_texel = 0.5 / vec2(textureSize(albedo_texture, 0));
	return albedo_color.rgb * texture(albedo_texture, texture_repeat ? placed : clamp(placed, half_texel, 1.0 - half_texel)).rgb;
}

// For fragment(). An unshaded surface is a black one that emits its colour.
#define SHADE_SURFACE \
	vec3 albedo = albedo_at(UV); \
	ALBEDO = is_unshaded ? vec3(0.0) : albedo; \
	EMISSION = is_unshaded ? albedo : emission * emission_energy_multiplier * float(emission_enabled); \
	SPECULAR = is_unshaded ? 0.0 : 0.5; \
	ROUGHNESS = roughness; \
	METALLIC = metallic;
