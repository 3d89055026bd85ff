#!/usr/bin/env bash
# A kill at any moment of an online match costs under a second of it, and the link gives the seat back.
# shellcheck source=tests/end-to-end/lib/room.sh
source "$(dirname "$0")/lib/room.sh"

kill_game() {
    kill -KILL "$game"
    wait "$game" 2>/dev/null || true
    xdotool keyup Left
}

come_back() {
    start join "$link"
    wait_until "the wells" pixel_is 240 400 "$well"
}

journal_end() { jq -Rn '[inputs | fromjson? | .end] | max // 0' "$data"/playing/*.jsonl; }
journal_passes() { [[ $(journal_end) -gt $1 ]]; }
has_pressed_left() { [[ $(grep -oh '"+left"' "$data"/playing/*.jsonl | wc -l) == "$1" ]]; }

room_with_cpu 1
start join "$link"
wait_until "the room" in_room
keys Return
wait_until "the wells" pixel_is 240 400 "$well"
kill_game # in the countdown
come_back

# Left is down at each kill. A seat that is taken back lets go of it, at the very tick where play stopped.
ends=() end=0
for round in 1 2 3; do
    wait_until "play to go on" journal_passes $((end + 1500))
    xdotool keydown Left
    wait_until "the key in the journal" has_pressed_left "$round"
    sleep "0.$((RANDOM % 10))"
    kill_game
    end=$(journal_end)
    ends+=("$end")
    come_back
    wait_until "one undecided record" kept_is ".outcome.decided == false and .end == $end"
done

wait_until "the whole match" press_and j kept_is '.outcome.decided != false'
wait_until "the CPU's recording" test -s "$work/cpu.json"
stop

verified "$work/cpu.json" '.status == "won"'
"$ochimono" verify "$(kept)" | cmp - "$work/state" || fail "the two recordings differ"
kept_is '.outcome.standings | all(.forfeited != true)' >/dev/null || fail "a kill was taken for a forfeit"
[[ $("$ochimono" --data-dir "$data" records --json | jq length) == 1 ]] || fail "the match has several records"
! compgen -G "$data/playing/*" || fail "a journal is left"

mapfile -t stops < <(jq '.inputs[] | select(.[1] == "-left" and .[2] == 2) | .[0]' "$(kept)")
for round in 0 1 2; do
    lost=$((stops[round] - ends[round]))
    echo "a kill at ${stops[round]} ms cost the journal $lost ms"
    # The journal may be a moment ahead of the server.
    ((lost > -1000 && lost < 1000)) || fail "that is too much"
done
