#!/usr/bin/env bash
# Makes the browser's package, checks its JavaScript, and plays the page in Chromium.
set -euo pipefail

# shellcheck source=../../scripts/lib/build.sh
source scripts/lib/build.sh
# shellcheck source=../../scripts/lib/emscripten.sh
source scripts/lib/emscripten.sh

install_packages chromium
CMAKE_OPTIONS=-DOCHIMONO_WERROR=ON scripts/package web
use_emscripten # for its Node.js, which is newer than Debian's

npm ci --prefix tests/web --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
tests/web/node_modules/.bin/tsc --project tests/web
tests/web/node_modules/.bin/tsc --project assets/web/worker
tests/web/node_modules/.bin/eslint --config tests/web/eslint.config.js assets/web tests/web

# One file only waits, for minutes, so it need not hold up one of the two that play.
shopt -s extglob
export OCHIMONO=$1
node --test tests/web/background.test.js &
status=0
node --test --test-concurrency=2 tests/web/!(background).test.js || status=1
wait "$!" && exit "$status"
