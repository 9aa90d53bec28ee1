@tool
class_name HoopholeDefinitionCheck
extends RefCounted
## Checks the parts of a world definition that the add-on reads, so that nothing else in it needs to.
##
## A rule is a [Vector2] for a number in that range, a [enum Variant.Type], a [PackedStringArray] of choices, a
## [Dictionary] of rules for an object's keys, an [Array] of a rule and the least and greatest length of a list, or a
## [Callable] that takes the value and its place. A key that ends in "?" may be left out.

const VERSION: int = 2

const _SHARE: Vector2 = Vector2(0.0, 1.0)
const _FACTOR: Vector2 = Vector2(0.0, 100.0)
const _SIZE: Vector2 = Vector2(1e-6, 1e6)
const _LENGTH: Vector2 = Vector2(0.0, 1e6)
const _AMOUNT: Vector2 = Vector2(0.0, 1e9)
const _MASS: Vector2 = Vector2(0.9e-6, 1e7)
const _COORDINATE: Vector2 = Vector2(-1e6, 1e6)
const _POINT: Array = [_COORDINATE, 3, 3]
const _PLAN_POINT: Array = [_COORDINATE, 2, 2]
const _MANY: int = 1 << 24
const _HULL: Dictionary = {"vertices": [_POINT, 4, _MANY]}
const _SHAPES: Dictionary = {
	"box": {"size": [_SIZE, 3, 3]},
	"torus": {"radius": _SIZE, "tubeRadius": _SIZE},
	"hull": _HULL,
	"compound": {"pieces": [_HULL, 1, 256]},
}
const _SETTINGS: Dictionary = {
	"gravity": Vector2(0.0, 1000.0), "airDensity": Vector2(0.0, 1e4), "timeLimit?": _AMOUNT, "goalShare?": _SHARE,
	"shareByCount?": TYPE_BOOL, "goalScores?": _AMOUNT,
}
const _GOAL: Dictionary = {"radius": _SIZE, "barRadius": _LENGTH, "depth": _LENGTH}
const _BALL: Dictionary = {
	"radius": Vector2(0.9e-3, 100.0), "mass": _MASS, "restitution": _SHARE, "friction": _FACTOR,
	"dragCoefficient": _FACTOR, "liftCoefficient": _FACTOR, "rollingResistance": _SHARE, "layer": _AMOUNT,
}
const _GROUND: Dictionary = {"size": [_SIZE, 2, 2], "centre": _PLAN_POINT, "restitution": _SHARE, "friction": _FACTOR}
const _NET: Dictionary = {
	"knots": [_POINT, 1, 65535], "cordRadius": _LENGTH, "knotRadius": _LENGTH, "mass": _MASS,
	"springStiffness": _AMOUNT, "damping": _SHARE, "pushStrength": Vector2(0.0, 2.0), "friction": _FACTOR,
	"passes": Vector2(1.0, 1e4), "substeps": Vector2(0.0, 1e4), "layer": _AMOUNT, "cordCollisions": TYPE_BOOL,
	"resistsCompression": TYPE_BOOL, "carried": TYPE_BOOL, "knotWeights": [_SIZE, 0, 65535], "cordCompliance": _SHARE,
	"stretchLimit": _SHARE, "cordDamping": _AMOUNT, "dragCoefficient": _FACTOR, "creepSpeed": _FACTOR,
}
const _HOLE: Dictionary = {
	"radius": _SIZE, "wallTopDepth": _LENGTH, "wallDepth": _SIZE, "wallSegmentWidth": _SIZE,
	"minWallSegments": Vector2(3.0, 1024.0), "maxWallSegments": Vector2(3.0, 1024.0),
	"contactActivationDepth": _LENGTH, "clipPlaneOffset": _LENGTH, "consumeDepth": _LENGTH, "respawnDelay": _AMOUNT,
	"growthPerKg": _AMOUNT, "maxRadius": _LENGTH, "pull": _LENGTH, "active": TYPE_BOOL, "speed": _FACTOR,
	"path": [_PLAN_POINT, 0, _MANY], "loopPath": TYPE_BOOL,
}

var _problem: String = ""
var _bodies: Array = []


## The first thing that is wrong with it, or else an empty string.
func problem_of(definition: Variant) -> String:
	if definition == null:
		return "it has no world definition; open it in Hoophole and export it again"
	_check(definition, {"version": Vector2(1.0, INF)}, "world")
	if _problem.is_empty() and HoopholeOutline.value_at(definition, ["version"]) > VERSION:
		return ("its world definition has version %d, and this add-on reads up to version %d; update the add-on with "
				+ "\"hoophole-cli kit godot\"") % [HoopholeOutline.value_at(definition, ["version"]), VERSION]
	_check(definition, {"settings": _SETTINGS, "bodies": [_check_body, 0, _MANY]}, "world")
	if _problem.is_empty():
		_bodies = HoopholeOutline.value_at(definition, ["bodies"])
		_check(definition, {"objects": [_check_object, 0, _MANY]}, "world")
	return "its world definition is damaged: " + _problem if not _problem.is_empty() else ""


func _expect(holds: bool, place: String, rule: String) -> bool:
	if not holds and _problem.is_empty():
		_problem = "%s %s" % [place, rule]
	return _problem.is_empty()


