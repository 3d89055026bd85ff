#!/usr/bin/env bash
# Versus with real keys: from the menu against the CPU, between two people, and against a bot that dies.
# shellcheck source=tests/end-to-end/lib/window.sh
source "$(dirname "$0")/lib/window.sh"

first_well_shown() { pixel_is 240 400 "$well"; }

# drop_until KEY CONDITION...
drop_until() {
    local key=$1
    shift
    keys "$key" "$key" "$key" "$key"
    "$@"
}

start
keys Down Down Down Return
wait_until "the set-up" pixel_is 160 130 "$paper"
keys Up Right Right Return Left Escape Down Left Left Return
wait_until "the wells" first_well_shown
xdotool keydown Down
wait_until "the results" pixel_is 1160 630 "$card"
xdotool keyup Down
stop
jq -e '.choices | ."versus.level" == "3" and ."versus.rounds" == "1"' "$(find "$data" -name choices.json)" >/dev/null ||
    fail "the choices were not remembered"

start play versus --cpu 9 --rounds 1 --seed 4 --record "$work/cpu.json"
xdotool keydown Down
wait_until "the CPU to win" test -s "$work/cpu.json"
xdotool keyup Down
stop
verified "$work/cpu.json" '.status == "over"'
jq -e '[.inputs[] | select(. == [.[0], "hard", 2])] | length > 3' "$work/cpu.json" >/dev/null ||
    fail "the CPU's keys were not recorded"

start play versus --two-players --rounds 2 --record "$work/two.json"
wait_until "the second player to top out twice" drop_until slash test -s "$work/two.json"
stop
verified "$work/two.json" '.status == "won"'

start play versus --bot "\"$(dirname "$0")/lib/mock-bot\" dies \"$work/pids\"" --record "$work/bot.json"
wait_until "the forfeit" grep -q 'forfeits: it exited with status 3' "$work/log"
stop
verified "$work/bot.json" '.status == "won"'
while read -r pid; do
    ! kill -0 "$pid" 2>/dev/null || fail "the bot left a process behind"
done <"$work/pids"
