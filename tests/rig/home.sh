#!/usr/bin/env bash
# Adds the namespaces routerN and homeN to the rig. The home's one machine is 192.168.1.20.
# usage: home.sh N OUTER_ADDRESS [NAT_FLAG [ROUND_TRIP_MS]]
set -euo pipefail

# shellcheck source=../../scripts/lib/slow_link.sh
source "${OCHIMONO_RIG:?run this through enter.sh}/../../scripts/lib/slow_link.sh"
router=router$1 home=home$1

ip netns add "$router"
ip netns add "$home"
ip link add "line$1" type veth peer name wan netns "$router"
ip -n "$router" link add lan type veth peer name eth0 netns "$home"
ip -n "$router" address add "$2/24" dev wan
ip -n "$router" address add 192.168.1.1/24 dev lan
ip -n "$home" address add 192.168.1.20/24 dev eth0
for link in lo wan lan; do
    ip -n "$router" link set "$link" up
done
ip netns exec "$home" sysctl -q net.ipv6.conf.all.disable_ipv6=1 # It would greet its neighbours, in a capture.
ip -n "$home" link set lo up
ip -n "$home" link set eth0 up
ip -n "$home" route add default via 192.168.1.1
ip netns exec "$router" sysctl -q net.ipv4.ip_forward=1

if (($# > 3)); then
    ip link add "wire$1" type bridge
    ip tuntap add mode tap "inner$1"
    ip tuntap add mode tap "outer$1"
    ip link set "line$1" master "wire$1" up
    ip link set "inner$1" master "wire$1" up
    ip link set "outer$1" master internet up
    ip link set "wire$1" up
    join_taps_slowly "$(mktemp -d)" "inner$1" "outer$1" "$4" 10
else
    ip link set "line$1" master internet up
fi

# A router that took in a stranger's packet would remember it, and give the home's own answer another port.
ip netns exec "$router" nft -f - <<END
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain input {
        type filter hook input priority 0
        iifname "wan" ct state new drop
    }
    chain forward {
        type filter hook forward priority 0; policy drop
        iifname "lan" accept
        ct state established,related accept
        ct status dnat accept
    }
    chain prerouting {
        type nat hook prerouting priority -100
        jump prerouting_miniupnpd
    }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd
        oifname "wan" masquerade ${3:-}
    }
}
END
