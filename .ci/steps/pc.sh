#!/usr/bin/env bash
# Checks `ochimono pc` against the shared counts of perfect clears, if they are there.
set -euo pipefail

cases=../shared/pc-cases.jsonl
[[ -f $cases ]] || exit 0
status=0
while IFS='|' read -r board queue bag wanted; do
    found=$("$1" pc --board "$board" --queue "$queue" --bag "$bag" --kicks srs --json | jq -c '{solved, orders}')
    if [[ $found != "$wanted" ]]; then
        echo "$board: $found, and not $wanted" >&2
        status=1
    fi
done < <(jq -r '[.board, .queue, .bag, ({solved, orders} | tojson)] | join("|")' "$cases")
exit "$status"
