#!/usr/bin/env bash
# Installs a build outside the checkout, checks what was installed, and uses it: install.sh BUILD
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix" >/dev/null
export PATH=$prefix/bin:/usr/bin:/bin
share=$prefix/share

desktop-file-validate "$share/applications/hoophole.desktop"
test -s "$share/icons/hicolor/scalable/apps/hoophole.svg"
hoophole-cli schema | cmp - "$share/doc/hoophole/docs/scene.schema.json"

# Each command and flag is in the man page and in the manual.
mapfile -t commands < <(hoophole-cli --help | sed -n '/^Subcommands/,$ s/^  \([a-z]\+\) .*/\1/p')
((${#commands[@]} >= 11))
page=$(zcat "$share/man/man1/hoophole-cli.1.gz" | sed 's/\\f[BIR]/ /g; s/\\//g')
manual=$(cat "$share/doc/hoophole/docs/"{command-line,export}.md)
for command in "${commands[@]}"; do
    for word in "$command" $(hoophole-cli "$command" --help | grep -o -- '--[a-z-]\+'); do
        if ! grep -qw -- "$word" <<<"$page" || ! grep -qw -- "$word" <<<"$manual"; then
            echo "The man page or the manual lacks $word" >&2
            exit 1
        fi
    done
done

mkdir "$prefix/job"
"$here/main-job.sh" "$prefix/job"

# A C program builds against the library in both ways, and plays an export.
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
read -ra flags < <(pkg-config --cflags --libs hoophole)
cc -std=c99 -pedantic -Wall -Werror "$here/../runtime/replay.c" "${flags[@]}" -o "$prefix/job/replay"
LD_LIBRARY_PATH=$(pkg-config --variable=libdir hoophole) "$prefix/job/replay" "$prefix/job/cli.glb" | grep '^[0-9]* 1 Ball Hoop$'
cmake -S "$here/consumer" -B "$prefix/game" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build "$prefix/game" >/dev/null
"$prefix/game/replay" "$prefix/job/cli.glb" | grep '^[0-9]* 1 Ball Hoop$'
hoophole-cli page "$prefix/job/scene.json" -o "$prefix/job/scene.html"

# A scene is known as one, and other JSON is left alone.
XDG_DATA_HOME=$share update-mime-database "$share/mime"
type_of() {
    XDG_DATA_HOME=$share gio info --attributes=standard::content-type "$1" | sed -n 's/.*content-type: //p'
}
echo '{"other": true}' >"$prefix/job/other.json"
diff <(type_of "$prefix/job/scene.json"; type_of "$prefix/job/other.json") - <<<$'application/x-hoophole-scene\napplication/json'
