#!/usr/bin/env bash
# Kills the game with SIGKILL at random moments, half of them aimed at the save, and checks that no game is lost
# and no file is unreadable. usage: [KILLS=200] [SEED=1] kills.sh PROGRAM
# shellcheck source=lib/window.sh
source "$(dirname "$0")/lib/window.sh"
shopt -s nullglob

RANDOM=${SEED:-1}
declare -A seen=() moments=()

# Starting `sleep` would take as long as the save that it is aimed at.
nap_ms() { read -r -t "$(printf '%d.%03d1' $(($1 / 1000)) $(($1 % 1000)))" -u 3 || true; }

# Space drops pieces, and in the menus it chooses Continue, Resume and Play again.
launch() {
    "$ochimono" --data-dir "$data" "$@" >>"$work/log" 2>&1 &
    game=$!
    xdotool mousemove 2 2 key --repeat 1000 --delay 150 space &
    background[1]=$!
}

kill_now() {
    kill -KILL "$game" "${background[1]}"
    wait "$game" "${background[1]}" 2>/dev/null || true
    game=
    unset 'background[1]'
}

kill_any_time() {
    launch "$@"
    nap_ms $((RANDOM % 1500))
    kill_now
}

# --record starts to write in the frame in which the game ends, and so does the save.
kill_while_saving() {
    local seed=$1 deadline=$((SECONDS + 30)) written=()
    launch play emperor --seed "$seed" --record "$work/ended-$seed"
    while ((${#written[@]} == 0)); do
        ((SECONDS < deadline)) || fail "the game did not end"
        nap_ms 0
        written=("$work/ended-$seed"*)
    done
    nap_ms $((RANDOM % 8 * (RANDOM % 4)))
    kill_now
    # It lasted over a second, so it must be there, whole or to be continued.
    grep -rqsE "\"seed\": ?$seed\b" "$data/playing" "$data/replays" || fail "the game with seed $seed is lost"
}

# Notes every game that is on disk, and how far its saving had got.
take_stock() {
    local file name moment="no save under way"
    for file in "$data"/playing/*.jsonl; do
        name=$(basename "$file" .jsonl)
        (($(wc -l <"$file") < 2)) || seen[$name]=${seen[$name]:-begun}
        if grep -q '"finished".*}$' "$file"; then
            seen[$name]=finished
            moment="finished, replay not written"
            [[ ! -e $data/replays/$name.json ]] || moment="replay written, journal not removed"
        fi
    done
    for file in "$data"/replays/*.json; do
        name=${file##*/}
        seen[${name%.json}]=finished
    done
    moments[$moment]=$((${moments[$moment]:-0} + 1))
}

for ((round = 1; round <= ${KILLS:-6}; ++round)); do
    case $((round % 4)) in
    2) kill_any_time play emperor ;;
    0) kill_any_time ;;
    *) kill_while_saving "$round" ;;
    esac
    take_stock
done

"$ochimono" --data-dir "$data" records --json >"$work/records" 2>>"$work/log" || fail "the records cannot be read"
jq -r '.[].replay' "$work/records" >"$work/listed"
for name in "${!seen[@]}"; do
    listed=$(grep -cF "/$name.json" "$work/listed" || true)
    if ((listed == 1)); then
        verified "$data/replays/$name.json" '.status == "over"'
    elif [[ $listed != 0 || ${seen[$name]} == finished || ! -e $data/playing/$name.jsonl ]]; then
        fail "$name, once ${seen[$name]}, is listed $listed times"
    fi
done
((${#seen[@]} > 0)) || fail "no game was played"
! grep '^ochimono:' "$work/log" || fail "the game complained"
[[ -z $(find "$data" -name '*.damaged*') ]] || fail "a file was damaged"

echo "${KILLS:-6} kills, ${#seen[@]} games, $(wc -l <"$work/listed") of them finished, none lost"
for moment in "${!moments[@]}"; do
    echo "  ${moments[$moment]} with: $moment"
done
