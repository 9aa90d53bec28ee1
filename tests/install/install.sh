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

# A scene is known as one, and other JSON is left alone.
XDG_DATA_HOME=$share update-mime-database "$share/mime"
type_of() {
    XDG_DATA_HOME=$share gio info --attributes=standard::content-type "$1" | sed -n 's/.*content-type: //p'
}
echo '{"other": true}' >"$prefix/job/other.json"
diff <(type_of "$prefix/job/scene.json"; type_of "$prefix/job/other.json") - <<<$'application/x-hoophole-scene\napplication/json'
