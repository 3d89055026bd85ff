#!/usr/bin/env bash
# The solver's command, and a puzzle lost, reviewed and won with real keys.
# shellcheck source=lib/window.sh
source "$(dirname "$0")/lib/window.sh"

[[ $("$ochimono" solve --balls 22211112) == '{"pops": [[4, 1], [1, 1]]}' ]] || fail "solve gave other pops"
[[ $("$ochimono" solve --balls 1221) == '{"pops": null}' ]] || fail "solve emptied a field that is stuck"
status=0
"$ochimono" solve --balls 111222333 --budget 2 2>"$work/error" || status=$?
[[ $status == 1 && $(<"$work/error") == *budget* ]] || fail "solve kept quiet about its budget"

# Pops are ignored while the balls slide, so the key is pressed until the game has ended.
pop_until() { keys space && "$@"; }

start play puzzle --seed 6 --record "$work/lost.json"
keys Left Left Left Left Left
wait_until "the puzzle to be lost" pop_until test -s "$work/lost.json"
stop
verified "$work/lost.json" '.status == "over" and (.balls | length) == 1'
"$ochimono" review "$work/lost.json" --json >"$work/review"
jq -e '.moments[0] | .reason == "loses_puzzle" and .better.cell == [4, 1]' "$work/review" >/dev/null ||
    fail "the review missed the losing pop"

start play puzzle --record "$work/won.json"
keys space
wait_until "the progress" jq -e '.puzzles == [{"number": 1, "assisted": false}]' "$data/puzzles.json"
stop
verified "$work/won.json" '.status == "won"'
