class_name HoopholeRulesPlay
extends RefCounted
## Gives the simulation the rules of a [HoopholeLevelRules], and gives that node the verdict.

var _roster: HoopholeRoster
var _nodes: Array[HoopholeLevelRules] = []
var _judged: int = 0 # The instance id of the node whose rules the simulation has.
var _sent_rules: Array = []
var _shown: Array = [] # The node's progress, unless the game has set it.
var _warned: Dictionary[int, bool] = {}


func _init(roster: HoopholeRoster) -> void:
	_roster = roster


func set_active(rules: HoopholeLevelRules, is_active: bool) -> void:
	_nodes.erase(rules)
	if is_active:
		_nodes.append(rules)


func has_nodes() -> bool:
	return _nodes.any(func(rules: HoopholeLevelRules) -> bool: return not HoopholePlay.is_being_freed(rules)) and _roster.has_stepped


## Null if there is none.
func node() -> HoopholeLevelRules:
	var found: HoopholeLevelRules = null
	for rules: HoopholeLevelRules in _nodes:
		if not HoopholePlay.is_being_freed(rules) and (found == null or rules.get_instance_id() == _judged):
			found = rules
	return found


func forget_world() -> void:
	_judged = 0


## Comes before the steps of each physics frame, once the objects have come and gone.
func prepare() -> void:
	var rules: HoopholeLevelRules = node()
	if rules == null:
		_judged = 0
		return
	_warn_of_others(rules)
	var native: HoopholeNative = _roster.native
	if rules.get_instance_id() != _judged:
		_judged = rules.get_instance_id()
		_sent_rules = []
		_shown = [] if _roster.has_stepped else [HoopholeLevelRules.Outcome.PLAYING, 0.0, 0.0, 0]
	if _rules_of(rules) != _sent_rules:
		_sent_rules = _rules_of(rules)
		var settings: Dictionary = JSON.parse_string(native.describe(0))
		var patch: Dictionary = HoopholeJson.changes(settings, {"timeLimit": rules.time_limit,
				"goalShare": rules.goal_share, "shareByCount": rules.share_by_count, "goalScores": rules.goal_scores})
		if not patch.is_empty() and not native.modify(0, HoopholeJson.text_of(patch)):
			push_error("Hoophole: the rules of %s are refused: %s." % [rules.get_path(), native.error()])
	if _progress_of(rules) != _shown:
		_roster.remove_those_being_freed() # They are not among the props that are left to eat.
		if not native.set_progress(rules.time, rules.share_eaten, rules.scores):
			push_error("Hoophole: the progress of %s is refused: %s." % [rules.get_path(), native.error()])
	_shown = _progress_of(rules)


## Comes last in each physics frame.
func judge() -> void:
	var rules: HoopholeLevelRules = node()
	if rules == null or rules.get_instance_id() != _judged or rules.outcome != HoopholeLevelRules.Outcome.PLAYING or (
			_progress_of(rules) != _shown): # A signal's handler has set it.
		return
	_show(rules)
	if rules.outcome == HoopholeLevelRules.Outcome.WON:
		rules.won.emit()
	elif rules.outcome == HoopholeLevelRules.Outcome.LOST:
		rules.lost.emit()


## What a saved state keeps.
func kept() -> Array:
	if node() != null:
		prepare()
	return _sent_rules if _judged != 0 else []


## For a state that has just been restored. It emits no signal.
func adopt(kept_rules: Array) -> void:
	var rules: HoopholeLevelRules = node() if node() != null else instance_from_id(_judged) # It may be disabled.
	_judged = 0
	if rules != null and not kept_rules.is_empty():
		rules.time_limit = kept_rules[0]
		rules.goal_share = kept_rules[1]
		rules.share_by_count = kept_rules[2]
		rules.goal_scores = kept_rules[3]
		_judged = rules.get_instance_id()
		_sent_rules = kept_rules
		_show(rules)


func _show(rules: HoopholeLevelRules) -> void:
	var level: PackedFloat64Array = _roster.native.level()
	rules.outcome = int(level[0]) as HoopholeLevelRules.Outcome
	rules.time = level[1]
	rules.share_eaten = level[2]
	rules.scores = int(level[3])
	_shown = _progress_of(rules)


func _rules_of(rules: HoopholeLevelRules) -> Array:
	return [rules.time_limit, rules.goal_share, rules.share_by_count, rules.goal_scores]


func _progress_of(rules: HoopholeLevelRules) -> Array:
	return [rules.outcome, rules.time, rules.share_eaten, rules.scores]


func _warn_of_others(judged: HoopholeLevelRules) -> void:
	for rules: HoopholeLevelRules in _nodes:
		if rules != judged and not HoopholePlay.is_being_freed(rules) and rules.get_instance_id() not in _warned:
			_warned[rules.get_instance_id()] = true
			push_warning("Hoophole: %s waits until %s has gone, because a world has one set of rules. Give each level a SubViewport with its own World3D." % [
					rules.get_path(), judged.get_path()])
