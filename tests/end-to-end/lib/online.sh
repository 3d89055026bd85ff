# shellcheck shell=bash
# Servers and CPU seats on loopback. Source it from a script whose first argument is the program.
set -euo pipefail

ochimono=$(realpath "$1")
work=$(mktemp -d)
background=()
trap 'kill "${background[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    tail "$work"/*.out >&2
    exit 1
}

# usage: launch NAME ARGUMENT...    Runs the program in the background, and sets $pid and its first $line.
launch() {
    : >"$work/$1.out"
    "$ochimono" "${@:2}" >"$work/$1.out" 2>"$work/$1.err.out" &
    pid=$!
    background+=("$pid")
    for _ in {1..600}; do
        read -r line <"$work/$1.out" && line=${line%$'\r'} && return
        sleep 0.05
    done
    fail "$1 printed nothing"
}

# usage: refused TEXT ARGUMENT...
refused() {
    local status=0
    timeout 60 "$ochimono" "${@:2}" >"$work/refused.out" 2>&1 || status=$?
    [[ $status == 2 ]] || fail "${*:2}: exit status $status"
    grep -qiF -- "$1" "$work/refused.out" || fail "${*:2}: no \"$1\""
}

# usage: play_versus SERVER    Two CPUs play a match, and their recordings must agree.
play_versus() {
    launch maker join "$1" --new --cpu 10 --record "$work/maker.json"
    timeout 200 "$ochimono" join "$line" --cpu 1 --record "$work/guest.json" >"$work/guest.out" 2>&1 ||
        fail "the guest's exit status is $?"
    wait "$pid" || fail "the maker's exit status is $?"
    "$ochimono" verify "$work/maker.json" >"$work/maker.state" || fail "the maker's recording does not verify"
    "$ochimono" verify "$work/guest.json" | cmp - "$work/maker.state" || fail "the recordings differ"
    grep -qF '1. Raijin' "$work/guest.out" || fail "level 10 did not win"
}
