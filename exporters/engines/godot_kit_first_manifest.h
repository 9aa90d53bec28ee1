#pragma once

namespace hoophole {

/// The manifest that version 0.1.0 would have written. That version left none, so this tells its files from edited
/// ones.
constexpr const char* firstGodotKitManifest = R"(
12688ee3383269b0  ball/aim.gd
f7b18561a9a64608  ball/ball_game.gd
f0505449041db4e4  ball/ball_mover.gd
77147fc4b3b13648  ball/ball_play.gd
2c05465cc0be8c8b  ball/ball_state.gd
143de43b93f0e571  ball/body_obstacle.gd
830c43e057ad3073  ball/contact.gd
aba959113180e700  ball/contact_log.gd
583d8159b7147443  ball/ground_obstacle.gd
2337af5e8c273776  ball/launch_wait.gd
a8cb1febe23425b9  ball/obstacle.gd
9b86a19546fd7ce2  ball/shape_obstacle.gd
609a27af1e2a0345  ball/well_obstacle.gd
8361f094b368bf1f  holes/body_measure.gd
aa189da03016dbed  holes/bot.gd
fdccb05b8b7100b8  holes/carving.gd
dffd4a84f6582d8a  holes/fences.gd
24aa9824098449c9  holes/footprint.gd
1f9ecf351b04157b  holes/hole_collider.gd
d29869099924a16a  holes/hole_game.gd
8bc85f20146008b3  holes/hole_play.gd
5a7218a45fe6ca7f  holes/player.gd
3a46e8551d897df5  holes/server_body.gd
dbad22e2953d5cfd  holes/visitor.gd
e7aa0e4e00626898  holes/wedge_clearer.gd
391862385e1ce69b  import/definition_check.gd
71e48fdf28c54eef  import/gltf_extension.gd
4c6ffc5df5419b7b  import/node_builder.gd
decece912767de65  import/outline.gd
85663bb5fc38736e  import/parent_axes.gd
de9e78af3467eacc  import/shapes.gd
dac4154a59769bb2  import/stale_imports.gd
a9a2564e01596143  json.gd
badb85f60bff6a0b  level/level_census.gd
cee2ce892849ca10  level/prop_tally.gd
1220fa2f49a0ad64  look/cord.gdshader
ceaaa8bb2e81bb43  look/cut.gdshader
d9b4aa1f4e78de38  look/cutout.gd
c467424ed3611340  look/holes.gdshaderinc
97a49df543fc89ce  look/instances.gd
616a923d81c7e07a  look/knot_turns.gd
5caa06af939aa895  look/levels.gd
ec0d8ae9afd27e6f  look/look.gd
dd8c3c7bd326c3b2  look/net_skin.gd
f69a5105c4dce7ca  look/own_meshes.gd
ad2f634ded26d724  look/surface.gdshaderinc
cc545a3be1785173  look/surface_merger.gd
70e557d417d56eb5  net/goal_judge.gd
540808c57b183f99  net/guest.gd
a7f222f95e89f461  net/hoop_play.gd
0c9c14d565dcab39  net/net.gd
5730793e5141364c  net/net_pusher.gd
69fc7af58eebd0f4  net/net_solver.gd
2700caeaea8262c8  nodes/ball.gd
6274141941cbb514  nodes/city.gd
7d12515c160d890c  nodes/ground.gd
25c28f45588bb31b  nodes/hole.gd
522ce70f2d405685  nodes/hoop.gd
9e13222c90132bcb  nodes/hoop_part.gd
9c1bb94d9ae748e1  nodes/level_rules.gd
123bfdcec181c1e0  nodes/prop.gd
c8be8d3cee766099  nodes/wall.gd
6832a2b440614231  plugin.cfg
6a96e02b0aabda32  plugin.gd
b9aba6aefd35f2ed  scout.gd
6e3685facf62546b  stepper.gd
9e89a540d11eb8a0  surface.gd
405445c2aa5b8ef7  world.gd
)";

} // namespace hoophole
