# shellcheck shell=bash
# Sourced, after scripts/packages.sh and from the repository's root, by the scripts that build the editor for Windows.
source scripts/windows/cache.sh
source scripts/windows/libraries.sh
source scripts/windows/qt.sh
source scripts/windows/resvg.sh

# The source packages of what is shipped, each after those that it needs.
windows_libraries=(
    libpng1.6 libjpeg-turbo qt6-base libwebp tiff qt6-imageformats
    fmtlib muparser meshoptimizer libcsv libglu libstb tinygltf draco minizip assimp
)

# Installs what is missing, builds what the cache lacks, and configures build/windows-editor with the given options on.
configure_windows() {
    local name lock
    if ! grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
        echo "The editor is built for Windows on Debian 12, because later releases have no Rust for Windows." >&2
        echo "Run this in a container or a root of Debian 12." >&2
        return 1
    fi
    # shellcheck disable=SC2154 # scripts/packages.sh sets them.
    ensure_packages "${library_packages[@]}" "${windows_packages[@]}" "${windows_editor_packages[@]}"
    mkdir -p "$prefix"
    exec {lock}>"$windows_cache/lock"
    flock --nonblock "$lock" || { echo "Waiting for another build that uses $windows_cache." && flock "$lock"; }
    for name in "${windows_libraries[@]}"; do
        build_once "$name"
    done
    build_resvg_once
    [[ " $* " != *" HOOPHOLE_TESTS "* ]] || build_once rapidcheck
    (cd /usr && cp -rpu --parents include/CLI share/cmake/CLI11 "$prefix") # It is only headers.
    exec {lock}>&-
    configure_preset windows-editor "$@"
}
