#!/usr/bin/env bash
# Hosts with real keys: the copied link lets a CPU in, the match is played, and it can be reviewed.
# shellcheck source=tests/end-to-end/lib/window.sh
source "$(dirname "$0")/lib/window.sh"

press_and() { keys "$1" && "${@:2}"; }
kept() { compgen -G "$data/replays/*.json"; }
copied() { xclip -out -selection clipboard >"$work/link" && grep -q '^http://' "$work/link"; }

# Below the ports that the system hands out, so that no other test has it.
port=$((20000 + $$ % 10000))
mkdir "$data"
echo 'keys.tetris.hard = ["J"]' >"$data/settings.toml"
jq -n --arg port "$port" '{format: 1, choices: {"online.port": $port, "online.rounds": "1"}}' >"$data/choices.json"

start
wait_until "the title" pixel_is 110 274 "$paper"
keys Down Down Down Return
wait_until "the Online menu" pixel_is 1160 630 "$card"
keys Return
wait_until "the link" press_and ctrl+c copied
link=$(<"$work/link")
[[ $link == *":$port/"* ]] || fail "the link is $link"

"$ochimono" join "http://127.0.0.1:$port/${link##*/}" --cpu 3 --record "$work/cpu.json" >>"$work/log" 2>&1 &
background+=("$!")
keys Return
wait_until "the wells" pixel_is 240 400 "$well"
wait_until "the match to be kept" press_and j kept
wait_until "the CPU's recording" test -s "$work/cpu.json"
wait_until "the results" pixel_is 1160 640 "$card"
stop

verified "$(kept)" '.status == "over"'
"$ochimono" verify "$work/cpu.json" | cmp - "$work/state" || fail "the two recordings differ"
[[ $("$ochimono" review "$(kept)") == *accuracy* ]] || fail "the match has no review"
