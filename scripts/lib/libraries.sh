# shellcheck shell=bash
# Static libraries for another system, built from Debian's source packages and kept outside the checkout.
# It needs build.sh and packages.sh.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/ochimono

# These are only headers, so the ones that are installed here serve every system.
header_packages=(libcli11-dev libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev 'libcatch2-dev|catch2'
    "${boost_package:?}")

# Debian 13's, whatever the system is: before 2.30 SDL waits in steps of 15.6 ms on Windows, and OpenSSL 3.0 is no
# longer supported.
source_release=trixie
sources=$cache/sources-$source_release

# Gives apt lists of its own, which offer that release's sources. They need no root.
own_lists=(-o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o "APT::Sandbox::User=$(id -un)")

update_source_lists() {
    local entry='deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org'
    mkdir -p "$cache/apt/lists/partial"
    printf '%s\n' "$entry/debian $source_release main" "$entry/debian-security $source_release-security main" \
        >"$cache/apt/sources.list"
    apt-get -qq "${own_lists[@]}" update
}

# usage: fetch_source PACKAGE    (leaves it in $sources/PACKAGE)
# A mirror may list an update before it has the files. Then the version before it serves, with a warning.
fetch_source() (
    mkdir -p "$sources"
    exec 9>"$sources/lock"
    flock 9
    if [[ ! -d $sources/$1 ]]; then
        download=$(mktemp -d "$sources/download.XXXXXX")
        trap 'rm -rf "$download"' EXIT
        cd "$download" || exit
        update_source_lists
        for version in $(apt-cache "${own_lists[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -rV); do
            apt-get -qq "${own_lists[@]}" source --only-source "$1=$version" >/dev/null && break
            echo "Warning: the mirror lacks $1 $version, so an older version will be tried." >&2
        done
        mv -- */ "$sources/$1"
    fi
)

# SQLite's own build only joins its sources into one file.
prepare_sqlite3() {
    mkdir "$2/joined"
    (cd "$2/joined" && env -u CC -u CFLAGS -u LDFLAGS "$1/configure" --disable-tcl && make sqlite3.c)
    cat >"$2/joined/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.22)
project(sqlite3 C)
add_library(sqlite3 STATIC sqlite3.c)
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED)
install(TARGETS sqlite3)
install(FILES sqlite3.h TYPE INCLUDE)
END
}

# zlib's own build changes its sources, and makes a shared library from files that Debian leaves out.
prepare_zlib() {
    mkdir "$2/joined"
    cp "$1"/*.[ch] "$2/joined"
    cat >"$2/joined/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.22)
project(zlib C)
add_library(z STATIC ${FILES})
install(TARGETS z)
install(FILES zlib.h zconf.h TYPE INCLUDE)
END
}

# libnatpmp's own build installs nothing, and names a library of Windows in a case that MinGW does not find.
prepare_libnatpmp() {
    mkdir "$2/joined"
    cp "$1"/*.[ch] "$2/joined"
    cat >"$2/joined/CMakeLists.txt" <<'END'
cmake_minimum_required(VERSION 3.22)
project(natpmp C)
add_library(natpmp STATIC natpmp.c getgateway.c $<$<BOOL:${WIN32}>:wingettimeofday.c>)
target_compile_definitions(natpmp PRIVATE NATPMP_STATICLIB)
install(TARGETS natpmp)
install(FILES natpmp.h natpmp_declspec.h TYPE INCLUDE)
END
}

# usage: build_with_cmake SOURCE WORK OPTION...
build_with_cmake() {
    cmake -S "$1" -B "$2/build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH,FIND_ROOT_PATH}="$prefix" "${@:3}"
    cmake --build "$2/build" --parallel "$(job_count)"
    cmake --install "$2/build"
}

# usage: build_openssl SOURCE WORK OPTION...
build_openssl() (
    cd "$2" || exit
    "$1/Configure" --prefix="$prefix" --libdir=lib --openssldir=/usr/lib/ssl "${@:3}"
    make --jobs "$(job_count)" build_libs
    make install_dev
)

# usage: build_library PACKAGE OPTION...    (into $prefix, unless it is there with the same options)
build_library() {
    local name=$1 stamp=$prefix/stamps/$1 work=$prefix/work/$1 source=$sources/$1
    shift
    # A toolchain counts by what it says, so that every checkout shares one cache.
    local option recipe
    recipe=$(for option in "$source_release" "$@"; do
        if [[ $option == -DCMAKE_TOOLCHAIN_FILE=* ]]; then cksum <"${option#*=}"; else echo "$option"; fi
    done)
    if [[ -f $stamp && $(<"$stamp") == "$recipe" ]]; then
        return
    fi

    echo "Building $name in $prefix" >&2
    rm -rf "$work" "$stamp" "$prefix/versions/$name"
    mkdir -p "$work"
    fetch_source "$name"
    local status
    set +e # Under `if` or `||`, the subshell would carry on after a failure.
    (
        set -e
        cp "$source/debian/copyright" "$prefix/licences/$name.txt"
        case $name in
        openssl) build_openssl "$source" "$work" "$@" ;;
        libnatpmp | sqlite3 | zlib)
            "prepare_$name" "$source" "$work"
            build_with_cmake "$work/joined" "$work" "$@"
            ;;
        *) build_with_cmake "$source" "$work" "$@" ;;
        esac
    ) >"$work/log" 2>&1
    status=$?
    set -e
    if ((status != 0)); then
        tail -n 30 "$work/log" >&2
        echo "$name did not build. The whole log is $work/log" >&2
        return 1
    fi
    rm -rf "$work"
    echo "$recipe" >"$stamp"
}

# Links, because /usr/include itself would also offer this system's C library.
link_headers() {
    local name
    ln -sfn -t "$prefix/include" /usr/include/{boost,CLI,catch2,nlohmann,toml++,utf8,utf8.h,utf8cpp}
    for name in cli11 tomlplusplus utfcpp; do
        cp "/usr/share/doc/lib$name-dev/copyright" "$prefix/licences/$name.txt"
    done
    cp "$(realpath /usr/share/doc/libboost*-dev/copyright | head -n 1)" "$prefix/licences/boost.txt"
    cp /usr/share/doc/nlohmann-json3-dev/copyright "$prefix/licences/nlohmann-json.txt"
}

# Tells whoever has a package whether a library's security notice concerns it.
list_versions() {
    local name
    for name in "$prefix"/stamps/*; do
        name=${name##*/}
        if [[ ! -s $prefix/versions/$name ]]; then
            fetch_source "$name"
            dpkg-parsechangelog --file "$sources/$name/debian/changelog" --show-field Version >"$prefix/versions/$name"
        fi
        echo "$name $(<"$prefix/versions/$name")"
    done
    dpkg-query --show --showformat '${source:Package} ${source:Version}\n' \
        libcli11-dev libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev \
        "$(dpkg-query --search /usr/include/boost/version.hpp | cut -d: -f1)"
}

