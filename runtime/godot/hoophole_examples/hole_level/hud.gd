extends CanvasLayer
## Shows the level's time limit, its goals and its outcome.

var _hole: HoopholeHole
var _rules: HoopholeLevelRules

@onready var _clock: Label = $Clock
@onready var _score: Label = $Score
@onready var _progress: ProgressBar = $Progress
@onready var _banner: Label = $Banner
@onready var _news: Label = $News
@onready var _news_timer: Timer = $News/Timer


func watch(hole: HoopholeHole, rules: HoopholeLevelRules) -> void:
	_hole = hole
	_rules = rules
	_clock.visible = rules.time_limit > 0.0
	_progress.visible = rules.goal_share > 0.0
	if hole != null:
		hole.consumed.connect(_on_consumed)
		hole.consumed_character.connect(_on_consumed)


func announce(text: String) -> void:
	_news.text = text
	_news.show()
	_news_timer.start()


# Loading a saved game emits no signals, so the figures are read in each frame.
func _process(_delta: float) -> void:
	if _clock.visible:
		var seconds: int = ceili(_rules.time_left())
		_clock.text = "%d:%02d" % [floori(seconds / 60.0), seconds % 60]
		_clock.modulate = Color.TOMATO if seconds <= 10 else Color.WHITE
	var lines: PackedStringArray = []
	if _rules.goal_share > 0.0:
		_progress.value = _rules.share_eaten / _rules.goal_share
		lines.append("Eaten %d%% of %d%%" % [floori(100.0 * _rules.share_eaten), roundi(100.0 * _rules.goal_share)])
	if _rules.goal_scores > 0:
		lines.append("Baskets %d of %d" % [_rules.scores, _rules.goal_scores])
	if _hole != null:
		lines.append("%d swallowed, %d kg" % [_hole.consumed_count, roundi(_hole.consumed_mass)])
	_score.text = "\n".join(lines)
	if _rules.outcome != HoopholeLevelRules.Outcome.PLAYING:
		_banner.text = ("You win" if _rules.outcome == HoopholeLevelRules.Outcome.WON else "You lose") + "\nPress R to play again"


func _on_consumed(body: PhysicsBody3D) -> void:
	if body is VehicleBody3D:
		announce("You got the car!")
	elif body is CharacterBody3D:
		announce("Gulp!")
