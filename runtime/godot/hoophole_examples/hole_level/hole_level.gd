extends Node3D
## A hole level that is saved on quitting. It finds its objects by class, so any level can be exported over city.glb.

const FollowCamera = preload("follow_camera.gd")
const Hud = preload("hud.gd")
const Rim = preload("rim.gd")
const SavedGame = preload("saved_game.gd")
const Sounds = preload("sounds.gd")
const Townsfolk = preload("townsfolk.gd")

var hole: HoopholeHole
var rules: HoopholeLevelRules

@onready var _simulation: HoopholeSimulation = HoopholeSimulation.of(self)
@onready var _camera: FollowCamera = $Camera
@onready var _hud: Hud = $Hud
@onready var _sounds: Sounds = $Sounds
@onready var _townsfolk: Townsfolk = $Townsfolk


func _ready() -> void:
	hole = _players_hole()
	rules = _level_rules()
	_townsfolk.populate($Level) # Before loading, which finds each of them by its name.
	if SavedGame.resume(_simulation):
		_hud.announce("Welcome back")
	for each: HoopholeHole in _simulation.holes():
		each.add_child(Rim.new())
		each.consumed_character.connect(func(person: CharacterBody3D) -> void: person.queue_free())
	_hud.watch(hole, rules)
	if hole != null:
		_camera.follow(hole)
		_sounds.listen(hole, rules)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		_save()
		get_tree().quit()
	elif event.is_pressed() and not event.is_echo() and (event as InputEventKey).keycode == KEY_R:
		SavedGame.discard()
		get_tree().reload_current_scene()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST or what == NOTIFICATION_APPLICATION_PAUSED:
		_save()


func _save() -> void:
	if rules.outcome == HoopholeLevelRules.Outcome.PLAYING:
		SavedGame.save(_simulation)
	else:
		SavedGame.discard()


## In a level that gives the player no hole, the player takes the first. It is null if there is none at all.
func _players_hole() -> HoopholeHole:
	var holes: Array[HoopholeHole] = _simulation.holes()
	for each: HoopholeHole in holes:
		if each.control == HoopholeHole.Steering.PLAYER:
			return each
	if holes.is_empty():
		return null
	holes[0].control = HoopholeHole.Steering.PLAYER
	return holes[0]


## A level that has no rules gets some that never end it.
func _level_rules() -> HoopholeLevelRules:
	for found: HoopholeLevelRules in $Level.find_children("*", "HoopholeLevelRules"):
		return found
	var endless: HoopholeLevelRules = HoopholeLevelRules.new()
	endless.name = "LevelRules"
	$Level.add_child(endless)
	return endless
