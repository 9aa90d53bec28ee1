extends Node3D
## Plays the ball's contacts and the baskets, with sounds that it generates.

const RATE: int = 22050

@export var ball: HoopholeBall
@export var hoop: HoopholeHoop

var _thud: AudioStreamWAV = _generate([95.0, 160.0, 410.0], 0.1, 0.16)
var _by_role: Dictionary[StringName, AudioStreamWAV] = {
	&"rim": _generate([392.0, 587.0, 1130.0], 0.05, 0.5),
	&"backboard": _generate([140.0, 233.0], 0.3, 0.2),
	&"net": _generate([], 1.0, 0.3),
}
var _chime: AudioStreamWAV = _generate([659.0, 784.0, 1047.0], 0.0, 0.9)


func _ready() -> void:
	ball.contact.connect(_on_contact)
	hoop.scored.connect(func(_ball: RigidBody3D) -> void: _play(_chime, hoop.global_position, 0.6))


func _on_contact(_other: Node, role: StringName, point: Vector3, impulse: float) -> void:
	var sound: AudioStreamWAV = _by_role.get(role, _thud)
	_play(sound, point, minf(impulse / 4.0, 1.0))


func _play(sound: AudioStream, at: Vector3, loudness: float) -> void:
	var speaker: AudioStreamPlayer3D = AudioStreamPlayer3D.new()
	speaker.stream = sound
	speaker.volume_linear = loudness
	speaker.pitch_scale = randf_range(0.96, 1.04)
	speaker.finished.connect(speaker.queue_free)
	add_child(speaker)
	speaker.global_position = at
	speaker.play()


# Some tones and some noise, which die away together.
static func _generate(tones: Array[float], noise: float, seconds: float) -> AudioStreamWAV:
	var count: int = roundi(seconds * RATE)
	var samples: PackedByteArray = PackedByteArray()
	samples.resize(2 * count)
	for index: int in count:
		var value: float = noise * randf_range(-1.0, 1.0)
		for tone: float in tones:
			value += (1.0 - noise) * sin(TAU * tone * index / RATE) / tones.size()
		samples.encode_s16(2 * index, roundi(30000.0 * value * exp(-6.0 * index / count)))
	var sound: AudioStreamWAV = AudioStreamWAV.new()
	sound.format = AudioStreamWAV.FORMAT_16_BITS
	sound.mix_rate = RATE
	sound.data = samples
	return sound
