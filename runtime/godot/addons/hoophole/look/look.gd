@tool
class_name HoopholeLook
extends RefCounted
## Draws meshes with one of the add-on's shaders, for as long as it lives. The nodes keep their own materials, from which
## the shader takes its colours, so nothing changes in a saved scene. A game's own [ShaderMaterial] stays in use, and is
## given the same parameters.

## Godot has no signal for an edited material. So before each frame is drawn, this many looks take their turn to check.
const _CHECKS_A_FRAME: int = 8
## The properties of a [BaseMaterial3D] that are uniforms in surface.gdshaderinc.
const _PROPERTIES: Array[StringName] = [
	&"albedo_color", &"albedo_texture", &"texture_repeat", &"uv1_scale", &"uv1_offset", &"vertex_color_use_as_albedo",
	&"roughness", &"roughness_texture", &"roughness_texture_channel", &"metallic", &"metallic_texture",
	&"metallic_texture_channel", &"normal_enabled", &"normal_texture", &"normal_scale", &"emission", &"emission_texture",
	&"emission_operator", &"emission_energy_multiplier", &"emission_enabled", &"shading_mode",
]

static var _turns: PackedInt64Array = [] # The instance id of every look.
static var _next_turn: int = 0

var _id: int = get_instance_id()
var _meshes: Array[MeshInstance3D]
var _shader: Shader
var _spares_blended: bool
var _parameters: Dictionary[StringName, Variant] = {}
var _assignments: Array = [] # As [method _assignments_now] last gave them.
var _drawn: Dictionary[Material, ShaderMaterial] = {} # For each material of the meshes, the one that stands for it.
var _values: Dictionary[BaseMaterial3D, Array] = {} # Of _PROPERTIES, as they were last copied.


## The shaders are opaque. With [param spares_blended], a surface whose material is alpha-blended is left as it is.
func _init(meshes: Array[MeshInstance3D], shader: Shader, spares_blended: bool = false) -> void:
	_meshes = meshes
	_shader = shader
	_spares_blended = spares_blended
	if _turns.is_empty():
		RenderingServer.frame_pre_draw.connect(HoopholeLook._check_some)
	_turns.append(_id)
	_check()


func _notification(what: int) -> void:
	if what != NOTIFICATION_PREDELETE: # By now it can call only static functions.
		return
	HoopholeLook._restore(_meshes)
	_turns.remove_at(_turns.find(_id))
	if _turns.is_empty():
		RenderingServer.frame_pre_draw.disconnect(HoopholeLook._check_some)


func set_parameter(parameter: StringName, value: Variant) -> void:
	_parameters[parameter] = value
	for own: Material in _drawn:
		_drawn[own].set_shader_parameter(parameter, value)


static func is_blended(material: Material) -> bool:
	var standard: BaseMaterial3D = material as BaseMaterial3D
	return standard != null and standard.transparency in [
			BaseMaterial3D.TRANSPARENCY_ALPHA, BaseMaterial3D.TRANSPARENCY_ALPHA_DEPTH_PRE_PASS]


static func _check_some() -> void:
	for count: int in mini(_CHECKS_A_FRAME, _turns.size()):
		_next_turn = (_next_turn + 1) % _turns.size()
		var look: HoopholeLook = instance_from_id(_turns[_next_turn])
		look._check()


## Setting a node's materials again takes ours off it.
static func _restore(meshes: Array[MeshInstance3D]) -> void:
	for index: int in meshes.size():
		if is_instance_valid(meshes[index]):
			var mesh: MeshInstance3D = meshes[index]
			mesh.set_material_override(mesh.material_override)
			for surface: int in mesh.get_surface_override_material_count():
				mesh.set_surface_override_material(surface, mesh.get_surface_override_material(surface))


func _check() -> void:
	_meshes = _meshes.filter(is_instance_valid)
	var assignments: Array = _assignments_now()
	if assignments != _assignments:
		_assignments = assignments
		_replace_materials()
	for standard: BaseMaterial3D in _values:
		var values: Array = _PROPERTIES.map(standard.get)
		if values != _values[standard]:
			_values[standard] = values
			for index: int in values.size():
				_drawn[standard].set_shader_parameter(_PROPERTIES[index], values[index])


## All that decides which material each surface is drawn with.
func _assignments_now() -> Array:
	var assignments: Array = []
	for mesh: MeshInstance3D in _meshes:
		assignments.append_array([mesh.mesh, mesh.material_override])
		for surface: int in mesh.get_surface_override_material_count():
			var own: Material = mesh.get_active_material(surface)
			assignments.append_array([mesh.get_surface_override_material(surface), own, _is_replaced(own)])
	return assignments


func _is_replaced(own: Material) -> bool:
	return own is BaseMaterial3D and not (_spares_blended and is_blended(own))


func _replace_materials() -> void:
	HoopholeLook._restore(_meshes)
	_drawn.clear()
	_values.clear()
	for mesh: MeshInstance3D in _meshes:
		for surface: int in mesh.get_surface_override_material_count():
			var own: Material = mesh.get_active_material(surface)
			if own is ShaderMaterial:
				_drawn[own] = own
			elif _is_replaced(own):
				_replace(mesh, surface, own as BaseMaterial3D)
	for parameter: StringName in _parameters:
		set_parameter(parameter, _parameters[parameter])


func _replace(mesh: MeshInstance3D, surface: int, standard: BaseMaterial3D) -> void:
	if standard not in _drawn:
		_drawn[standard] = ShaderMaterial.new()
		_drawn[standard].shader = _shader
		_values[standard] = []
	if mesh.material_override != null:
		RenderingServer.instance_geometry_set_material_override(mesh.get_instance(), _drawn[standard].get_rid())
	else:
		RenderingServer.instance_set_surface_override_material(mesh.get_instance(), surface, _drawn[standard].get_rid())
