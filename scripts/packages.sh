# shellcheck shell=bash
# Sourced by the other scripts: the Debian 12 packages that each job needs, and how to get them.

# shellcheck disable=SC2034 # The lists are for the scripts that source this file.
build_packages=(
    g++ cmake ninja-build ccache pkgconf
    qt6-base-dev libqt6opengl6-dev libegl-dev libopengl-dev libglu1-mesa-dev libbullet-dev libglm-dev
    libtinygltf-dev nlohmann-json3-dev libhwy-dev libexpected-dev libfmt-dev libmuparser-dev libcli11-dev
    libassimp-dev libcsv-dev qt6-declarative-dev
    qml6-module-qtquick qml6-module-qtqml-workerscript qml6-module-quick3d qml6-module-quick3d-assetutils
    qt6-quick3d-assetimporters-plugin qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    qt6-qpa-plugins libqt6svg6 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(
    xvfb xauth xdotool locales librapidcheck-dev libbenchmark-dev blender python3-numpy godot3-server
    desktop-file-utils shared-mime-info libglib2.0-bin
)
lint_packages=(git jq clang-format-19 clang-tidy-19 shellcheck flake8)

is_debian_12() {
    grep -qx 'ID=debian' /etc/os-release 2>/dev/null && grep -qx 'VERSION_ID="12"' /etc/os-release
}

# On Debian 12, installs those of the given packages that are missing. Elsewhere it names them and carries on, since
# the system may have them under other names.
ensure_packages() {
    if ! is_debian_12; then
        echo "This is not Debian 12, so nothing is installed for you. If a step below fails, install what your" >&2
        echo "system calls these Debian packages: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# The Khronos validator, the engines and ESLint. A Node that is already there is left as it is.
ensure_node_modules() {
    command -v npm >/dev/null || ensure_packages nodejs npm ca-certificates
    if ! cmp -s tests/interop/package-lock.json tests/interop/node_modules/.installed-from; then
        npm ci --prefix tests/interop --no-audit --no-fund --ignore-scripts
        cp tests/interop/package-lock.json tests/interop/node_modules/.installed-from
    fi
}

# Configures and builds one CMake preset; further arguments go to the build.
build_preset() {
    local preset=$1
    shift
    [[ -f build/$preset/build.ninja ]] || cmake --preset "$preset"
    cmake --build --preset "$preset" "$@"
}
