@tool
class_name HoopholeNodeBuilder
extends RefCounted
## Makes the playable node for each object of a checked world definition. Godot then names and places it, and gives it
## its meshes.

const _GROUND_THICKNESS: float = 0.5
const _RULES: Array[String] = ["timeLimit", "goalShare", "goalScores"]
## A hoop's properties are named after its parameters in Hoophole, which differ from the definition's keys.
const _NET_PROPERTIES: Dictionary[String, StringName] = {
	"mass": &"net_mass", "springStiffness": &"net_ring_stiffness", "damping": &"net_damping",
	"friction": &"net_friction", "cordCompliance": &"net_cord_compliance", "stretchLimit": &"net_stretch_limit",
	"cordDamping": &"net_cord_damping", "dragCoefficient": &"net_drag_coefficient", "creepSpeed": &"net_creep_speed",
	"resistsCompression": &"cords_resist_compression", "carried": &"carry_net", "substeps": &"net_substeps",
	"passes": &"solver_iterations", "cordCollisions": &"cord_collisions", "knotRadius": &"node_collider_radius",
	"pushStrength": &"ball_push_strength", "layer": &"net_layer",
}

var _outline: HoopholeOutline
var _definition: HoopholeDefinition
var _ids: Dictionary
var _settings: Dictionary
var _bodies: Array
var _shapes: HoopholeShapes = HoopholeShapes.new()
var _props: Dictionary[int, Dictionary] = {} # For each body, the properties that its props share.
var _movers: Array[Node3D] = [] # The balls and the holes.


func _init(outline: HoopholeOutline, definition: HoopholeDefinition) -> void:
	_outline = outline
	_definition = definition
	_ids = definition.ids_by_name()
	_settings = outline.definition()["settings"]
	_bodies = outline.definition()["bodies"]


## Null for a node that is not an object's own.
func node_for(node_name: String) -> Node3D:
	if node_name not in _ids:
		return null
	var id: int = _ids[node_name]
	var node: Node3D = _playable_node(node_name, _definition.kind_of(id))
	if node == null:
		return HoopholeCity.new() if _outline.is_city(node_name) else Node3D.new()
	node.set(&"definition", _definition)
	node.set(&"object_id", id)
	if node is HoopholeBall or node is HoopholeHole:
		_movers.append(node)
	return node


## Once the scene is whole.
func finish(root: Node) -> void:
	root.set_meta(HoopholeDefinition.META, _definition)
	for node: Node3D in _movers:
		HoopholeParentAxes.adopt(node, root)
	if _RULES.any(func(rule: String) -> bool: return _settings.get(rule, 0.0) > 0.0):
		var rules: HoopholeLevelRules = _level_rules()
		root.add_child(rules, true)
		rules.owner = root


## Null for an object that only holds others.
func _playable_node(node_name: String, kind: int) -> Node3D:
	var object: Dictionary = _outline.objects()[node_name]
	var index: int = object["body"]
	var body: Dictionary = _bodies[index]
	match kind:
		HoopholeDefinition.Kind.BALL:
			return _ball(body, object)
		HoopholeDefinition.Kind.PROP:
			return _prop(index)
		HoopholeDefinition.Kind.HOLE:
			return _hole(body)
		HoopholeDefinition.Kind.GROUND:
			return _ground(body, node_name)
		HoopholeDefinition.Kind.WALL:
			var collider: Dictionary = body["colliders"][0]
			return _wall(collider)
		HoopholeDefinition.Kind.HOOP:
			return _hoop(body, node_name)
	return null


func _level_rules() -> HoopholeLevelRules:
	var rules: HoopholeLevelRules = HoopholeLevelRules.new()
	rules.name = "LevelRules"
	rules.time_limit = _settings.get("timeLimit", 0.0)
	rules.goal_share = _settings.get("goalShare", 0.0)
	rules.share_by_count = _settings.get("shareByCount", false)
	rules.goal_scores = _settings.get("goalScores", 0)
	return rules


## Sets each property whose name is a key's, in snake case.
func _copy(component: Dictionary, node: Node3D) -> void:
	for key: String in component:
		if component[key] is float or component[key] is bool:
			node.set(key.to_snake_case(), component[key])


func _set_up_rigid(body: RigidBody3D) -> void:
	var gravity: float = _settings["gravity"]
	var project_gravity: float = ProjectSettings.get_setting("physics/3d/default_gravity")
	body.gravity_scale = gravity / project_gravity if project_gravity > 0.0 else 1.0
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE


func _ball(body: Dictionary, object: Dictionary) -> HoopholeBall:
	var ball: HoopholeBall = HoopholeBall.new()
	var component: Dictionary = body["ball"]
	_copy(component, ball)
	_set_up_rigid(ball)
	ball.exported_radius = ball.radius
	ball.air_density = _settings["airDensity"]
	ball.linear_velocity = HoopholeJson.vector3(object["velocity"])
	ball.angular_velocity = HoopholeJson.vector3(object["spin"])
	ball.launch_delay = object.get("launchDelay", 0.0)
	var sphere: SphereShape3D = SphereShape3D.new()
	sphere.radius = ball.radius
	HoopholeShapes.add_to(ball, sphere)
	return ball


