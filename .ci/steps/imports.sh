#!/usr/bin/env bash
# Imports real players' TETR.IO replays, if they are there. A round is listed only if it ends as its file says.
set -euo pipefail

[[ -d ../shared/tetrio ]] || exit 0
# shellcheck source=../../scripts/lib/packages.sh
source scripts/lib/packages.sh
install_packages xz-utils

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/files"
for packed in ../shared/tetrio/*.xz; do
    xz -dc "$packed" >"$work/files/$(basename "$packed" .xz)"
done

status=0
"$1" --data-dir "$work/data" import --json "$work/files" >"$work/rounds" 2>"$work/refused" || status=$?
exact=$(jq length "$work/rounds")
echo "$exact players' rounds are exact. Refused:"
cat "$work/refused"
((status == 2 && exact == 226))
[[ $(wc -l <"$work/refused") == 1 ]]
grep -q 'v15-custom-1\.ttr' "$work/refused"
for replay in "$work"/data/replays/*.json; do
    "$1" verify "$replay" >/dev/null
done
