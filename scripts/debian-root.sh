# shellcheck shell=bash
# Sourced by the scripts that work in a Debian root of their own. They run as root, in their own mount namespace.

# shellcheck disable=SC2034 # For the scripts that source this file.
root_packages=(mmdebstrap gpg)

# Makes a root of this release with nothing but the base system and these packages, unless the folder has just that:
# make_root RELEASE FOLDER [PACKAGE...]
make_root() {
    local release=$1 folder=$2 options=()
    shift 2
    if [[ $(cat "$folder/etc/hoophole-root" 2>/dev/null) != "$release $*" ]]; then
        # Unstable's index expires after a week, and caching mirrors serve older ones. Its signature is still checked.
        [[ $release != sid ]] || options+=('--aptopt=Acquire::Check-Valid-Until "false"')
        (($# == 0)) || options+=("--include=$*")
        rm -rf --one-file-system "$folder"
        mkdir -p "$folder"
        mmdebstrap --quiet --variant=minbase --dpkgopt=force-unsafe-io "${options[@]}" "$release" "$folder"
        echo "$release $*" >"$folder/etc/hoophole-root"
    fi
}

# This leaves a runner in $inside, for commands in the root's /job. The root shares this system's compiler cache.
enter() {
    local ccache=${XDG_CACHE_HOME:-$HOME/.cache}/ccache
    mkdir -p "$1/job" "$1/usr/local/share" "$1/root/.cache/ccache" "$ccache"
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    mount --bind "$ccache" "$1/root/.cache/ccache"
    cp /etc/hosts /etc/resolv.conf "$1/etc/"
    cp -r /usr/local/share/ca-certificates "$1/usr/local/share/" 2>/dev/null || true
    inside=(chroot "$1" env --chdir=/job -u LC_ALL -u XDG_CACHE_HOME -u GODOT HOME=/root PATH=/usr/local/bin:/usr/bin:/usr/sbin
        LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive)
    "${inside[@]}" apt-get update -qq
}

# Puts a copy of the working tree in the root's /job, with the files' own dates: copy_tree FOLDER
copy_tree() {
    rm -rf "$1/job"
    mkdir "$1/job"
    git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -cT - | tar -xC "$1/job"
}
