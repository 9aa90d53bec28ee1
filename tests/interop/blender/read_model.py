"""Imports a model and prints what Blender made of it, as JSON after the word REPORT."""
import json
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF importer predates numpy 1.24.


def corners_of(thing):
    """In Blender's world axes, as posed at the present frame."""
    posed = thing.evaluated_get(bpy.context.evaluated_depsgraph_get())
    return numpy.array([posed.matrix_world @ vertex.co for vertex in posed.to_mesh().vertices])


def describe(thing):
    report = {"type": thing.type}
    if "hoophole" in thing:
        report["hoophole"] = thing["hoophole"].to_dict()
    if thing.type == "MESH":
        corners = corners_of(thing)
        report.update(min=corners.min(0).tolist(), max=corners.max(0).tolist())
    if thing.type == "EMPTY":
        report["drawnSize"] = thing.empty_display_size
    if thing.type == "ARMATURE":
        report["bones"] = [bone.name for bone in thing.data.bones]
        report["longestBone"] = max(bone.length for bone in thing.data.bones)
    return report


def swing_in(action):
    """How far the action moves the net's vertices."""
    bpy.data.objects["Hoop_Net"].find_armature().animation_data.action = action
    poses = []
    for frame in range(0, 60, 3):
        bpy.context.scene.frame_set(frame)
        poses.append(corners_of(bpy.data.objects["Hoop_Net"]))
    return float(numpy.linalg.norm(numpy.array(poses) - poses[0], axis=2).max())


def read(path):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    importers = {
        "glb": bpy.ops.import_scene.gltf,
        "obj": bpy.ops.wm.obj_import,
        "stl": bpy.ops.wm.stl_import if bpy.app.version >= (4, 1) else bpy.ops.import_mesh.stl,
        "ply": bpy.ops.wm.ply_import if bpy.app.version >= (4, 1) else bpy.ops.import_mesh.ply,
    }
    importers[path.rsplit(".", 1)[1]](filepath=path)
    # Blender 4 adds a mesh of its own to draw bones with.
    bone_shapes = {bone.custom_shape for thing in bpy.data.objects if thing.pose for bone in thing.pose.bones}
    return {
        "objects": {thing.name: describe(thing) for thing in bpy.data.objects if thing not in bone_shapes},
        "actions": {action.name: swing_in(action) for action in bpy.data.actions},
        "images": [list(image.size) for image in bpy.data.images],
    }


print("REPORT", json.dumps([read(path) for path in sys.argv[sys.argv.index("--") + 1:]]))
