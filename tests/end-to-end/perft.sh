#!/usr/bin/env bash
# `ochimono perft` counts, lists and refuses.
set -euo pipefail
ochimono=$1

expect() {
    [[ $2 == "$1" ]] || { printf 'expected: %s\n     got: %s\n' "$1" "$2"; exit 1; }
}

# The message, and then the arguments that earn it.
expect_refusal() {
    local said status=0
    said=$("$ochimono" perft "${@:2}" 2>&1) || status=$?
    expect "2 ochimono: $1" "$status $said"
}

rows() {
    local all=$2
    for ((row = 1; row < $1; ++row)); do all+=/$2; done
    echo "$all"
}

expect 188374 "$("$ochimono" perft --queue IOLJ)"
expect 188374 "$("$ochimono" perft --queue iolj --board ..........)"

# The first O fills the gap and clears both rows, or lands on top in one of eight other places.
expect 81 "$("$ochimono" perft --queue OO --board xxxxxxxx../XXXXXXXX..)"
expect 0 "$("$ochimono" perft --queue T --board "$(rows 40 XXXXXXXXX.)")"
expect '[[4,0],[4,1],[5,0],[5,1]]' "$("$ochimono" perft --queue OI --list --board "$(rows 40 XXXX..XXXX)")"
expect 82 "$("$ochimono" perft --queue OO --board $'XXXXXX..../XXXXXX.... \r')"

expect_refusal '--queue: letter 2 of "IXO" is not one of IOTSZJL' --queue IXO
expect_refusal '--queue: has 0 pieces; it must have 1 to 32' --queue ''
expect_refusal '--board: row 2 is 3 wide, and the field is 10' --queue I --board XXXXXXXXX./XX.
expect_refusal '--board: row 1, "#.........", may hold only the marks .IOTSZJLX' --queue I --board '#.........'
expect_refusal '--board: has 41 rows, and may have 40' --queue I --board "$(rows 41 X.........)"

read -r warning < <(timeout 60 "$ochimono" perft --queue IOLJSZTIOLJSZT 2>&1)
kill $!
expect 'ochimono: the count may have 19 digits' "${warning%%,*}"
