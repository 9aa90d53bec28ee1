# The example court, played with the X server's keys.
extends "window.gd"

var game
var player
var hands
var ball
var bounces = []


func begin():
	lighten()
	game = await start("court")
	player = game.get_node("Player")
	hands = game.get_node("Player/Hands")
	ball = game.get_node("Level/Ball")
	ball.contact.connect(func(other, _role, _point, _impulse): bounces.append(String(other.name)))


# False if it has not happened after this many frames.
func until(condition, limit = 600):
	for frame in limit:
		if condition.call():
			return true
		await frames(1)
	return false


func hold_until(key, condition):
	await send("keydown " + key)
	await until(condition)
	await send("keyup " + key)


# Runs to a point that may move, with whichever keys lead there.
func run_to(target, arrived):
	var held = {"a": false, "d": false, "w": false, "s": false}
	for frame in 900:
		var done = arrived.call() or frame == 899
		var way = target.call() - player.position - player.velocity * 0.1
		var wanted = {"a": way.x < -0.2, "d": way.x > 0.2, "w": way.z < -0.2, "s": way.z > 0.2}
		for key in held:
			if held[key] != (wanted[key] and not done):
				held[key] = not held[key]
				await send(("keydown " if held[key] else "keyup ") + key)
		if done:
			return
		await frames(1)


func go(x, z):
	var spot = Vector3(x, 0, z)
	await run_to(func(): return spot, func(): return (player.position - spot).slide(Vector3.UP).length() < 0.4)
	await frames(15)


func has_ball():
	return hands.state != hands.State.EMPTY


func fetch():
	await run_to(func(): return ball.global_position, has_ball)
	return has_ball()


# These two return the points that they made.
func shoot(power):
	var before = game.score
	await hold_until("j", func(): return game.get_node("Player/Shot").power >= power)
	await until(func(): return game.score > before, 180)
	return game.score - before


func dunk():
	var before = game.score
	await send("keydown d")
	await until(func(): return player.position.x > -3.6)
	await send("keydown space")
	await until(func(): return not player.is_on_floor())
	await send("keyup space keyup d")
	await until(func(): return has_ball() and ball.global_position.distance_to(game.get_node("Level/Hoop").position) < 0.9, 120)
	await sharp_picture("court_dunk")
	await until(func(): return game.score > before, 120)
	return game.score - before


# From nearer than the game's camera, with play stopped.
func sharp_picture(title):
	paused = true
	var camera = game.get_node("Camera")
	var pose = camera.transform
	camera.look_at_from_position(Vector3(1.3, 2.7, 4.3), Vector3(-1.1, 2.2, 0))
	RenderingServer.directional_shadow_atlas_set_size(4096, true)
	root.size = Vector2i(1152, 648)
	root.msaa_3d = Viewport.MSAA_4X
	await picture(title)
	camera.transform = pose
	paused = false


func one_minute():
	await begin()
	var report = {}
	await until(func(): return ball.global_position.x < -5)
	report.rolled = {"height": ball.global_position.y, "speed": ball.linear_velocity.length(), "surfaceSpeed": ball.angular_velocity.z * ball.radius}
	await until(func(): return ball.global_position.x < -7.5)
	report.pickedUp = await fetch()

	await go(-8.5, 4)
	bounces.clear()
	await go(0, 4)
	await frames(120)
	report.dribbles = bounces.count("Court")
	report.madeShot = await shoot(0.67)

	await fetch()
	await go(0, 4)
	report.weakShot = await shoot(0.1)

	await fetch()
	await go(0, 4)
	await go(-9, 4)
	await go(-9, 1)
	bounces.clear()
	report.dunk = await dunk()
	report.rampDribbles = bounces.count("Ramp")
	await frames(120)
	report.landed = player.is_on_floor()

	var banner = game.get_node("Hud/Banner")
	await until(func(): return banner.text.begins_with("Time"), 3600)
	report.banner = banner.text
	await hold_until("Return", func(): return not is_instance_valid(game))
	await frames(3)
	report.scoreAfterEnter = current_scene.get_node("Hud/Score").text
	return report