# FreeType's licence asks for these words.
credit_freetype() {
    echo "Portions of this software are copyright © The FreeType Project (https://freetype.org). All rights reserved."
}

# usage: build_libraries TARGET [CMAKE_OPTION...]
# The options, such as a toolchain file, go to every library, and those in $sdl_options to SDL alone.
# OpenSSL and the routers' libraries, which a page cannot use, are built only if $openssl_target names a system in
# OpenSSL's terms.
# Configure the game with -DOCHIMONO_LIBRARIES=$cache/TARGET, and ship the files of $cache/TARGET/licences.
build_libraries() (
    prefix=$cache/$1
    shift
    install_packages cmake debian-archive-keyring dpkg-dev gcc g++ make ninja-build perl tcl "${header_packages[@]}"
    mkdir -p "$prefix"/{include,licences,stamps,versions}
    exec 8>"$prefix/lock"
    flock 8

    link_headers
    # shellcheck disable=SC2154 # the caller's, if it has any
    build_library libsdl2 "$@" -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF "${sdl_options[@]}"
    build_library freetype "$@" -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    build_library libsdl2-ttf "$@" -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
    build_library libsdl2-image "$@" \
        -DSDL2IMAGE_{SAMPLES,VENDORED,BMP,GIF,JPG,LBM,PCX,PNM,QOI,TGA,XCF,XPM,XV}=OFF
    build_library libsdl2-mixer "$@" -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MOD,MP3,MIDI,OPUS,WAVPACK}=OFF \
        -DSDL2MIXER_VORBIS=STB
    build_library fmtlib "$@" -DFMT_{DOC,TEST}=OFF
    build_library sqlite3 "$@"
    build_library zlib "$@" \
        '-DFILES=adler32.c;compress.c;crc32.c;deflate.c;inffast.c;inflate.c;inftrees.c;trees.c;uncompr.c;zutil.c'
    # Where nothing is linked to ask about a function, libzip would take every one for present.
    local absent=()
    if [[ $* == *TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY* ]]; then
        absent=(-DHAVE_{_CLOSE,_DUP,_FDOPEN,_FILENO,_FSEEKI64,_FSTAT64,_SETMODE,_STAT64,_STRDUP,_STRTOI64,_STRTOUI64}"=0"
            -DHAVE_{_UNLINK,ARC4RANDOM,CLONEFILE,EXPLICIT_MEMSET,GETPROGNAME,GETSECURITYINFO,MEMCPY_S,SETMODE}"=0"
            -DHAVE_{STRERROR_S,STRERRORLEN_S,STRICMP,STRNCPY_S,FTS_OPEN}"=0")
    fi
    build_library libzip "$@" "${absent[@]}" -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    if [[ -v openssl_target ]]; then
        build_library miniupnpc "$@" -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
        build_library libnatpmp "$@"
        # Only what a client of TLS 1.2 and 1.3 needs, and barely optimised: a game sends a few bytes a second.
        build_library openssl "${openssl_target[@]}" CFLAGS=-O1 \
            no-{shared,module,dso,engine,legacy,deprecated,tests,asm,autoload-config,ui-console,filenames} \
            no-{ssl3,tls1,tls1_1,dtls,dgram,comp,psk,srp,srtp,nextprotoneg,ssl-trace,async} \
            no-{cmp,cms,ct,ocsp,ts,rfc3779,dsa,ec2m,gost,sm2,sm3,sm4,scrypt,siphash,siv,cmac,ocb} \
            no-{aria,bf,blake2,camellia,cast,des,idea,md4,mdc2,rc2,rc4,rmd160,seed,whirlpool}
    fi
    list_versions >"$prefix/licences/VERSIONS.txt"
    credit_freetype >"$prefix/licences/CREDITS.txt"
)
