# shellcheck shell=bash
# Sourced by the jobs that drive the editor's window. They keep its output in editor.log.

until_it_works() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.2
    done
    echo "Gave up on: $*" >&2
    cat editor.log >&2
    return 1
}

# With no window manager, keys go to the window under the pointer.
point_at() {
    xdotool search --onlyvisible --name "$1" mousemove --window %1 30 60 windowfocus %1
}
