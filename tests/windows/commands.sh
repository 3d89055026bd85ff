#!/usr/bin/env bash
# The commands give the Linux program's bytes. usage: commands.sh GAME_FOLDER MOCK_BOT LINUX_PROGRAM
set -euo pipefail
folder=$1 mock=$2 linux=$3
fixtures=$(realpath "$(dirname "$0")/../fixtures")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

exe() { wine "$folder/ochimono.exe" "$@"; }
com() { wine "$folder/ochimono.com" "$@"; }

# usage: same exe|com ARGUMENT...    (the input is $work/input)
same() {
    local ours=0 theirs=0
    "$@" < <(cat "$work/input") 2>&1 | cat >"$work/ours" || ours=$?
    "$linux" "${@:2}" <"$work/input" >"$work/theirs" 2>&1 || theirs=$?
    if [[ $ours != "$theirs" ]] || ! cmp "$work/ours" "$work/theirs"; then
        fail "$*: status $ours, and $(head -c 500 "$work/ours")"
    fi
}

headers=$(x86_64-w64-mingw32-objdump --private-headers "$folder/ochimono.exe")
[[ $headers == *'(Windows GUI)'* ]] || fail "a double click would open a console"
while read -r _ _ name; do
    [[ -f $WINEPREFIX/drive_c/windows/system32/${name,,} ]] || fail "$name is not part of Windows"
done < <(grep 'DLL Name:' <<<"$headers")

wineserver --persistent # or Wine would start afresh for each command
wine wineboot >/dev/null 2>&1 # its services would hold the first pipe open
: >"$work/input"
count=0
for replay in "$fixtures"/*/replays/*.json "$fixtures"/rules-*/*.json; do
    same exe verify --strict "$replay"
    exe verify --strict --checksum "$replay" >"$work/sum" || fail "$replay does not verify"
    "$linux" verify --checksum "$replay" | cmp - "$work/sum" || fail "$replay has another checksum"
    count=$((count + 1))
done
echo "$count fixtures give the same state and checksum"

cp "$fixtures/format-1/replays/sprint.json" "$work/落ち 🎮.json"
for program in exe com; do
    same $program --version
    same $program verify "$work/落ち 🎮.json"
    same $program verify "$work/ない.json"
    same $program fumen encode "$work/落ち 🎮.json"
done

printf '%s\r\n' '{"type":"rules"}' '{"type":"quit"}' >"$work/input"
same exe bot
same com bot

exe match "\"Z:$folder/ochimono.com\" bot --nodes 200" 1 --games 1 --time 0 --timeout 60000 \
    --replays "$work/試合" >"$work/out" 2>&1 || fail "match: $(cat "$work/out")"
"$linux" verify "$work/試合/game-1.json" >/dev/null || fail "the match does not verify on Linux"
exe match 1 "\"Z:$mock\" dies" --games 1 >"$work/out" 2>&1 || true
grep -qF 'it exited with status 3 after saying "out of ideas"' "$work/out" || fail "$(cat "$work/out")"
