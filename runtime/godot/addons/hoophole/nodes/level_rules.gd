class_name HoopholeLevelRules
extends Node3D
## Decides when a level is won or lost, from the props and the hoops under its parent.
##
## An export that has a time limit or a goal has one of these under its root, named LevelRules. You can add one to any
## other level. A zero leaves its rule out.

## Every goal is met. With no goal: the time is up, and no rival has consumed more mass than the player.
signal won
## The time is up, or too few props are left to meet [member goal_share].
signal lost

enum Outcome { PLAYING, WON, LOST }

## Sums of steps are rounded, and so are masses, which have single precision.
const _SLACK: float = 1e-6

@export_range(0.0, 3600.0, 0.1, "suffix:s") var time_limit: float = 0.0
## The share of the props that the player's holes must consume. If no hole is a player's, every hole counts.
@export_range(0.0, 1.0, 0.01) var goal_share: float = 0.0
## Every prop counts alike. Otherwise each counts by its mass.
@export var share_by_count: bool = false
## How many baskets must be made.
@export_range(0, 100000) var goal_scores: int = 0

## This and the three below no longer change once the level is won or lost, though the world plays on.
var outcome: Outcome = Outcome.PLAYING
## Seconds of play.
var time: float = 0.0
## From 0 to 1.
var share_eaten: float = 0.0
var scores: int = 0

var _world: HoopholeWorld
var _census: HoopholeLevelCensus
var _awaited: Dictionary[HoopholeGoalJudge, int] = {} # Of balls that beat the time limit, each with its scores until then.


func _init() -> void:
	HoopholeStepper.attach_to(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_WORLD:
		_world = HoopholeWorld.of(self)
		_world.rules.append(self)
		if _census == null:
			_census = HoopholeLevelCensus.new(get_parent(), _world)
	elif what == NOTIFICATION_EXIT_WORLD:
		_world.rules.erase(self)


## In seconds. It is INF if there is no time limit.
func time_left() -> float:
	if time_limit <= 0.0:
		return INF
	return time_limit - time if time + _SLACK < time_limit else 0.0


func has_goal() -> bool:
	return goal_share > 0.0 or goal_scores > 0


## For the add-on's own use, at the end of each step.
func judge(delta: float) -> void:
	if outcome != Outcome.PLAYING or not is_inside_tree() or not can_process():
		return
	if _awaited.is_empty():
		time += delta
		scores = _census.scores
		share_eaten = _census.eaten.share_of(_census.all, share_by_count)
		if time_left() == 0.0:
			for pending: HoopholeGoalJudge in _census.judges_pending_for(time - time_limit):
				_awaited[pending] = pending.scores
	else:
		_collect_awaited()
	outcome = _verdict()
	if outcome == Outcome.WON:
		won.emit()
	elif outcome == Outcome.LOST:
		lost.emit()


func _collect_awaited() -> void:
	var still_pending: Array[HoopholeGoalJudge] = _census.judges_pending_for(0.0)
	for awaited: HoopholeGoalJudge in _awaited.keys():
		if awaited not in still_pending:
			scores += awaited.scores - _awaited[awaited]
			_awaited.erase(awaited)


func _wins_with(baskets: int) -> bool:
	return has_goal() and share_eaten + _SLACK >= goal_share and baskets >= goal_scores


func _verdict() -> Outcome:
	if _wins_with(scores):
		return Outcome.WON
	if _wins_with(scores + _awaited.size()):
		return Outcome.PLAYING
	if time_left() == 0.0:
		return Outcome.LOST if has_goal() or _census.is_rival_ahead() else Outcome.WON
	if 1.0 - _census.missed.share_of(_census.all, share_by_count) + _SLACK < goal_share:
		return Outcome.LOST
	return Outcome.PLAYING
