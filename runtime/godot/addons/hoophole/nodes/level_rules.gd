class_name HoopholeLevelRules
extends Node3D
## Decides when a level is won or lost, from the props and the hoops in its world.
##
## An export that has a time limit or a goal has one of these under its root, named LevelRules. You can add one to any
## other level. A zero leaves its rule out.

@warning_ignore_start("unused_signal") # The simulation emits them.

## Every goal is met. With no goal: the time is up, and no rival has consumed more mass than the player.
signal won
## The time is up, or too few props are left to meet [member goal_share].
signal lost

enum Outcome { PLAYING, WON, LOST }

## A sum of steps is rounded.
const _SLACK: float = 1e-6

@export_range(0.0, 3600.0, 0.1, "suffix:s") var time_limit: float = 0.0
## The share of the props that the player's holes must consume. If no hole is a player's, every hole counts.
@export_range(0.0, 1.0, 0.01) var goal_share: float = 0.0
## Every prop counts alike. Otherwise each counts by its mass.
@export var share_by_count: bool = false
## How many baskets must be made.
@export_range(0, 100000) var goal_scores: int = 0

## This and the three below no longer change once the level is won or lost, though the world plays on. A game that keeps
## saves of its own can set them. The props that are in the world then become the share that is left to eat.
@export_storage var outcome: Outcome = Outcome.PLAYING
## Seconds of play.
@export_storage var time: float = 0.0
## From 0 to 1.
@export_storage var share_eaten: float = 0.0
@export_storage var scores: int = 0

var _simulation: HoopholeSimulation


func _notification(what: int) -> void:
	if what in [NOTIFICATION_ENTER_WORLD, NOTIFICATION_ENABLED, NOTIFICATION_DISABLED] and is_inside_tree():
		_simulation = simulation()
		_simulation.rules().set_active(self, not HoopholePlay.is_disabled(self))
	elif what == NOTIFICATION_EXIT_WORLD:
		_simulation.rules().set_active(self, false)


## The simulation that plays it. It must be in the tree.
func simulation() -> HoopholeSimulation:
	return HoopholeSimulation.of(self)


## In seconds. It is INF if there is no time limit.
func time_left() -> float:
	if time_limit <= 0.0:
		return INF
	return time_limit - time if time + _SLACK < time_limit else 0.0


func has_goal() -> bool:
	return goal_share > 0.0 or goal_scores > 0
