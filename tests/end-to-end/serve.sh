#!/usr/bin/env bash
# `serve` and `join` with no window: a match, the page's files, every refusal, and a clean stop.
# shellcheck source=lib/online.sh
source "$(dirname "$0")/lib/online.sh"

mkdir -p "$work/page/0123456789ab"
echo '<html data-rooms="no">' >"$work/page/index.html"
echo 'script' >"$work/page/0123456789ab/page.js"
echo 'private' | tee "$work/outside.txt" >"$work/page/.hidden.txt"
ln -s ../outside.txt "$work/page/link.txt"

launch server serve --port 0 --web "$work/page"
server=$line server_id=$pid
[[ $server == http://127.0.0.1:* ]] || fail "the first line is $server"

get() { curl --silent --noproxy '*' --path-as-is --max-time 20 "$@"; }
status_is() { [[ $(get --output /dev/null --write-out '%{http_code}' "${@:2}") == "$1" ]] || fail "no $1: ${*:2}"; }

[[ $(get "$server/0123456789abcdef") == *'data-rooms="yes"'* ]] || fail "a link does not give the page"
[[ $(get "$server/any/folder/0123456789ab/page.js") == script ]] || fail "the page's script is missing"
for path in /../outside.txt /%2e%2e/outside.txt /link.txt /.hidden.txt "$work/outside.txt"; do
    status_is 404 "$server$path"
done
status_is 405 --request POST "$server/"
status_is 431 --header "X-Long: $(printf 'x%.0s' {1..9000})" "$server/"

refused 'is in use' serve --port "${server##*:}"
refused 'not an IP address' serve --listen nowhere
refused 'index.html' serve --port 0 --web "$work/missing"
refused 'room' join "$server/0123456789abcdef" --cpu 1
refused 'code' join "$server/012345" --cpu 1
refused 'online' join "$server" --new --game zen --cpu 1

play_versus "$server"

launch waiter join "$server" --new --cpu 1
kill -TERM "$server_id"
wait "$server_id" || fail "SIGTERM gave exit status $?"
! wait "$pid" || fail "a seat that had no match exited with 0"
grep -qF 'server' "$work/waiter.err.out" || fail "the seat was not told"
refused "${server#http://}" join "$server" --new --cpu 1
