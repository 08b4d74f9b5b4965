# shellcheck shell=bash
# Clean Debian systems in folders, for the trials. Sourced by them; needs root.

roots=${CLAWD_ROOTS:-$PWD/build-roots}

# make_root NAME SUITE; one that exists is kept, so that a second trial only builds what has changed.
make_root() {
    local root=$roots/$1
    [[ -f $root/.ready ]] && echo "Reusing $root; delete it for a clean start." >&2 && return
    ((EUID == 0)) || { echo "Making a root needs root." >&2 && exit 1; }
    install_missing debootstrap
    mkdir -p "$roots"
    echo "Making $root" >&2
    # An older debootstrap does not know the name of a newer release, though all have the same script.
    cp -rT /usr/share/debootstrap "$roots/debootstrap"
    [[ -e $roots/debootstrap/scripts/$2 ]] || ln -s sid "$roots/debootstrap/scripts/$2"
    DEBOOTSTRAP_DIR=$roots/debootstrap unshare --mount \
        debootstrap --variant=minbase "$2" "$root" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >"$root.log" ||
        { tail "$root.log" >&2 && exit 1; }
    install -m 755 <(printf '#!/bin/sh\nexit 101\n') "$root/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/throwaway"
    # The root uses this system's mirror, and so takes its setting for a mirror that keeps snapshots.
    apt-config dump Acquire::Check-Valid-Until >"$root/etc/apt/apt.conf.d/mirror"
    cp /etc/hosts "$root/etc/hosts"
    # For a network whose proxy has a certificate of its own.
    [[ ! -d /usr/local/share/ca-certificates ]] || cp -r /usr/local/share/ca-certificates "$root/usr/local/share/"
    touch "$root/.ready"
}

# inside NAME SCRIPT; mounts and processes live in namespaces of their own, and end with the script.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child sh -ec \
        'mount -t proc proc "$0/proc"; for part in dev sys; do mount --rbind /$part "$0/$part"; done
        exec chroot "$0" "$@"' "$roots/$1" \
        env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
        ${OMP_NUM_THREADS:+"OMP_NUM_THREADS=$OMP_NUM_THREADS"} bash -euo pipefail -c "$2"
}

# clone_into NAME; /src becomes a clone of what is committed here.
clone_into() {
    git bundle create --quiet "$roots/$1/source.bundle" HEAD
    inside "$1" '
        command -v git >/dev/null || { apt-get update -qq && apt-get install -y -qq --no-install-recommends git; }
        rm -rf /source.git && git -c init.defaultBranch=main clone --quiet --bare /source.bundle /source.git
        [[ -d /src ]] || git clone --quiet file:///source.git /src
        cd /src && git fetch --quiet origin HEAD && git checkout --quiet --force --detach FETCH_HEAD'
}
