extends CanvasLayer
## Shows the score, the clock, the shot's meter and a banner.

var _fade: Tween

@onready var _score: Label = $Score
@onready var _clock: Label = $Clock
@onready var _banner: Label = $Banner
@onready var _meter: Control = $Meter
@onready var _needle: Control = $Meter/Needle


func show_state(score: int, seconds: float, power: float) -> void:
	_score.text = "%d points" % score
	_clock.text = "%d s" % ceili(seconds)
	_meter.visible = power > 0.0
	_needle.position.x = power * _meter.size.x - _needle.size.x / 2.0


func announce(text: String, seconds: float) -> void:
	if _fade:
		_fade.kill()
	_banner.text = text
	_banner.modulate.a = 1.0
	_fade = create_tween()
	_fade.tween_property(_banner, ^"modulate:a", 0.0, 0.3).set_delay(seconds)