## Returns whether all is well so far.
func _check(value: Variant, rule: Variant, place: String) -> bool:
	if not _expect(value != null, place, "is missing"):
		return false
	if rule is Vector2:
		var limits: Vector2 = rule
		if value is not float or value < limits.x or value > limits.y:
			_expect(false, place, "is %s, and must be a number from %s to %s" % [JSON.stringify(value).left(40), limits.x, limits.y])
	elif rule is int:
		var type: int = rule
		_expect(typeof(value) == type, place, "must be of type " + type_string(type))
	elif rule is PackedStringArray:
		var choices: PackedStringArray = rule
		_expect(choices.has(str(value)), place, "must be one of " + ", ".join(choices))
	elif rule is Callable:
		var checker: Callable = rule
		checker.call(value, place)
	elif rule is Dictionary and _expect(value is Dictionary, place, "must be an object"):
		var object: Dictionary = value
		for key: String in rule:
			var member: Variant = object.get(key.trim_suffix("?"))
			if member != null or not key.ends_with("?"):
				_check(member, rule[key], "%s.%s" % [place, key.trim_suffix("?")])
	elif rule is Array and _expect(value is Array, place, "must be a list"):
		var list: Array = value
		if list.size() < rule[1] or list.size() > rule[2]:
			_expect(false, place, "has %d items, and must have from %d to %d" % [list.size(), rule[1], rule[2]])
		for index: int in list.size():
			if not _check(list[index], rule[0], "%s[%d]" % [place, index]):
				break
	return _problem.is_empty()


func _check_rotation(value: Variant, place: String) -> void:
	if _check(value, [Vector2(-1.001, 1.001), 4, 4], place):
		var parts: PackedFloat64Array = value
		var length: float = Quaternion(parts[0], parts[1], parts[2], parts[3]).length()
		_expect(absf(length - 1.0) < 1e-4, place, "must be a unit quaternion")


func _check_shape(value: Variant, place: String) -> void:
	if _check(value, {"type": PackedStringArray(_SHAPES.keys())}, place):
		_check(value, _SHAPES[HoopholeOutline.value_at(value, ["type"])], place)


func _check_net(value: Variant, place: String) -> void:
	if not _check(value, _NET, place):
		return
	var net: Dictionary = value
	var knots: PackedVector3Array = HoopholeJson.points(net["knots"])
	var weights: Array = net["knotWeights"]
	var links: Array = [[Vector2(0.0, knots.size() - 1), 2, 2], 0, _MANY]
	_expect(weights.size() in [0, knots.size()], place + ".knotWeights", "must be empty, or have one item for each knot")
	if _check(net, {"pinned": [TYPE_BOOL, knots.size(), knots.size()], "cords": links, "springs": links}, place):
		for key: String in ["cords", "springs"]:
			for ends: PackedInt32Array in net[key]:
				_expect(knots[ends[0]] != knots[ends[1]], "%s.%s" % [place, key], "must each join two knots that are apart")


func _check_growth_curve(value: Variant, place: String) -> void:
	if _check(value, [[_AMOUNT, 2, 2], 0, _MANY], place):
		var before: float = 0.0
		for point: PackedFloat64Array in value:
			_expect(point[0] > before, place, "must have rising masses, above 0")
			before = point[0]


func _check_body(value: Variant, place: String) -> void:
	var surface: Dictionary = {"shape": _check_shape, "restitution": _SHARE, "friction": _FACTOR}
	var collider: Dictionary = surface.merged(
			{"role": TYPE_STRING, "position": _POINT, "rotation": _check_rotation, "stopsHoles?": TYPE_BOOL})
	var components: Dictionary = {
		"net": _check_net, "goal": _GOAL, "ball": _BALL, "ground": _GROUND,
		"prop": surface.merged({"mass": _MASS, "centreOfMass": _POINT, "inertia": [Vector2(1e-18, 1e15), 3, 3],
				"inertiaAxes": _check_rotation}),
		"hole": _HOLE.merged({"control": PackedStringArray(["still", "path", "player", "bot"]),
				"growthCurve?": _check_growth_curve}),
	}
	if not _check(value, {"colliders": [collider, 0, _MANY]}, place):
		return
	var body: Dictionary = value
	for key: String in body:
		if key != "colliders" and _expect(key in components, "%s.%s" % [place, key], "is not a component"):
			_check(body[key], components[key], "%s.%s" % [place, key])


func _check_object(value: Variant, place: String) -> void:
	var body: Vector2 = Vector2(0.0, _bodies.size() - 1)
	var keys: Dictionary = {"name": TYPE_STRING, "body": body, "velocity": _POINT, "spin": _POINT, "launchDelay?": _AMOUNT}
	if not _check(value, keys, place):
		return
	var object: Dictionary = value
	if "members" in object and _check(object["members"], [TYPE_ARRAY, 0, _MANY], place + ".members"):
		for member: Array in object["members"]:
			if _check(member[0] if not member.is_empty() else null, body, place + ".members: a body"):
				var member_body: Dictionary = _bodies[member[0]]
				_expect(member_body.has("prop"), place + ".members", "must all be props")
