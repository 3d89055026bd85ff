#!/usr/bin/env bash
# With real keys: play, be killed, continue, finish, watch the replay, step back and take over.
# shellcheck source=lib/window.sh
source "$(dirname "$0")/lib/window.sh"

records() { "$ochimono" --data-dir "$data" records "$@"; }
listed() { records --json | jq -e "$1"; }
journal_has() { grep -q "$1" "$data"/playing/*.jsonl; }
paused() { pixel_is 160 445 $card; }

kill_now() {
    kill -KILL "$game"
    wait "$game" 2>/dev/null || true
}

[[ $(records --json) == '[]' && ! -e $data ]] || fail "there are records before any game"

start play marathon
wait_until "the journal" journal_has '"end"'
keys Left space Right space
xdotool keydown Left
wait_until "the last key in the journal" journal_has '+right.*+left\|+left"\]\]'
kill_now
xdotool keyup Left

start
wait_until "Continue" pixel_is 110 274 $paper
keys Return
wait_until "the pause" paused
keys Return
wait_until "the game to end" eval "keys space; ls '$data'/replays/*.json"
wait_until "the results" pixel_is 1100 640 $card
wait_until "the medals, which show once the game is saved" pixel_is_not 621 167 $card
kill_now
listed 'length == 1 and (.[0].assisted or .[0].given_start | not)' >/dev/null || fail "the continued game does not count"
replay=$(records --json | jq -r '.[0].replay')
verified "$replay" '.status == "over"'

start watch "$replay"
keys End Left Left Left t
wait_until "the pause" paused
keys Return
wait_until "the game to end" eval "keys space; listed 'length == 2'"
stop
listed '.[0].assisted and (.[1].assisted | not)' >/dev/null || fail "the take-over is not marked"

start play marathon --seed 5
wait_until "the game to end" eval "keys space; listed 'length == 3'"
stop
listed '.[0].seed == 5 and .[0].given_start and (.[0].best | not)' >/dev/null || fail "a chosen seed is not marked"

[[ $(records --mode Marathon --csv | wc -l) == 4 && $(records --mode zen --csv | wc -l) == 1 ]] || fail "CSV"
cp "$(dirname "$0")/../fixtures/format-1/replays/marathon.json" "$data/replays"
listed 'map(select(.best)) | length == 1' >/dev/null || fail "the game with lines is not the best"
[[ $(records) == *marathon*best*score* ]] || fail "the plain list"
! records --mode nothing 2>/dev/null || fail "an unknown mode is accepted"
! grep '^ochimono:' "$work/log" || fail "the game complained"
