#!/usr/bin/env bash
# `match` against our own bot, and against bots that misbehave.
set -euo pipefail
ochimono=$1
mock=$(dirname "$0")/lib/mock-bot
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    cat "$work/out" >&2
    exit 1
}

# expect STATUS TEXT ARGUMENTS...
expect() {
    local status=0
    "$ochimono" match "${@:3}" >"$work/out" 2>&1 || status=$?
    [[ $status == "$1" ]] || fail "match ${*:3}: exit status $status"
    grep -qF -- "$2" "$work/out" || fail "match ${*:3}: no \"$2\""
}

survivors() {
    local pid
    while read -r pid; do
        if kill -0 "$pid" 2>/dev/null; then echo "$pid"; fi
    done <"$work/pids"
}

expect 0 'A 2, B 0, drawn 0' "\"$ochimono\" bot --nodes 500" 1 --games 2 --time 0 --timeout 60000 \
    --replays "$work/games"
"$ochimono" verify "$work/games/game-2.json" >"$work/out" || fail "the replay does not verify"

expect 2 'there is no level "11"' 11 1
expect 2 'cannot start' "$work/missing" 1
expect 2 'cannot start' "true;touch $work/shell" 1
[[ ! -e $work/shell ]] || fail "a shell was used"

forfeits() {
    : >"$work/pids"
    expect 1 "forfeits game 1: it $2" 1 "\"$mock\" $1 \"$work/pids\"" --games 1 --time 0 "${@:3}"
    grep -qF 'A 1, B 0' "$work/out" || fail "$1: the other side did not win"
    [[ -z $(survivors) ]] || fail "$1: processes were left behind"
}
forfeits hangs 'hung' --timeout 500
forfeits dies 'exited with status 3 after saying "out of ideas"'
forfeits floods 'flooded us with messages'
forfeits rambles 'flooded us with a line'
forfeits babbles 'sent a bad message'
forfeits cheats 'named an illegal move'

for signal in TERM KILL; do
    : >"$work/pids"
    "$ochimono" match 1 "\"$mock\" hangs \"$work/pids\"" --timeout 600000 >"$work/out" 2>&1 &
    until [[ $(wc -l <"$work/pids") == 3 ]]; do sleep 0.05; done
    kill -s "$signal" $!
    wait $! 2>/dev/null || true
    for _ in {1..100}; do
        [[ -z $(survivors) ]] || sleep 0.1
    done
    [[ -z $(survivors) ]] || fail "SIG$signal left processes behind"
done
