#!/usr/bin/env bash
# Plays between two homes behind routers, in tests/rig. It needs the page and the modules that the stage `web` leaves.
# REACH=. runs every case, and not only the short ones.
set -euo pipefail

# shellcheck source=../../scripts/lib/build.sh
source scripts/lib/build.sh
# shellcheck source=../../scripts/lib/emscripten.sh
source scripts/lib/emscripten.sh

if [[ ! -f build/packages/web/index.html || ! -d tests/web/node_modules ]]; then
    echo "There is no page to play. Run .ci/run web first." >&2
    exit 1
fi
use_emscripten # for its Node.js

npm ci --prefix tests/rig --omit=optional --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
tests/web/node_modules/.bin/tsc --project tests/rig
tests/web/node_modules/.bin/eslint --config tests/web/eslint.config.js tests/rig

if ! unshare --net --mount --pid --fork --mount-proc true 2>/dev/null; then
    echo "Skipped: namespaces cannot be made here."
    exit 0
fi
tests/rig/enter.sh true # The first entry fetches the daemons, and apt serves one job at a time.
# Each file has an internet of its own.
jobs=()
for file in tests/rig/*.test.js; do
    OCHIMONO=$1 tests/rig/enter.sh node --test --test-reporter=spec "--test-name-pattern=${REACH:-^short}" "$file" &
    jobs+=("$!")
done
status=0
for job in "${jobs[@]}"; do
    wait "$job" || status=1
done
exit "$status"
