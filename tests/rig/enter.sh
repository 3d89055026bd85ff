#!/usr/bin/env bash
# Runs a command on a made-up internet, in namespaces that have no way out and that end with it. It needs root.
# usage: tests/rig/enter.sh COMMAND...
set -euo pipefail

# shellcheck source=../../scripts/lib/build.sh
source "$(dirname "$(realpath "$0")")/../../scripts/lib/build.sh"
daemons=$cache/rig

# Installing these two would start them, on the machine's real network.
unpack_daemons() (
    download=$(mktemp -d)
    trap 'rm -rf "$download"' EXIT
    cd "$download"
    apt-get -qq update
    apt-get -qq -o APT::Sandbox::User=root download coturn miniupnpd-nftables
    for package in *.deb; do
        dpkg --extract "$package" unpacked
    done
    mkdir -p "$cache"
    mv unpacked "$daemons"
)

if (($$ != 1)) || [[ ! -v OCHIMONO_RIG ]]; then
    install_packages "${rig_packages[@]}"
    [[ -d $daemons ]] || unpack_daemons
    OCHIMONO_RIG=$root/tests/rig exec unshare --net --mount --pid --fork --kill-child --mount-proc "$0" "$@"
fi

mkdir -p /tmp/.X11-unix
mount -t tmpfs none /tmp/.X11-unix
mount -t tmpfs none /run
# The addresses look public, since a router maps no port on any other.
ip link set lo up
ip link add internet type bridge
ip address add 11.0.0.1/24 dev internet
ip link set internet up
printf '%s\n' '127.0.0.1 localhost' '11.0.0.1 page.test tracker.test' >/run/hosts
mount --bind /run/hosts /etc/hosts
echo 'nameserver 11.0.0.1' >/run/resolv.conf # Nothing answers there, but a capture sees the question.
mount --bind /run/resolv.conf /etc/resolv.conf
mkdir /run/tmp

# This shell stays, as the parent of every orphan.
PATH=$PATH:$daemons/usr/bin:$daemons/usr/sbin TMPDIR=/run/tmp "$@"
