#!/usr/bin/env bash
# The commands export and import, with their exit statuses.
set -euo pipefail

ochimono=$(realpath "$1")
fixtures=$(realpath "$(dirname "$0")/../fixtures")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect STATUS TEXT ARGUMENT...
expect() {
    local status=0 output
    output=$("$ochimono" "${@:3}" 2>&1) || status=$?
    if [[ $status != "$1" || $output != *"$2"* ]]; then
        echo "FAILED: ${*:3} gave status $status and: $output" >&2
        exit 1
    fi
}

cp -r "$fixtures/format-1" here
expect 0 'Games: 14' --data-dir here export all.zip
expect 2 'already exists' --data-dir here export all.zip
expect 0 'New games: 14' --data-dir there import all.zip
expect 0 'New games: 0' --data-dir there import all.zip
diff -r --exclude='*.lock' --exclude=records.db here there
cp here/settings.toml wrong.zip
expect 2 'not a zip' --data-dir there import wrong.zip
cp all.zip backup
expect 0 'New games: 0' --data-dir there import backup

echo '{' >there/puzzles.json
expect 1 'left out puzzles.json' --data-dir there import "$fixtures/export/browser.zip"
