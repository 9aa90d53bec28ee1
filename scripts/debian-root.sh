# shellcheck shell=bash
# Sourced by the scripts that work in a Debian root of their own. They run as root, in their own mount namespace.

# Makes a root of this release with nothing but the base system, unless the folder has one: make_root RELEASE FOLDER
make_root() {
    if [[ ! -e $2/etc/hoophole-root ]]; then
        mkdir -p "$2"
        debootstrap --variant=minbase "$1" "$2" >/dev/null
        echo force-unsafe-io >"$2/etc/dpkg/dpkg.cfg.d/hoophole" # It can always be made again.
        touch "$2/etc/hoophole-root"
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
