#pragma once

// The classes that the add-on's scripts use. Games use the scripts.
namespace hoophole::godot {

/// HoopholeBodyWatch, which finds the changes to bodies that Godot does not report.
void registerBodyWatch();

/// HoopholeExportReader, which takes the world definition out of an export.
void registerExportReader();

/// HoopholeMesh, a MeshInstance3D that is drawn in one call with the others that have its mesh.
void registerInstancedMesh();

/// HoopholeNative, which is one world of the C library and the nodes that it is linked to.
void registerNativeWorld();

} // namespace hoophole::godot
