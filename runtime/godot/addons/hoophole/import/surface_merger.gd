@tool
class_name HoopholeSurfaceMerger
extends RefCounted
## Each surface of a mesh is a draw call, and one more for each split of a shadow. This joins surfaces that differ only
## in colour, roughness and metalness, and gives each a texel of a palette for those.


## Returns [param mesh] itself if its surfaces differ in more than that, or if a material is a file that may be edited.
static func merged(mesh: Mesh) -> Mesh:
	var count: int = mesh.get_surface_count()
	var colors: Image = Image.create_empty(maxi(count, 1), 1, false, Image.FORMAT_RGB8)
	var finishes: Image = colors.duplicate()
	var joined: SurfaceTool = SurfaceTool.new()
	var shared: StandardMaterial3D = null
	for surface: int in count:
		var material: StandardMaterial3D = mesh.surface_get_material(surface) as StandardMaterial3D
		if material == null or material.albedo_color.a < 1.0 or not material.resource_path.is_empty():
			return mesh
		var values: Array = _stored_values(_blank(material))
		if values.any(func(value: Variant) -> bool: return value is Texture) or (
				shared != null and values != _stored_values(shared)):
			return mesh
		shared = _blank(material)
		colors.set_pixel(surface, 0, material.albedo_color)
		finishes.set_pixel(surface, 0, Color(material.roughness, material.metallic, 0.0))
		joined.append_from(_mapped(mesh.surface_get_arrays(surface), (surface + 0.5) / count), 0, Transform3D.IDENTITY)
	if count < 2:
		return mesh
	shared.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST
	shared.albedo_texture = ImageTexture.create_from_image(colors)
	shared.roughness_texture = ImageTexture.create_from_image(finishes)
	shared.roughness_texture_channel = BaseMaterial3D.TEXTURE_CHANNEL_RED
	shared.metallic_texture = shared.roughness_texture
	shared.metallic_texture_channel = BaseMaterial3D.TEXTURE_CHANNEL_GREEN
	joined.set_material(shared)
	return joined.commit()


static func _blank(material: StandardMaterial3D) -> StandardMaterial3D:
	var copy: StandardMaterial3D = material.duplicate()
	copy.resource_name = ""
	copy.albedo_color = Color.WHITE
	copy.roughness = 1.0
	copy.metallic = 1.0
	return copy


static func _stored_values(material: Material) -> Array:
	var values: Array = []
	for property: Dictionary in material.get_property_list():
		var property_name: StringName = property["name"]
		if property["usage"] & PROPERTY_USAGE_STORAGE:
			values.append(material.get(property_name))
	return values


static func _mapped(arrays: Array, across: float) -> ArrayMesh:
	var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var coordinates: PackedVector2Array = []
	coordinates.resize(vertices.size())
	coordinates.fill(Vector2(across, 0.5))
	arrays[Mesh.ARRAY_TEX_UV] = coordinates
	var mesh: ArrayMesh = ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
