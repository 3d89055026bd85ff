#!/usr/bin/env bash
# From the title into each game with real keys, and on to what the game has recorded.
# shellcheck source=lib/window.sh
source "$(dirname "$0")/lib/window.sh"

recorded() { "$ochimono" --data-dir "$data" records --mode "$1" --csv | grep -q "$1"; }
journal_has_pop() { grep -q 'pop"' "$data"/playing/*drops*.jsonl; }
press_and() { keys "$1" && "${@:2}"; }

# Space would also choose Play again if one press too many reached the results.
mkdir "$data"
printf '%s\n' 'keys.tetris.hard = ["J"]' 'keys.drops.pop = ["J"]' >"$data/settings.toml"

start
wait_until "the title" pixel_is 110 274 "$paper"
keys Return
wait_until "the cards" pixel_is 1100 640 "$card"
keys Down Left Return # Emperor ends the second row
wait_until "Emperor's well" pixel_is 530 100 "$well"
keys Return
wait_until "the pieces to reach the top" press_and j recorded emperor
wait_until "the results" pixel_is 1100 640 "$card"
keys Escape
wait_until "Emperor's card" pixel_is 580 400 "$paper"
keys Escape
wait_until "the title" pixel_is 110 274 "$paper"

keys Down Return
wait_until "the tutorial" pixel_is_not 110 334 "$paper"
keys Escape
wait_until "the cards of Drops" pixel_is 1100 640 "$card"
keys Return
wait_until "the field of Drops" pixel_is 341 300 "$well"
# The field would take a minute to fill. puzzles.sh plays Drops to an end.
wait_until "a pop in the journal" press_and j journal_has_pop
stop

echo '[handling' >"$data/settings.toml"
start
wait_until "a notice of the broken settings" pixel_is 1248 690 "$raised"
stop
