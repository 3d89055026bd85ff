#!/usr/bin/env bash
# Runs the screen tests under ASan and UBSan, after .ci/run has run the rule tests so in the background.
# The same build keeps src/tools compiling.
set -euo pipefail

# shellcheck source=../../scripts/lib/build.sh
source scripts/lib/build.sh
install_packages "${sanitizer_packages[@]}"
use_ccache
build_preset sanitizers
ctest --preset sanitizers --label-regex screen_tests --parallel "$(job_count)"
