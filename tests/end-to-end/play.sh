#!/usr/bin/env bash
# `play --record` with real keys: what was pressed is in the file, and the file verifies.
# shellcheck source=lib/window.sh
source "$(dirname "$0")/lib/window.sh"

start play emperor --seed 1 --record "$work/emperor.json"
keys Return Left Left Left Left Left space
wait_until "a piece in the corner" pixel_is_not 535 635 "$well"
stop
verified "$work/emperor.json" '.status == "playing" and (.board[-1] | test("^[A-Z]+\\.+$"))'

# The keys keep their places under another layout: keycode 52 is Z on a US keyboard, and W on a French one.
setxkbmap fr
start play zen --record "$work/zen.json"
wait_until "the countdown to end" eval "keys space; pixel_is_not 625 455 $well"
keys 52 Escape
wait_until "the pause" pixel_is 330 350 "$card"
stop
setxkbmap us
jq -e '[.inputs[][1]] | index("+ccw")' "$work/zen.json" >/dev/null || fail "the key in Z's place did not turn the piece"

start play zen --seed 010 --record "$work/hung-up.json"
kill -HUP "$game"
await_exit
jq -e '.seed == 10' "$work/hung-up.json" >/dev/null || fail "SIGHUP left no recording of seed 10"

start play drops --seed 1 --record "$work/drops.json"
wait_until "the first balls" pixel_is_not 370 617 "$well"
click 424 563
keys Right
wait_until "the cursor" pixel_is 450 563 "$paper"
stop
verified "$work/drops.json" '.cursor == [3, 2]'

refused() {
    local status=0
    "${@:2}" 2>"$work/error" || status=$?
    [[ $status == 2 && $(wc -l <"$work/error") == 1 ]] || fail "$*: status $status, $(cat "$work/error")"
    grep -q "$1" "$work/error" || fail "$*: $(cat "$work/error")"
}
refused "no display" env -u DISPLAY "$ochimono" --data-dir "$data"
refused "cannot be written" "$ochimono" --data-dir "$data" play zen --record "$work/no/such/folder.json"
refused "unknown mode" "$ochimono" --data-dir "$data" play chess
cp "$ochimono" "$work/alone"
refused "is missing" "$work/alone" --data-dir "$data"
