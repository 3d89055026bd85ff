#!/usr/bin/env bash
# The exit codes and messages that scripts rely on. None of it needs a display.
set -euo pipefail

game=$(realpath "$1")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
unset DISPLAY WAYLAND_DISPLAY
export HOME=$folder/home XDG_CONFIG_HOME=$folder/home/config XDG_DATA_HOME=$folder/home/data

fail() {
    echo "ochimono $command: $1"
    tail -n 20 out err
    exit 1
} >&2

# usage: exits STATUS ARGUMENT...
exits() {
    local status=0
    command=${*:2}
    "$game" "${@:2}" >out 2>err || status=$?
    ((status == $1)) || fail "exit status $status, not $1"
}

complains() {
    [[ $(wc -l <err) == 1 && $(<err) == "ochimono: "*"$1"* ]] || fail "expected one line with: $1"
}

# usage: refuses TEXT ARGUMENT...
refuses() {
    exits 2 "${@:2}"
    complains "$1"
    [[ ! -s out ]] || fail "printed a result as well"
}

# usage: variant FILE JQ_FILTER
variant() {
    jq "$2" good.json >"$1"
}

exits 0 --version
grep -qxE 'ochimono [0-9]+\.[0-9]+\.[0-9]+' out || fail "no version"
exits 0 --help
grep -qw verify out || fail "verify is not listed"
exits 0 verify --help
grep -qw FILE out || fail "FILE is not explained"

refuses --frobnicate --frobnicate
refuses frobnicate frobnicate
refuses FILE verify

cat >good.json <<'END'
{"format": 1, "mode": "sprint", "seed": 7, "setup": {"board": ["XXX....XXX"], "queue": "IT"},
 "inputs": [[0, "hard"]], "end": 300, "result": {"lines": 1}}
END
exits 0 verify good.json
jq -e '.time == 300 and .status == "playing" and .board == [] and .piece.type == "T"' out >/dev/null ||
    fail "wrong final state"
[[ ! -s err ]] || fail "complained"
exits 0 share good.json
cp out code.txt
for challenge in "$(<code.txt)" code.txt; do
    exits 0 verify "$challenge"
    jq -e '.time == 300 and .lines == 1' out >/dev/null || fail "wrong final state"
done
exits 0 verify /dev/stdin <good.json

variant differs.json '.result.lines = 2'
exits 1 verify differs.json
complains 'differs.json: result.lines: expected 2, got 1'
jq -e '.lines == 1' out >/dev/null || fail "the final state is missing"

refuses 'none.json: cannot be read' verify none.json
refuses '.: cannot be read' verify .
head -c 60 good.json >cut.json
refuses 'cut.json: line 1, column' verify cut.json
variant mode.json '.mode = "pong"'
refuses 'mode.json: mode: unknown mode "pong"' verify mode.json
variant action.json '.inputs += [[5, "two\nlines"]]'
refuses 'action.json: inputs[1]: unknown action' verify action.json
variant long.json '.end = 86400001'
refuses 'long.json: end: is past the limit of 24 hours' verify long.json
truncate -s $((32 * 1024 * 1024 + 1)) large.json
refuses 'large.json: the file is larger than the limit of 32 MiB' verify large.json

refuses 'two?lines: cannot be read' verify $'two\nlines'
refuses 'good.json: is a file' --data-dir good.json records
exits 0 records --data-dir saves

# Root obeys permissions only once it has given up the power to ignore them.
obediently=()
((EUID != 0)) || obediently=(setpriv '--bounding-set=-dac_override,-dac_read_search')
if "${obediently[@]}" true 2>/dev/null; then
    install -m 444 good.json kept.json
    install -d -m 000 shut
    "${obediently[@]}" "$game" play zen --record kept.json 2>err || true
    complains 'kept.json: cannot be written: Permission denied'
    "${obediently[@]}" "$game" records --data-dir shut >out 2>err || true
    complains 'Permission denied'
    rmdir shut
fi

printf '#!/bin/sh\nexec "%s" bot --nodes 100\n' "$game" >beside
chmod +x beside
exits 0 match beside 1 --games 1 --time 0

status=0
"$game" verify good.json >/dev/full 2>err || status=$?
((status == 2)) || fail "a result that was lost gave status $status"
complains 'standard output: cannot be written'

# A complaint that cannot be logged does not end the game, so it is still running when its time is up.
mkdir -p saves
echo 'not TOML' >saves/settings.toml
status=0
SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 1 "$game" --data-dir saves >out 2>/dev/full || status=$?
((status == 124)) || fail "a full log ended the game with status $status"

[[ ! -e home ]] || fail "one of these commands wrote to the home folder"
