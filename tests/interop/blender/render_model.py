"""Renders a model with Cycles, under a grey sky and one sun. The arguments are MODEL, OUT.png and a view as JSON."""
import json
import math
import sys

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Blender 3.4's glTF importer predates numpy 1.24.


def place(data, eye, target):
    """Adds a camera or a light. The points are in glTF's axes."""
    eye, target = (Vector((x, -z, y)) for x, y, z in (eye, target))
    thing = bpy.data.objects.new(data.name, data)
    thing.location = eye
    thing.rotation_euler = (target - eye).to_track_quat("-Z", "Y").to_euler()
    bpy.context.scene.collection.objects.link(thing)
    return thing


model, output, view = sys.argv[sys.argv.index("--") + 1:]
view = json.loads(view)
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=model)
scene = bpy.context.scene
scene.world = bpy.data.worlds.new("World")
scene.world.color = (0.38, 0.38, 0.38)
sun = bpy.data.lights.new("Sun", "SUN")
sun.energy = 2
place(sun, (-0.42, 0.71, 0.57), (0, 0, 0))
camera = bpy.data.cameras.new("Camera")
camera.sensor_fit = "VERTICAL"
camera.angle_y = math.radians(view["fieldOfView"])
scene.camera = place(camera, view["eye"], view["target"])
scene.render.engine = "CYCLES"
scene.cycles.samples = 96
scene.cycles.use_denoising = False
scene.view_settings.view_transform = "Standard"
scene.render.resolution_x, scene.render.resolution_y = view["size"]
scene.render.filepath = output
bpy.ops.render.render(write_still=True)
