# shellcheck shell=bash disable=SC2154 # scripts/package sets the folders
# The Windows zip, cross-compiled with MinGW-w64.

windows_build=$root/build-windows

# Only what a client of TLS 1.2 and 1.3 needs, and barely optimised: a game sends a few bytes a second.
# shellcheck disable=SC2034,SC2191 # build_libraries reads it, and each = is plain text
openssl_options=(
    mingw64 --cross-compile-prefix=x86_64-w64-mingw32- CC=gcc-posix CFLAGS=-O1
    no-{shared,module,dso,engine,legacy,deprecated,tests,asm,autoload-config,ui-console,filenames}
    no-{ssl3,tls1,tls1_1,dtls,dgram,comp,psk,srp,srtp,nextprotoneg,ssl-trace,async}
    no-{cmp,cms,ct,ocsp,ts,rfc3779,dsa,ec2m,gost,sm2,sm3,sm4,scrypt,siphash,siv,cmac,ocb}
    no-{aria,bf,blake2,camellia,cast,des,idea,md4,mdc2,rc2,rc4,rmd160,seed,whirlpool}
)

package_windows() {
    local toolchain=-DCMAKE_TOOLCHAIN_FILE=$root/cmake/mingw.cmake
    install_packages ccache fonts-dejavu-core fonts-mplus fonts-wqy-microhei g++-mingw-w64-x86-64-posix \
        icoutils librsvg2-bin perl
    build_libraries windows "$toolchain"

    export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root
    read -ra options <<<"${CMAKE_OPTIONS:-}"
    configure "$windows_build" "$toolchain" "-DOCHIMONO_LIBRARIES=$cache/windows" \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DBUILD_TESTING=OFF "${options[@]}"
    build "$windows_build" all
    cpack --config "$windows_build/CPackConfig.cmake" -B "$windows_build" >/dev/null
    local zip
    for zip in "$windows_build"/*.zip; do
        mv "$zip" "$packages"
        echo "$packages/${zip##*/}"
    done
}
