#!/usr/bin/env bash
# The set-ups of docs/server.md, for real: one server behind nginx with TLS, and then two.
# shellcheck source=lib/online.sh
source "$(dirname "$0")/lib/online.sh"
PATH=$PATH:/usr/sbin

host=localhost
getent hosts "$host" >/dev/null || host=127.0.0.1 # A bare root has no /etc/hosts.
other_host=127.0.0.2

openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost \
    -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -keyout "$work/key.pem" -out "$work/chain.pem" 2>/dev/null

launch first serve --port 0 --proxy 127.0.0.1
first=$line
launch second serve --port 0 --proxy 127.0.0.1
second=$line

# usage: block_in_docs N
block_in_docs() {
    awk -v wanted="$1" '/^```/ { inside = /nginx/ && ++count == wanted; next } inside' \
        "$(dirname "$0")/../../docs/server.md"
}

# usage: start_nginx NUMBER_OF_UPSTREAM_BLOCK    Sets $port.
start_nginx() {
    launch probe serve --port 0 # to learn a free port
    port=${line##*:}
    kill "$pid" && wait "$pid"
    {
        echo "daemon off; master_process off; pid $work/nginx$1.pid; events {} http { access_log off;"
        printf "%s_temp_path $work;\n" client_body proxy fastcgi uwsgi scgi
        { block_in_docs "$1" && block_in_docs 2; } |
            sed "s|:8474;|:${first##*:};|; s|:8475;|:${second##*:};|; s|/etc/ssl/ochimono|$work|
                 s|listen 443 \(.*\)|listen 127.0.0.1:$port \1 listen $other_host:$port \1|"
        echo "}"
    } >"$work/nginx$1.conf"
    nginx -e "$work/nginx.out" -c "$work/nginx$1.conf" &
    background+=("$!")
    curl --silent --noproxy '*' --cacert "$work/chain.pem" --retry 20 --retry-delay 1 --retry-all-errors \
        --output /dev/null "https://$host:$port/play/" || fail "nginx did not start"
}

start_nginx 1
refused certificate join "https://$host:$port/play/" --new --cpu 1
export SSL_CERT_FILE=$work/chain.pem
refused certificate join "https://$other_host:$port/play/" --new --cpu 1
play_versus "https://$host:$port/play/"

# Rooms are made until each server has one. A guest must find each through nginx: the match then starts, and
# `timeout` ends the guest. One at the wrong server is refused.
start_nginx 3
is_seated() {
    local status=0
    timeout 2 "$ochimono" join "$1" --cpu 1 >"$work/seated.out" 2>&1 || status=$?
    [[ $status == 124 ]]
}
declare -A holds=()
for _ in {1..24}; do
    launch maker join "https://$host:$port/play/" --new --cpu 1
    is_seated "$line" || fail "a guest did not find $line"
    for server in "$first" "$second"; do
        if is_seated "$server/${line##*/}"; then holds[$server]=1; fi
    done
    ((${#holds[@]} < 2)) || exit 0
done
fail "one server got all the rooms"
