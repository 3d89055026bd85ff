# shellcheck shell=bash
# Two network namespaces with a slow link between them, which touches no other network. It needs root, and the
# packages iproute2, nftables, vde-switch and vde-wirefilter.

near=ochimono-near-$$ far=ochimono-far-$$ far_address=10.77.0.2

# usage: join_taps_slowly FOLDER TAP TAP ROUND_TRIP_MS JITTER_MS [COMMAND_TO_RUN_IT_UNDER...]
join_taps_slowly() {
    "${@:6}" vde_switch --daemon --hub --tap "$2" --sock "$1/switch" </dev/null &>"$1/switch.log"
    # shellcheck disable=SC2016 # the inner shell expands them
    "${@:6}" setsid -f sh -c 'sleep infinity | wirefilter -v "$0/switch:tap://$1" -d "$2"' \
        "$1" "$3" "$(($4 / 2))+$5" </dev/null &>"$1/wire.log"
}

# usage: open_slow_link FOLDER ROUND_TRIP_MS JITTER_MS LOSS_PERCENT
open_slow_link() {
    ip netns add "$near"
    ip netns add "$far"
    local side tap
    for tap in near far; do
        ip -n "$near" tuntap add mode tap "$tap"
        ip -n "$near" link set "$tap" up
    done
    ip -n "$near" link add wire type bridge
    ip -n "$near" link add outlet type veth peer name far netns "$far"
    ip -n "$near" link set far master wire
    ip -n "$near" link set outlet master wire up
    ip -n "$near" link set wire up
    ip -n "$near" address add 10.77.0.1/24 dev near
    ip -n "$far" address add "$far_address/24" dev far
    ip -n "$far" link set far up
    for side in "$near" "$far"; do
        ip -n "$side" link set lo up
        ip netns exec "$side" nft -f - <<END
table inet link {
    chain arriving {
        type filter hook input priority 0
        iifname != "lo" numgen random mod 100 < $4 drop
    }
}
END
    done
    join_taps_slowly "$1" near far "$2" "$3" ip netns exec "$near"
}

close_slow_link() {
    local side
    for side in "$near" "$far"; do
        ip netns pids "$side" | xargs -r kill
        ip netns delete "$side"
    done
}
