"""Writes posed rigs and a normal-mapped head, and prints what Blender itself makes of them, as JSON after REPORT."""
import json
import math
import sys

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF exporter predates numpy 1.24.
stem = sys.argv[-1]


def y_up(vector):
    return [vector.x, vector.z, -vector.y]


def add_rig(location, scale, degrees):
    """A post on two bones, of which the upper one is bent. Every rig has the same names for its bones."""
    bpy.ops.object.empty_add(location=location, rotation=(0, 0, 0.5))
    holder = bpy.context.object
    holder.scale = scale
    bpy.ops.object.armature_add(location=(0.3, 0, 0), enter_editmode=True)
    rig = bpy.context.object
    upper = rig.data.edit_bones.new("Upper")
    upper.head, upper.tail, upper.parent = (0, 0, 1), (0, 0, 2), rig.data.edit_bones[0]
    bpy.ops.object.mode_set(mode="OBJECT")
    rig.parent = holder
    bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 1))
    post = bpy.context.object
    post.scale = (0.2, 0.2, 2)
    post.parent = rig
    post.modifiers.new("Skin", "ARMATURE").object = rig
    for bone, share_of in (("Bone", lambda z: 1 if z < 0 else 0.25), ("Upper", lambda z: 0 if z < 0 else 0.75)):
        group = post.vertex_groups.new(name=bone)
        for vertex in post.data.vertices:
            group.add([vertex.index], share_of(vertex.co.z), "REPLACE")
    rig.pose.bones["Upper"].rotation_mode = "XYZ"
    rig.pose.bones["Upper"].rotation_euler.x = math.radians(degrees)
    return post


def write_rigs():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    posts = [add_rig((0, 1, 0), (1, 1, 1), 90), add_rig((4, 0, 1), (0.5, 0.5, 0.5), -40)]
    bpy.ops.export_scene.fbx(filepath=stem + "-rigs.fbx", bake_anim=False)
    posed = [post.evaluated_get(bpy.context.evaluated_depsgraph_get()) for post in posts]
    report = {"fbx": [y_up(post.matrix_world @ vertex.co) for post in posed for vertex in post.to_mesh().vertices]}
    if getattr(bpy.app.build_options, "collada", False):  # Its DAE stores the rest pose.
        bpy.ops.wm.collada_export(filepath=stem + "-rigs.dae", include_animations=False)
        report["dae"] = [y_up(post.matrix_world @ vertex.co) for post in posts for vertex in post.data.vertices]
    return report


def write_head():
    """Smooth, with its texture coordinates mirrored down the middle."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_monkey_add()
    bpy.ops.object.shade_smooth()
    bpy.ops.object.modifier_apply(modifier=bpy.context.object.modifiers.new("Triangles", "TRIANGULATE").name)
    mesh = bpy.context.object.data
    for loop in mesh.loops:
        point = mesh.vertices[loop.vertex_index].co
        mesh.uv_layers[0].data[loop.index].uv = (abs(point.x) + 0.31 * point.y, point.z + 0.17 * point.y ** 2)
    material = bpy.data.materials.new("Skin")
    material.use_nodes = True
    mesh.materials.append(material)
    nodes, links = material.node_tree.nodes, material.node_tree.links
    picture, bump = nodes.new("ShaderNodeTexImage"), nodes.new("ShaderNodeNormalMap")
    picture.image = bpy.data.images.new("Flat", 2, 2)
    picture.image.pixels = [0.5, 0.5, 1, 1] * 4
    picture.image.filepath_raw = stem + "-flat.png"
    picture.image.save()
    links.new(picture.outputs["Color"], bump.inputs["Color"])
    links.new(bump.outputs["Normal"], nodes["Principled BSDF"].inputs["Normal"])
    bpy.ops.export_scene.gltf(filepath=stem + "-head.glb")
    bpy.ops.export_scene.gltf(filepath=stem + "-head-with-tangents.glb", export_tangents=True)
    bpy.ops.export_scene.fbx(filepath=stem + "-head.fbx")
    bpy.ops.export_scene.fbx(filepath=stem + "-head-with-tangents.fbx", use_tspace=True)
    mesh.calc_tangents()
    return [{"centre": y_up(face.center), "position": y_up(mesh.vertices[loop.vertex_index].co),
             "tangent": y_up(loop.tangent), "sign": loop.bitangent_sign}
            for face in mesh.polygons for loop in (mesh.loops[index] for index in face.loop_indices)]


print("REPORT", json.dumps({"rigVertices": write_rigs(), "headCorners": write_head()}))
