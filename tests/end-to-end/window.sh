#!/usr/bin/env bash
# Under a window manager: the window keeps its place and least size with each renderer, and its size is remembered.
# shellcheck source=lib/window.sh
source "$(dirname "$0")/lib/window.sh"

# It announces itself some time before it answers a window that asks to be shown.
openbox --startup "touch '$work/ready'" >/dev/null 2>&1 &
background+=("$!")
wait_until "the window manager" test -e "$work/ready"

active() { xdotool getactivewindow; }
shape() { xwininfo -id "$(active)" | awk '/Absolute|Width|Height/ { printf "%s ", $NF }'; }
shape_ends_with() { [[ $(shape) == *"$1" ]]; }
has_least_size() { xprop -id "$(active)" WM_NORMAL_HINTS | grep -q 'minimum size: 360 by 360'; }
is_new_window() { [[ $(active) != "$window" ]] && active; }

start
xdotool windowsize "$window" 800 500 windowmove "$window" 100 100
wait_until "the size to be saved" jq -e '.choices["window.width"] == "800"' "$data/choices.json"
before=$(shape)

keys Up Return Down Down Down Return Down # Settings, Video, Renderer
for renderer in gpu software; do
    keys Right
    wait_until "the window for $renderer" is_new_window
    window=$(active)
    wait_until "the same place with $renderer" shape_ends_with "$before"
    has_least_size || fail "no least size with $renderer"
done
stop

# With no XFlush, the wake-up that follows a save reaches the server after the window has closed.
cc -shared -o "$work/late.so" -x c - <<<'int XFlush(void* display) { return 1; }'
LD_PRELOAD=$work/late.so start
wait_until "the remembered size" shape_ends_with " 800 500 "
xdotool windowsize "$window" 700 500
wait_until "the size to be saved" jq -e '.choices["window.width"] == "700"' "$data/choices.json"
stop
