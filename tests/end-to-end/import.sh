#!/usr/bin/env bash
# `import` of other games' replays, and the commands that take such a file.
set -euo pipefail

ochimono=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect STATUS TEXT ARGUMENT...    Standard output is left in `out`.
expect() {
    local status=0
    "$ochimono" --data-dir data "${@:3}" >out 2>errors || status=$?
    if [[ $status != "$1" || $(cat out errors) != *"$2"* ]]; then
        echo "FAILED: ${*:3} gave status $status and: $(cat out errors)" >&2
        exit 1
    fi
}

# match SEED PIECES    Two rounds of one piece each. The file says that the second had PIECES.
match() {
    jq -n --argjson seed "$1" --argjson pieces "$2" '
        def player($name; $placed): {id: $name, username: $name, alive: ($name == "bob"), replay: {
            frames: 60,
            events: [{frame: 30, type: "keydown", data: {key: "hardDrop", subframe: 0}}, {frame: 60, type: "end", data: {}}],
            options: {version: 19, seed: $seed, handling: {das: 6, arr: 0, sdf: 41}},
            results: {stats: {piecesplaced: $placed, lines: 0, garbage: {attack: 0, sent: 0, cleared: 0}}}}};
        {version: 1, ts: "2026-03-27T14:11:37Z",
         replay: {rounds: [(1, $pieces) as $placed | [player("ann\u001b[2J", "bob"; $placed)]]}}'
}

mkdir downloads empty
match 1 1 >downloads/good.ttrm
match 2 9 >partly.ttrm
echo '{"a": 1}' >downloads/other.json
sed 's/$/\r/' downloads/good.ttrm >copy

expect 0 'New games: 1' import downloads
if grep -q $'\e' out; then
    echo "FAILED: a name reached the terminal as it was" >&2
    exit 1
fi
expect 0 'New games: 0' import copy
expect 2 'other.json: it is not a replay' import --json downloads/other.json copy
jq -e 'length == 4 and (.[3] | [.file, .round, .seat, .name, .pieces, .lines, .attack] == ["copy", 2, 2, "bob", 1, 0, 0])' \
    out >/dev/null
stored=$(jq -r '.[0].replay' out)
expect 2 'partly.ttrm: round 2' import --json partly.ttrm
jq -e 'length == 2' out >/dev/null
expect 2 'no replay' import empty
expect 2 'FILE is required' import

expect 0 '' import --me BOB
expect 0 'From TETR.IO' records
if grep -q 'given start' out; then
    echo "FAILED: an imported game is listed as one with a given start" >&2
    exit 1
fi
expect 0 '' records --json
jq -e 'length == 2 and all(.source == "TETR.IO" and .status == "won" and (.best | not))' out >/dev/null

expect 0 '' verify "$stored"
expect 0 '' verify copy
expect 1 'left out round 2' verify partly.ttrm
expect 0 'v115@' fumen encode copy
expect 2 'tetrio-versus' play tetrio-versus
