#!/usr/bin/env bash
# Makes the Windows zip, and under Wine runs the rule tests and plays from the zip.
set -euo pipefail

# shellcheck source=../../scripts/lib/packages.sh
source scripts/lib/packages.sh
install_packages "${test_programs[@]}" procps unzip wine wine64

zip=$(CMAKE_OPTIONS='-DBUILD_TESTING=ON -DOCHIMONO_WERROR=ON' scripts/package windows)
bash tests/windows/run.sh "$zip" build-windows/tests/windows "$1"
