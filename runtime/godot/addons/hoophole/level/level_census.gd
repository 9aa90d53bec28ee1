class_name HoopholeLevelCensus
extends RefCounted
## Counts the props and the scores of all that is under one node, including what the game adds or removes later.

var all: HoopholePropTally = HoopholePropTally.new()
## By the player.
var eaten: HoopholePropTally = HoopholePropTally.new()
## Consumed by rivals, or lost.
var missed: HoopholePropTally = HoopholePropTally.new()
var scores: int = 0

var _level: Node
var _world: HoopholeWorld
var _masses: Dictionary[int, float] = {} # Of the props in play, by instance id.
var _watched: Dictionary[int, bool] = {}


func _init(level: Node, world: HoopholeWorld) -> void:
	_level = level
	_world = world
	for node: Node in level.find_children("*", "", true, false):
		_admit(node)
	level.get_tree().node_added.connect(_admit)


## Whether what [param hole] eats counts for the player. If no hole is a player's, every hole's does.
func plays_for_goal(hole: HoopholeHole) -> bool:
	return _is_players(hole) or not _world.holes.any(_is_players)


## Whether one rival has consumed more mass than the player's holes together.
func is_rival_ahead() -> bool:
	var own: float = 0.0
	var rival: float = 0.0
	for hole: HoopholeHole in _world.holes:
		if plays_for_goal(hole):
			own += hole.consumed_mass
		else:
			rival = maxf(rival, hole.consumed_mass)
	return rival > own


## The judges of the balls that have been through a ring of this level for at least this long, and have yet to score.
func judges_pending_for(seconds: float) -> Array[HoopholeGoalJudge]:
	var found: Array[HoopholeGoalJudge] = []
	for hoop: HoopholeHoop in _world.hoops:
		for judge: HoopholeGoalJudge in hoop.play.judges_at_work():
			if _level.is_ancestor_of(hoop) and judge.is_pending_for(seconds):
				found.append(judge)
	return found


func _is_players(hole: HoopholeHole) -> bool:
	return hole.control == HoopholeHole.Steering.PLAYER


func _admit(node: Node) -> void:
	var prop: HoopholeProp = node as HoopholeProp
	var hoop: HoopholeHoop = node as HoopholeHoop
	var id: int = node.get_instance_id()
	if (prop == null and hoop == null) or not is_instance_valid(_level) or not _level.is_ancestor_of(node):
		return
	if prop != null and id not in _masses:
		_masses[id] = prop.mass
		all.add(prop.mass)
	if id in _watched:
		return
	_watched[id] = true
	if hoop != null:
		hoop.scored.connect(_on_scored)
	else:
		prop.swallowed.connect(_on_swallowed.bind(id))
		prop.lost.connect(_retire.bind(id, missed, 1))
		prop.tree_exiting.connect(_retire.bind(id, all, -1)) # One that the game takes away never counted.


func _on_scored(_ball: RigidBody3D) -> void:
	scores += 1


func _on_swallowed(by: HoopholeHole, id: int) -> void:
	_retire(id, eaten if plays_for_goal(by) else missed, 1)


func _retire(id: int, tally: HoopholePropTally, change: int) -> void:
	if id in _masses:
		tally.add(_masses[id], change)
		_masses.erase(id)
