# shellcheck shell=bash
# For scripts that play in a room on loopback with real keys. It includes window.sh.
# shellcheck source=tests/end-to-end/lib/window.sh
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"

# Space would also choose from the results if one press too many reached them.
mkdir "$data"
printf '%s\n' 'keys.tetris.hard = ["J"]' 'player_1.name = "Mei"' >"$data/settings.toml"

press_and() { keys "$1" && "${@:2}"; }
kept() { compgen -G "$data/replays/*.json"; }
kept_is() { [[ $(kept | wc -l) == 1 ]] && jq -e "$1" "$(kept)"; }
journal_has() { grep -qF -- "$1" "$data"/playing/*.jsonl; }
# The rule over the link. Until it is there, Enter would choose Cancel.
in_room() { pixel_is 1150 472 3B3F6E; }

# usage: in_background NAME ARGUMENT...    Sets $link to the first line that the program prints.
in_background() {
    "$ochimono" "${@:2}" >"$work/$1" 2>>"$work/log" &
    background+=("$!")
    wait_until "the $1's first line" grep -q '^http://' "$work/$1"
    read -r link <"$work/$1"
}

# A server, and on it the room at $link, where a CPU of this level waits.
room_with_cpu() {
    in_background server serve --port 0
    in_background cpu join "$link" --new --cpu "$1" --rounds 1 --record "$work/cpu.json"
}

copied() { xclip -out -selection clipboard >"$work/link" && grep -q '^http://' "$work/link"; }

# Starts the game, hosts, lets a CPU of this level in by the copied link, and begins the match.
host_against_cpu() {
    # Below the ports that the system hands out, so that no other test has it.
    local port=$((20000 + $$ % 10000))
    jq -n --arg port "$port" '{format: 1, choices: {"online.port": $port, "online.rounds": "1"}}' >"$data/choices.json"
    start
    wait_until "the title" pixel_is 110 274 "$paper"
    keys Down Down Down Return Up Right Return # Versus, Online
    wait_until "the Online menu" pixel_is 1160 630 "$card"
    keys Return Return # Host, on this network
    wait_until "the link" press_and ctrl+c copied
    link=$(<"$work/link")
    [[ $link == *":$port/"* ]] || fail "the link is $link"

    "$ochimono" join "http://127.0.0.1:$port/${link##*/}" --cpu "$1" --record "$work/cpu.json" >>"$work/log" 2>&1 &
    background+=("$!")
    keys Return
    wait_until "the wells" pixel_is 240 400 "$well"
}
