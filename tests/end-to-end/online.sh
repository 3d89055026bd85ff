#!/usr/bin/env bash
# Online with real keys, through a real server on loopback: a link typed into the menu, and a match against a CPU.
# shellcheck source=tests/end-to-end/lib/room.sh
source "$(dirname "$0")/lib/room.sh"

room_with_cpu 3
start
wait_until "the title" pixel_is 110 274 "$paper"
keys Down Down Down Return Up Right Return # Versus, Online
wait_until "the Online menu" pixel_is 1160 630 "$card"
keys Down Return
wait_until "the line for the link" pixel_is 340 190 "$well"
xdotool type --delay 10 "$link"
keys Return
wait_until "the room" in_room
keys Return
wait_until "the wells" pixel_is 240 400 "$well"
wait_until "the match to be kept" press_and j kept
wait_until "the CPU's recording" test -s "$work/cpu.json"
wait_until "the results" pixel_is 1160 640 "$card"
stop

verified "$work/cpu.json" '.status == "won"'
cp "$work/state" "$work/cpu.state"
verified "$(kept)" '.status == "won"'
cmp "$work/state" "$work/cpu.state" || fail "the two recordings differ"
grep -q '"Kuri"' "$(kept)" || fail "the replay has no names"
"$ochimono" --data-dir "$data" records --mode versus --csv | grep -q remote || fail "the match is not in the records"
