#!/usr/bin/env bash
# The font for Chinese and Korean is opened only when it is needed, and may come after the game has started.
# shellcheck source=tests/end-to-end/lib/window.sh
source "$(dirname "$0")/lib/window.sh"

assets=$(dirname "$ochimono")/assets
mkdir -p "$work/copy" "$data"
cp -r "$ochimono" "$assets" "$work/copy"
ochimono=$work/copy/ochimono
font=fonts/wqy-microhei.ttc

has_font_open() { grep -qF "$font" "/proc/$game/maps"; }

start
! has_font_open || fail "the font was opened for the title"
stop

rm "$work/copy/assets/$font"
jq -n '{format: 1, mode: "versus", seed: 1, setup: {seats: [{name: "한국어"}, {}]}, inputs: [], end: 60000}' \
    >"$work/game.json"
start watch "$work/game.json"
cp "$assets/$font" "$work/copy/assets/late"
mv "$work/copy/assets/late" "$work/copy/assets/$font"
wait_until "the font to be opened" has_font_open
stop