func _prop(index: int) -> HoopholeProp:
	var component: Dictionary = HoopholeOutline.value_at(_bodies[index], ["prop"])
	var shape: Dictionary = component["shape"]
	var prop: HoopholeProp = HoopholeProp.new()
	_copy(component, prop)
	_set_up_rigid(prop)
	_shapes.add(prop, shape)
	prop.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	prop.center_of_mass = HoopholeJson.vector3(component["centreOfMass"])
	if index not in _props:
		# Godot's inertia is about the body's own axes, so it gets the diagonal of the tensor.
		var axes: Basis = HoopholeJson.rotation(component["inertiaAxes"])
		var tensor: Basis = axes * Basis.from_scale(HoopholeJson.vector3(component["inertia"])) * axes.transposed()
		_props[index] = {
			&"inertia": Vector3(tensor.x.x, tensor.y.y, tensor.z.z),
			&"physics_material_override": HoopholeSurface.prop_material_of(prop.friction),
		}
	for property: StringName in _props[index]:
		prop.set(property, _props[index][property])
	return prop


func _hole(body: Dictionary) -> HoopholeHole:
	var hole: HoopholeHole = HoopholeHole.new()
	var component: Dictionary = body["hole"]
	var control: String = component["control"]
	var path: Array = component["path"]
	var curve: Array = component.get("growthCurve", [])
	_copy(component, hole)
	hole.growth_curve = PackedVector2Array(curve.map(HoopholeJson.vector2))
	hole.exported_radius = hole.radius
	hole.control = HoopholeHole.Steering[control.to_upper()]
	hole.path = PackedVector2Array(path.map(HoopholeJson.vector2))
	return hole


func _ground(body: Dictionary, node_name: String) -> HoopholeGround:
	var ground: HoopholeGround = HoopholeGround.new()
	var component: Dictionary = body["ground"]
	_copy(component, ground)
	ground.size = HoopholeJson.vector2(component["size"])
	ground.centre = HoopholeJson.vector2(component["centre"])
	var slab: BoxShape3D = BoxShape3D.new()
	slab.size = Vector3(ground.size.x, _GROUND_THICKNESS, ground.size.y)
	var middle: Vector3 = Vector3(ground.centre.x, -_GROUND_THICKNESS / 2.0, ground.centre.y)
	HoopholeShapes.add_to(ground, slab, Transform3D(Basis.IDENTITY, middle))
	for collider: Dictionary in body["colliders"]:
		var side: HoopholeWall = _wall(collider)
		side.name = "%s_SideCollider" % node_name
		side.is_side = true
		ground.add_child(side, true)
	return ground


func _wall(collider: Dictionary) -> HoopholeWall:
	var wall: HoopholeWall = HoopholeWall.new()
	_copy(collider, wall)
	wall.shape = collider["shape"]
	wall.shape_pose = HoopholeJson.pose(collider)
	_shapes.add(wall, wall.shape)
	for piece: CollisionShape3D in wall.get_children():
		piece.transform = wall.shape_pose * piece.transform
	return wall


func _hoop(body: Dictionary, node_name: String) -> HoopholeHoop:
	var hoop: HoopholeHoop = HoopholeHoop.new()
	var net: Dictionary = body.get("net", {})
	hoop.gravity = _settings["gravity"]
	hoop.air_density = _settings["airDensity"]
	hoop.goal = body.get("goal", {})
	for key: String in net:
		if key in _NET_PROPERTIES:
			hoop.set(_NET_PROPERTIES[key], net[key] * HoopholeHoop.COMPLIANCE_LOAD if key == "cordCompliance" else net[key])
		else:
			hoop.net_shape[key] = net[key]
	var has_board: bool = false # Any later part of the board is its padding.
	for collider: Dictionary in body["colliders"]:
		var part: HoopholeHoopPart = HoopholeHoopPart.new()
		part.role = collider["role"]
		part.name = "%s_%sCollider" % [node_name, part.role.capitalize()]
		part.sync_to_physics = false # With it, moving the hoop would leave its parts behind.
		part.transform = HoopholeJson.pose(collider)
		part.shape = collider["shape"]
		_copy(collider, part)
		_shapes.add(part, part.shape)
		if part.role == &"rim":
			hoop.rim_restitution = part.restitution
			hoop.rim_friction = part.friction
		elif part.role == &"backboard" and not has_board:
			has_board = true
			hoop.board_restitution = part.restitution
			hoop.board_friction = part.friction
		hoop.add_child(part, true)
	return hoop
