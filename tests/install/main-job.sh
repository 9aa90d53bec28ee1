#!/usr/bin/env bash
# Has both programs do their main job in an empty folder, and checks that they write the same bytes. It needs a display
# and xdotool: main-job.sh FOLDER [RUNNER...], where RUNNER goes before each command and runs it in that folder.
set -euo pipefail
# shellcheck source=tests/install/window.sh
source "$(dirname "$0")/window.sh"
cd "$1"
shift

echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="red"/></svg>' >logo.svg
printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n' >rock.obj
"$@" hoophole-cli new default -o default.json
"$@" hoophole-cli validate default.json --set Hoop.logo=logo.svg --set Car.model=rock.obj --json >scene.json
"$@" hoophole-cli simulate scene.json --seconds 3 | grep score
"$@" hoophole-cli export scene.json -o cli.glb
"$@" hoophole-cli render scene.json -o scene.png --size 320x200
"$@" hoophole-cli shotmap scene.json --angles 40:60:9 --speeds 6:8:9 -o shots.png
"$@" hoophole-cli kit godot -o godot-game
test -e godot-game/addons/hoophole/source/.gdignore

XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/data LANGUAGE=en "$@" hoophole scene.json >editor.log 2>&1 &
editor=$!
trap 'kill $editor 2>/dev/null || true' EXIT
until_it_works point_at '^scene.json'
xdotool key ctrl+e
until_it_works point_at '^Export'
xdotool key Return
until_it_works test -s scene.params.json
cmp scene.glb cli.glb
echo "Both programs did the job."
