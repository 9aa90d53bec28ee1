// The main properties of a StandardMaterial3D, under the same names.
uniform vec4 albedo_color : source_color = vec4(1.0);
uniform sampler2D albedo_texture : source_color, hint_default_white, filter_linear_mipmap_anisotropic, repeat_enable;
uniform bool vertex_color_use_as_albedo = false;
uniform bool texture_repeat = true;
uniform vec3 uv1_scale = vec3(1.0);
uniform vec3 uv1_offset = vec3(0.0);
uniform float roughness = 1.0;
uniform sampler2D roughness_texture : hint_default_white, filter_linear_mipmap, repeat_enable;
uniform int roughness_texture_channel = 0;
uniform float metallic = 0.0;
uniform sampler2D metallic_texture : hint_default_white, filter_linear_mipmap, repeat_enable;
uniform int metallic_texture_channel = 0;
uniform bool normal_enabled = false;
uniform sampler2D normal_texture : hint_normal, filter_linear_mipmap_anisotropic, repeat_enable;
uniform float normal_scale = 1.0;
uniform bool emission_enabled = false;
uniform vec3 emission : source_color = vec3(0.0);
uniform sampler2D emission_texture : source_color, hint_default_black, filter_linear_mipmap, repeat_enable;
uniform int emission_operator = 0;
uniform float emission_energy_multiplier = 1.0;
uniform int shading_mode = 1;

vec2 placed(vec2 uv) {
	vec2 moved = uv * uv1_scale.xy + uv1_offset.xy;
	vec2 half_texel = 0.5 / vec2(textureSize(albedo_texture, 0));
	return texture_repeat ? moved : clamp(moved, half_texel, 1.0 - half_texel);
}

vec3 emission_at(vec2 uv) {
	vec3 texel = texture(emission_texture, uv).rgb;
	return (emission_operator == 0 ? emission + texel : emission * texel) * emission_energy_multiplier;
}

// The Vulkan renderers report an error for a vector that is indexed by a variable. Channel 4 is the mean of the colours.
float channel_of(vec4 texel, int channel) {
	return dot(texel, channel == 4 ? vec4(1.0, 1.0, 1.0, 0.0) / 3.0 : vec4(equal(ivec4(channel), ivec4(0, 1, 2, 3))));
}

// For fragment(). An unshaded surface is a black one that emits its colour.
#define SHADE_SURFACE \
	vec2 uv = placed(UV); \
	bool is_unshaded = shading_mode == 0; \
	vec3 albedo = albedo_color.rgb * texture(albedo_texture, uv).rgb * (vertex_color_use_as_albedo ? COLOR.rgb : vec3(1.0)); \
	ALBEDO = is_unshaded ? vec3(0.0) : albedo; \
	EMISSION = is_unshaded ? albedo : emission_at(uv) * float(emission_enabled); \
	SPECULAR = is_unshaded ? 0.0 : 0.5; \
	ROUGHNESS = roughness * channel_of(texture(roughness_texture, uv), roughness_texture_channel); \
	METALLIC = metallic * channel_of(texture(metallic_texture, uv), metallic_texture_channel); \
	NORMAL_MAP = texture(normal_texture, uv).rgb; \
	NORMAL_MAP_DEPTH = normal_scale * float(normal_enabled);
