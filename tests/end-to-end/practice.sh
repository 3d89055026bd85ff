#!/usr/bin/env bash
# Zen's tools with a real mouse, keys and clipboard: paint a board, copy it, paste it, undo and redo.
# shellcheck source=tests/end-to-end/lib/window.sh
source "$(dirname "$0")/lib/window.sh"

# Only the editor has a slot for the hold.
in_editor() { pixel_is 376 84 "$well"; }
open_editor() { keys e && in_editor; }

start play zen --seed 1 --record "$work/game.json"
wait_until "the editor" open_editor
keys c
xdotool mousemove 505 635 mousedown 1 mousemove 655 635 mouseup 1
click 868 100 # the first piece becomes an I
keys Return
wait_until "the game" pixel_is_not 376 84 "$well"

keys ctrl+c space ctrl+v
keys Right Right Right space space space
keys ctrl+z ctrl+z ctrl+z ctrl+y
keys ctrl+c e
wait_until "the editor again" in_editor
stop

verified "$work/game.json" '.lines == 1 and .board == [] and .hold == null'
jq -e '.assisted and .setup.board == ["XXXXXX...."]' "$work/game.json" >/dev/null || fail "the set-up or the mark is missing"

"$ochimono" fumen decode "$("$ochimono" fumen encode "$work/game.json")" >"$work/pages"
jq -e '.pages == [{board: ["XXXXXX...."], piece: {type: "I", cells: [[6, 0], [7, 0], [8, 0], [9, 0]]}, comment: ""}]' \
    "$work/pages" >/dev/null || fail "the game came back as $(cat "$work/pages")"
