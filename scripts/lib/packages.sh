# shellcheck shell=bash disable=SC2034
# What the project needs from Debian or Ubuntu, and how to get it. "a|b" is one thing whose name has changed.

# Debian 12's own libboost-dev is an older one.
boost_package='libboost1.81-dev|libboost-dev'
play_packages=(cmake g++ ninja-build 'pkgconf|pkg-config' fonts-dejavu-core fonts-mplus fonts-wqy-microhei
    libcli11-dev libfmt-dev libminiupnpc-dev libnatpmp-dev libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev
    libsdl2-ttf-dev libsqlite3-dev libssl-dev libtomlplusplus-dev libutfcpp-dev libzip-dev nlohmann-json3-dev
    "$boost_package")
test_libraries=('libcatch2-dev|catch2' librapidcheck-dev)
test_programs=(curl imagemagick jq nginx-light openbox openssl sqlite3 x11-apps x11-utils x11-xkb-utils xauth xclip
    xdotool xvfb)
# tests/rig. The libraries are coturn's and miniupnpd's, which it unpacks for itself.
rig_packages=(chromium imagemagick iproute2 miniupnpc nftables openssl procps socat tcpdump tesseract-ocr x11-apps
    xclip xdotool xvfb 'libevent-extra-2.1-7|libevent-extra-2.1-7t64' 'libevent-openssl-2.1-7|libevent-openssl-2.1-7t64'
    'libevent-pthreads-2.1-7|libevent-pthreads-2.1-7t64' 'libhiredis0.14|libhiredis1.1.0' libmariadb3 libpq5)
sanitizer_packages=(clang-22 libclang-rt-22-dev llvm-22) # The last puts names in the reports.
lint_packages=(clang-format-22 clang-tidy-22 flake8 g++-mingw-w64-x86-64-posix git mypy python3 shellcheck)

# Prints those of its arguments that are not installed, one to a line.
missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' 2>/dev/null || true)
    for package; do
        grep -qxE "installed (${package//+/\\+})" <<<"$installed" || echo "$package"
    done
}

# Prints the first of "a|b" that apt can install.
available_name() {
    local name
    for name in ${1//|/ }; do
        if [[ $1 == *'|'* && $(LC_ALL=C apt-cache policy "$name") == *'Candidate: '[0-9]* ]]; then
            break
        fi
    done
    echo "$name"
}

list_needs() {
    echo "$1 Install these packages, or what your system calls them, and try again:"
    shift
    printf '    %s\n' "${@//|/ or }"
} >&2

install_packages() {
    if ! command -v apt-get >/dev/null; then
        # They may well be there already, so the list is shown only if something goes wrong.
        needed_packages=("$@")
        trap '(($? == 0)) || list_needs "There is no apt here to install what may be missing." "${needed_packages[@]}"' EXIT
        return
    fi

    local missing names=() package apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    mapfile -t missing < <(missing_packages "$@")
    if ((${#missing[@]} == 0)); then
        return
    fi
    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            list_needs "There is no sudo here." "${missing[@]}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi

    echo "Installing with ${apt[0]/env/apt}: ${missing[*]//|/ or }" >&2
    "${apt[@]}" update >&2 || true # one unreachable source need not stop the others
    for package in "${missing[@]}"; do
        names+=("$(available_name "$package")")
    done
    "${apt[@]}" install -y --no-install-recommends "${names[@]}" >&2
}
