@tool
extends EditorScenePostImportPlugin
## The last step of an import in the editor, once Godot has made the meshes by the file's import settings.


func _post_process(scene: Node) -> void:
	if scene.has_meta(HoopholeDefinition.META):
		HoopholeMeshFinisher.new().finish(scene)
