extends Node
## Plays a sound for what a hole swallows, and for the outcome. Each is a generated run of notes, so there are no files.

const RATE: int = 22050

var _streak: float = 0.0

@onready var _pop: AudioStreamPlayer = _player([330.0, 440.0], 0.035)
@onready var _yelp: AudioStreamPlayer = _player([990.0, 880.0, 740.0, 590.0, 440.0], 0.07)
@onready var _horn: AudioStreamPlayer = _player([311.0, 311.0, 233.0], 0.22)
@onready var _win: AudioStreamPlayer = _player([523.0, 659.0, 784.0, 1047.0], 0.18)
@onready var _loss: AudioStreamPlayer = _player([392.0, 330.0, 262.0], 0.3)


func listen(hole: HoopholeHole, rules: HoopholeLevelRules) -> void:
	hole.body_falling.connect(_on_falling)
	rules.won.connect(_win.play)
	rules.lost.connect(_loss.play)


func _process(delta: float) -> void:
	_streak *= exp(-delta)


func _on_falling(body: PhysicsBody3D) -> void:
	if body is CharacterBody3D:
		_yelp.play()
	elif body is VehicleBody3D:
		_horn.play()
	elif not _pop.playing: # Hundreds can fall in one second. They raise the pitch, and not the volume.
		_streak += 0.1
		_pop.pitch_scale = 1.0 + _streak
		_pop.play()


func _player(notes: Array[float], seconds_each: float) -> AudioStreamPlayer:
	var length: int = roundi(seconds_each * RATE)
	var samples: PackedByteArray = []
	samples.resize(2 * length * notes.size())
	for note: int in notes.size():
		for sample: int in length:
			var loudness: float = minf(sample / 60.0, 1.0 - float(sample) / length)
			samples.encode_s16(2 * (note * length + sample), roundi(8000.0 * loudness * sin(TAU * notes[note] * sample / RATE)))
	var stream: AudioStreamWAV = AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.mix_rate = RATE
	stream.data = samples
	var player: AudioStreamPlayer = AudioStreamPlayer.new()
	player.stream = stream
	add_child(player)
	return player
