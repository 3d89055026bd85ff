#!/usr/bin/env bash
# `ochimono review` names a mistake in words and in JSON, and refuses what it cannot judge.
set -euo pipefail
ochimono=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

expect_in() {
    [[ $2 == *"$1"* ]] || { printf 'expected: %s\n      in: %s\n' "$1" "$2"; exit 1; }
}

replay() {
    echo '{"format": 1, "mode": "'"$1"'", "seed": 1, "inputs": ['"$2"'], "end": 20,
           "setup": {"board": ["XXX....XXX", "XXXX..XXXX", "XXXX..XXX."], "queue": "TOSZLJ"}}' >"$folder/game.json"
}

replay sprint '[10, "hard"]'
expect_in 'Move 1 at 0:00.010: Covers 4 holes' "$("$ochimono" review "$folder/game.json")"
expect_in '"move":1,"reason":"covers_holes","number":4' "$("$ochimono" review "$folder/game.json" --json)"

replay sprint '[4, "left"], [6, "right"], [10, "hard"]'
expect_in 'Extra keys cost you most.' "$("$ochimono" review "$folder/game.json" --brief)"
expect_in '"cause":"keys"' "$("$ochimono" review "$folder/game.json" --json)"

replay sprint ''
expect_in '"accuracy":null' "$("$ochimono" review "$folder/game.json" --json)"

replay master ''
status=0
said=$("$ochimono" review "$folder/game.json" 2>&1) || status=$?
expect_in "2 ochimono: $folder/game.json: mode: the engine cannot review a game of Master" "$status $said"
