# The example games, played with the X server's keys and pointer.
extends "window.gd"


func shoot(game, press, release, power):
	await send(press)
	for frame in 120:
		await process_frame
		if game.get_node("Power").value >= power:
			break
	await send(release)
	await frames(66)
	await picture("shot_%d" % (100 * power))
	await frames(120)
	return game.get_node("Score").text


func free_throws():
	var game = await start("free_throws")
	var scores = [await shoot(game, "keydown space", "keyup space", 0.485)]
	await send("keydown Right")
	await frames(45)
	await send("keyup Right")
	scores.append(await shoot(game, "mousedown 1", "mouseup 1", 0.1))
	scores.append(await shoot(game, "mousedown 1", "mouseup 1", 0.495))
	return {"scores": scores, "walked": game.get_node("Level/Ball").position.x}


func hole_level():
	var game = await start("hole_level")
	var hole = game.get_node("Level/You")
	var from = hole.position
	await send("keydown w")
	await frames(90)
	await send("keyup w")
	await frames(20)
	var report = {"byKey": list_of(hole.position - from)}
	from = hole.position
	await point_at(Vector2(0.8, 0.5))
	await send("mousedown 1")
	await frames(200)
	await picture("hole_level_played")
	await send("mouseup 1")
	await frames(90)
	report.merge({"byPointer": list_of(hole.position - from), "eaten": hole.consumed_count, "drawCalls": draw_calls()})
	game.set_process(false)
	game.get_node("Camera").look_at_from_position(Vector3(0, 70, 50), Vector3.ZERO)
	await picture("whole_city")
	report.drawCallsOfAll = draw_calls()
	return report


# The example with a level that has rules. W is held until the banner shows, and then Enter starts again.
func hole_level_to_the_end():
	var game = await start("hole_level")
	var report = {"start": game.get_node("Score").text}
	await send("keydown w")
	for frame in 900:
		await frames(1)
		if game.get_node("Banner").text != "":
			break
	await send("keyup w")
	await picture("hole_level_over")
	report.merge({"end": game.get_node("Score").text, "banner": game.get_node("Banner").text})
	await send("key Return")
	await frames(3)
	report.bannerAfterEnter = current_scene.get_node("Banner").text
	return report
