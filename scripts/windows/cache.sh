# shellcheck shell=bash
# Sourced by scripts/package-windows: fetches Debian's source packages and builds each, once, into a cache. A step's
# result gets its name only when it is whole, and Ninja carries on where it was, so this can be stopped at any point.

windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/hoophole/windows
prefix=$windows_cache/prefix
windows_toolchain=$PWD/cmake/windows/toolchain.cmake
plain_project=$PWD/cmake/windows/library
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

declare -A lists_are_fresh

# apt_of RELEASE ARGUMENTS... runs apt-get on a release of Debian, or on this system's if that is "own", at this system's
# mirror. It needs no root, and neither reads nor changes the system's package lists, which may be empty.
apt_of() {
    local apt=$windows_cache/apt/$1
    local own_lists=(-o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
    local own_sources=(-o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none")
    if [[ -z ${lists_are_fresh[$1]:-} ]]; then
        mkdir -p "$apt/lists/partial" "$apt/none"
        apt-get -qq "${own_lists[@]}" update || true # A broken repository that is not Debian's does not matter.
        # shellcheck disable=SC2016 # These are apt's variables.
        apt-get "${own_lists[@]}" indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Created-By: Packages' |
            awk -v release="$1" '
                release == "own" && $2 !~ /backports/ { print "deb-src", $1, $2, "main" }
                release != "own" && $2 !~ /-/ { print "deb-src", $1, release, "main"; print "deb", $1, release, "main" }' |
            sort -u >"$apt/sources.list"
        apt-get -qq "${own_lists[@]}" "${own_sources[@]}" update
        lists_are_fresh[$1]=1
    fi
    apt-get -qq "${own_lists[@]}" "${own_sources[@]}" "${@:2}"
}

# fetch NAME RELEASE ARGUMENTS... has apt-get download into sources/NAME, unless that is there.
fetch() {
    local folder=$windows_cache/sources/$1
    if [[ ! -d $folder ]]; then
        rm -rf "$folder.part"
        mkdir -p "$folder.part"
        pushd "$folder.part" >/dev/null || return
        apt_of "${@:2}" >/dev/null
        popd >/dev/null || return
        mv "$folder.part" "$folder"
    fi
}

# Configures, builds and installs the CMake project of the current folder, or that of $project.
cmake_library() {
    if [[ ! -e ../configured ]]; then
        cmake --fresh -S "${project:-.}" -B ../build -G Ninja -Wno-dev --toolchain "$windows_toolchain" --install-prefix "$prefix" \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG -w' -DBUILD_SHARED_LIBS=OFF "$@"
        touch ../configured
    fi
    cmake --build ../build --parallel "$jobs"
    CMAKE_INSTALL_ALWAYS=1 cmake --install ../build --strip # A file that was cut short may have the right date.
}

# For a package whose own build does not suit MinGW: plain_library NAME FLAGS SOURCES...
plain_library() {
    local IFS=';'
    project=$plain_project cmake_library -Dname="$1" -Dflags="$2" -Dfolder="$PWD" -Dsources="${*:3}" -DBUILD_SHARED_LIBS="${shared:-OFF}"
}

# Runs the function build_NAME in the patched source of the package NAME, unless it has run to its end as it is now
# written. Further arguments are other files that the result depends on. The package is this system's, or $release's.
build_once() {
    local name=$1 recipe=build_${1//-/_} work=$windows_cache/work/$1 key
    fetch "$name" "${release:-own}" source --download-only --only-source "$name"
    key=$({ declare -f "$recipe" && cat "$windows_cache/sources/$name"/*.dsc "${@:2}"; } | sha256sum | cut -c -16)
    [[ ! -e $windows_cache/built/$name-$key ]] || return 0
    echo "Building $name for Windows. Its log is $windows_cache/logs/$name.log."
    mkdir -p "$windows_cache"/{built,logs}
    rm -f "$windows_cache/built/$name"-????????????????
    if [[ ! -e $work/unpacked-$key ]]; then
        rm -rf "$work"
        mkdir -p "$work"
        # apt has checked the files against Debian's signed index.
        dpkg-source -q --no-check --no-copy -x "$windows_cache/sources/$name"/*.dsc "$work/source" >/dev/null
        touch "$work/unpacked-$key"
    fi
    (
        trap '(($? == 0)) || tail -n 40 "$windows_cache/logs/$name.log" >&3' EXIT
        cd "$work/source" || exit
        "$recipe"
    ) 3>&2 >>"$windows_cache/logs/$name.log" 2>&1
    install -D -m 644 "$work/source/debian/copyright" "$prefix/licences/$name.txt"
    touch "$windows_cache/built/$name-$key"
    rm -rf "$work"
}
