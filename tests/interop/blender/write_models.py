"""Writes a cone that is 1 m wide, 2 m deep and 3 m tall, with its tip up, as a user would export it in each format."""
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF exporter predates numpy 1.24.
stem = sys.argv[-1]

bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.mesh.primitive_cone_add(vertices=16, radius1=0.5, depth=3, location=(4, 5, 6))
bpy.context.object.scale = (1, 2, 1)

bpy.ops.export_scene.gltf(filepath=stem + ".glb")
bpy.ops.export_scene.gltf(filepath=stem + ".gltf", export_format="GLTF_SEPARATE")
bpy.ops.export_scene.fbx(filepath=stem + ".fbx")
bpy.ops.export_scene.fbx(filepath=stem + "-z-up.fbx", axis_up="Z", axis_forward="Y",
                         apply_scale_options="FBX_SCALE_ALL")
bpy.ops.wm.obj_export(filepath=stem + ".obj")
if bpy.app.version >= (4, 1):
    bpy.ops.wm.stl_export(filepath=stem + ".stl")
    bpy.ops.wm.ply_export(filepath=stem + ".ply")
else:
    bpy.ops.export_mesh.stl(filepath=stem + ".stl")
    bpy.ops.export_mesh.ply(filepath=stem + ".ply")
