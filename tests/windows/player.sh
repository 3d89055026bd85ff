#!/usr/bin/env bash
# With no --data-dir: two copies at once, quitting and Continue, and a bot that ends with the game.
# usage: player.sh PROGRAM MOCK_BOT
# shellcheck source=../end-to-end/lib/window.sh
source "$(dirname "$0")/../end-to-end/lib/window.sh"

files=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/ochimono

# Space would also choose Play again if one press too many reached the results.
mkdir -p "$files"
echo 'keys.tetris.hard = ["J"]' >"$files/settings.toml"

# An empty --data-dir is the same as none.
data=
journals() { [[ $(grep -l '"+hard"' "$files"/playing/*.jsonl | wc -l) == "$1" ]]; }
replays() { [[ $(find "$files/replays" -name '*.json' | wc -l) == "$1" ]]; }

start play marathon --seed 5
wait_until "the journal" eval "ls '$files'/playing/*.jsonl"
keys j
wait_until "a piece in the journal" journals 1
first=$game first_window=$window
background+=("$first")
xdotool windowunmap --sync "$first_window"

start play ultra --seed 6
wait_until "the second copy's game to end" eval "keys j; replays 1"
stop
journals 1 || fail "the second copy took the first one's game"

game=$first
xdotool windowmap --sync "$first_window" windowfocus --sync "$first_window"
stop

WINEDEBUG=-all,+loaddll start
wait_until "Continue" pixel_is 110 274 "$paper"
keys Return
wait_until "the pause" pixel_is 160 445 "$card"
keys Return
wait_until "the continued game to end" eval "keys j; replays 2"
stop
# Wine's thread for pads can outlive its library, and then quitting crashes.
[[ $(grep -i xinput "$work/log" | grep -oE 'Loaded|Unloaded') == Loaded ]] || fail "the pads' library did not stay loaded"
"$ochimono" records --json | jq -e 'map(.seed) == [5, 6]' >/dev/null || fail "a game is not in the records"

# The mock and its child are known by a word on their command lines.
bots() { [[ $(pgrep --count --full "mock_bot.exe ${work##*/} ") == "$1" ]]; }
for ending in stop kill; do
    start play versus --bot "\"Z:$2\" ${work##*/} breeds"
    wait_until "the bot and its child" bots 2
    if [[ $ending == stop ]]; then stop; else kill -KILL "$game"; fi
    wait_until "the bot and its child to end" bots 0
done
! grep forfeits "$work/log" || fail "the bot ended before the game"
