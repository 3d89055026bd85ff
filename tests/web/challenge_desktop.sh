#!/usr/bin/env bash
# The desktop's side of challenge.test.js, with real keys and a real clipboard. It plays the keys that follow the
# program's path, prints what it copies, pastes the answer that it reads, and prints that game's inputs.
# shellcheck source=tests/end-to-end/lib/window.sh
source "$(dirname "$0")/../end-to-end/lib/window.sh"
shift

has_file() { compgen -G "$data/$1"; }
topped_out() { keys j && has_file 'replays/*.json'; }
copied() { keys l && xclip -out -selection clipboard >"$work/link" && grep -q '#game=' "$work/link"; }
exported() { keys e && has_file 'exported/*.json'; }

mkdir "$data"
printf '%s\n' 'keys.tetris.hard = ["J"]' 'player_1.name = "Aoi"' >"$data/settings.toml"
start play sprint --seed 0
wait_until "the countdown to end" has_file 'playing/*.jsonl'
keys "$@"
wait_until "the game to end" topped_out
wait_until "the challenge" copied
cat "$work/link"
echo
stop

read -r answer
xclip -in -selection clipboard <<<"Your turn! <$answer>." >/dev/null 2>&1
start
keys ctrl+v
wait_until "the answer to open" pixel_is 1150 600 "$card"
keys Down Return
wait_until "the viewer" exported
stop
[[ $(find "$data/replays" -name '*.json' | wc -l) == 1 ]] || fail "the answer is among the desktop's own games"
jq -c .inputs "$data"/exported/*.json
