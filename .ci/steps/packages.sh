#!/usr/bin/env bash
# Makes both Linux packages and checks them. The tarball, moved elsewhere, must play both games for a user who is not
# root and cannot see the checkout.
set -euo pipefail

# shellcheck source=../../scripts/lib/packages.sh
source scripts/lib/packages.sh
install_packages appstream desktop-file-utils dpkg-dev file lintian

out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
chmod 755 "$out"
CMAKE_OPTIONS=-DOCHIMONO_WERROR=ON scripts/package linux | xargs -d '\n' cp -t "$out"

mkdir "$out/moved here"
tar -xzf "$out"/*.tar.gz -C "$out/moved here" --strip-components=1
desktop-file-validate "$out/moved here"/share/applications/*.desktop
appstreamcli validate --no-net "$out/moved here"/share/metainfo/*.xml
lintian --fail-on error "$out"/*.deb

if readelf --dynamic "$out/moved here/bin/ochimono" | grep NEEDED | grep -vE 'lib[cm]\.so|ld-linux'; then
    echo "the tarball needs more than the C library" >&2
    exit 1
fi
test -f "$out/moved here/share/ochimono/web/index.html"
if grep -qaF "$PWD" "$out/moved here/bin/ochimono"; then
    echo "the packaged program names the checkout" >&2
    exit 1
fi
cp -r tests/end-to-end "$out"
as_player=()
if (($(id -u) == 0)); then
    install -d -m 1777 /tmp/.X11-unix
    as_player=(setpriv --reuid=65534 --regid=65534 --clear-groups env HOME=/nonexistent)
fi
(cd / && "${as_player[@]}" bash "$out/end-to-end/title.sh" "$out/moved here/bin/ochimono")
