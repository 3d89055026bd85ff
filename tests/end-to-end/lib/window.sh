# shellcheck shell=bash
# Drives the real program on a display of its own. Source it from a script whose first argument is the program.
# The screen is the window: 1280 x 720 unless SCREEN says otherwise. Everything waits on conditions.
set -euo pipefail

ochimono=$(realpath "$1")
work=$(mktemp -d)
data=$work/data
game=
background=()

finish() {
    for pid in $game "${background[@]}"; do
        kill -KILL "$pid" 2>/dev/null || true
        wait "$pid" 2>/dev/null || true
    done
    rm -rf "$work" "/tmp/.X11-unix/X${number:-none}"
}
trap finish EXIT

fail() {
    echo "FAILED: $*" >&2
    cat "$work/log" >&2 2>/dev/null || true
    exit 1
}

# wait_until WHAT COMMAND...
wait_until() {
    local what=$1 deadline=$((SECONDS + ${PATIENCE:-30}))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "waited in vain for $what"
        sleep 0.05
    done
}

mkfifo "$work/display"
exec 3<>"$work/display"
Xvfb -displayfd 3 -screen 0 "${SCREEN:-1280x720}x24" -nolisten tcp -noreset >/dev/null 2>&1 &
background+=("$!")
read -r -t 30 -u 3 number || fail "Xvfb did not start"
export DISPLAY=:$number SDL_AUDIODRIVER=dummy LANG=C.UTF-8
unset WAYLAND_DISPLAY SDL_VIDEODRIVER LC_ALL LC_MESSAGES LANGUAGE

# pixel X Y prints its colour, such as F5F1E8.
pixel() { xwd -root -silent | convert xwd:- -crop "1x1+$1+$2" -depth 8 -format '%[hex:p{0,0}]' info:; }
pixel_is() { [[ $(pixel "$1" "$2") == "$3"* ]]; }
pixel_is_not() { ! pixel_is "$@"; }
has_picture() { [[ $(xwd -root -silent | convert xwd:- -format '%[max]' info:) != 0 ]]; }
keys() { xdotool key --delay 30 "$@"; }
click() { xdotool mousemove "$1" "$2" click "${3:-1}"; }

# shellcheck disable=SC2034 # for the scripts
paper=F5F1E8 well=0B0C1A card=15162E raised=2B2E57

# start [ARGUMENT...] runs the program with its files in $data, and waits for its first picture.
# shellcheck disable=SC2120 # the arguments are optional
start() {
    env --default-signal=HUP "$ochimono" --data-dir "$data" "$@" >>"$work/log" 2>&1 &
    game=$!
    wait_until "the window" xdotool search --onlyvisible --name '^ochimono$'
    window=$(xdotool search --onlyvisible --name '^ochimono$')
    xdotool mousemove 2 2 windowfocus --sync "$window"
    wait_until "the first picture" has_picture
}

# Waits for the program to end by itself, which it must do without an error.
await_exit() {
    wait_until "the program to end" eval "! kill -0 $game"
    wait "$game" || fail "exit status $?"
    game=
}

# A Windows program has no SIGTERM, so under Wine QUIT_KEYS names the keys that close its window.
stop() {
    if [[ -n ${QUIT_KEYS:-} ]]; then keys "$QUIT_KEYS"; else kill -TERM "$game"; fi
    await_exit
}

# verified FILE FILTER checks that a replay verifies and that its final state passes a jq filter.
verified() {
    "$ochimono" verify "$1" >"$work/state" || fail "$1 does not verify"
    jq -e "$2" "$work/state" >/dev/null || fail "$2 does not hold of $(cat "$work/state")"
}
