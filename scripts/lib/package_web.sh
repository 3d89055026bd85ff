# shellcheck shell=bash disable=SC2154 # scripts/package sets the folders
# The browser's folder of static files.

# shellcheck source=emscripten.sh
source "$root/scripts/lib/emscripten.sh"

web_build=$root/build-web

compile_for_web() {
    local options
    read -ra options <<<"${CMAKE_OPTIONS:-}"
    # em++ is a script, so the launcher goes between it and the compiler.
    export EM_COMPILER_WRAPPER=$CMAKE_CXX_COMPILER_LAUNCHER
    configure "$web_build" "$(emscripten_toolchain)" "-DOCHIMONO_LIBRARIES=$cache/web" "${options[@]}" \
        -DBUILD_TESTING=OFF -DCMAKE_CXX_COMPILER_LAUNCHER=
    build "$web_build" ochimono
}

# usage: zip_up ZIP FOLDER NAME...    (The same files give the same bytes.)
zip_up() (
    cd "$2" && cmake -E tar cf "$1" --format=zip --mtime=2000-01-01 -- "${@:3}"
)

# usage: cut_fonts FOLDER
# The game's own texts need a tenth of the fonts. The whole ones are fetched when a name or a file calls for more.
cut_fonts() {
    local font used=$web_build/characters.txt
    mkdir "$1"
    LC_ALL=C.UTF-8 grep -rhoP '[^\x00-\x7f]' "$root"/{assets/text,include,src} | LC_ALL=C sort -u >"$used"
    for font in "$web_build"/assets/fonts/Mplus2-*.otf; do
        hb-subset "$font" --unicodes=20-17f,2000-206f,3000-30ff --text-file="$used" --notdef-outline \
            --output-file="$1/${font##*/}"
    done
}

# usage: encode_music FOLDER
# Safari decodes no Ogg before 18.4. assets/web/sound.js says why each loop gets a second more, and needs its length.
encode_music() {
    local tune name frames
    mkdir "$1"
    for tune in "$root"/assets/music/*.ogg; do
        name=$1/$(basename "$tune" .ogg)
        frames=$(soxi -s "$tune")
        echo "$frames" >"$name.txt"
        sox -R "$tune" --comment '' -C -5.2 "$name.mp3" repeat 1 trim 0 "${frames}s+1"
    done
}

# usage: pack_release FOLDER
pack_release() {
    local assets=$web_build/assets page=$root/assets/web first=$web_build/first size
    rm -rf "$first"
    mkdir "$first"
    cp -r "$web_build/ochimono.wasm" "$assets"/{art,text} "$first"
    cut_fonts "$first/fonts"
    zip_up "$1/game.zip" "$first" art fonts text ochimono.wasm
    zip_up "$1/sound.zip" "$assets" sound
    zip_up "$1/fonts.zip" "$assets" fonts
    encode_music "$1/music"
    cp "$assets/art/icon.svg" "$page"/{page.css,manifest.json} "$1"
    for size in 192 512; do
        rsvg-convert --width "$size" --background-color "#16172e" --output "$1/icon-$size.png" "$1/icon.svg"
    done
    "$page/node_modules/.bin/esbuild" "$page/main.js" --bundle --minify --target=es2022 --log-level=warning \
        "--alias:compiled-game=$web_build/ochimono.js" --outfile="$1/page.js"
}

# usage: add_licences FOLDER
add_licences() {
    local font library emscripten
    emscripten=$(em-config EMSCRIPTEN_ROOT)
    cp -r "$cache/web/licences" "$1"
    cp "$root/LICENSE" "$1/ochimono.txt"
    cp "$emscripten/LICENSE" "$1/emscripten.txt"
    cp "$emscripten/system/lib/libc/musl/COPYRIGHT" "$1/musl.txt"
    for library in compiler-rt libcxx libcxxabi libunwind; do
        cp "$emscripten/system/lib/$library/LICENSE.TXT" "$1/$library.txt"
    done
    cp "$root/assets/web/node_modules/fflate/LICENSE" "$1/fflate.txt"
    cp "$root/assets/web/node_modules/@trystero-p2p/core/LICENSE" "$1/trystero.txt"
    for font in "${font_packages[@]}"; do
        cp "/usr/share/doc/$font/copyright" "$1/$font.txt"
    done
    cp /usr/share/common-licenses/Apache-2.0 "$1/Apache-2.0.txt" # WenQuanYi's file only refers to it.
    {
        echo "emscripten $(tr -d '"' <"$emscripten/emscripten-version.txt")"
        echo "fflate $(node -p "require('$root/assets/web/node_modules/fflate/package.json').version")"
        echo "trystero $(node -p "require('$root/assets/web/node_modules/@trystero-p2p/core/package.json').version")"
    } >>"$1/VERSIONS.txt"
}

package_web() {
    local font_packages=(fonts-dejavu-core fonts-mplus fonts-wqy-microhei) site=$packages/web release
    use_emscripten
    install_packages libharfbuzz-bin librsvg2-bin libsox-fmt-mp3 sox "${font_packages[@]}"
    if ! command -v npm >/dev/null; then
        install_packages npm
    fi
    npm ci --prefix "$root/assets/web" --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error >&2
    build_web_libraries
    compile_for_web

    rm -rf "$site"
    mkdir -p "$site/new"
    pack_release "$site/new"
    add_licences "$site/licences"
    # A folder named after its content, so that no cache can mix the files of two releases.
    release=$(cd "$site/new" && find . -type f | sort | xargs cat | sha256sum | cut -c 1-12)
    mv "$site/new" "$site/$release"
    sed "s/@RELEASE@/$release/; s/@BYTES@/$(stat -c %s "$site/$release/game.zip")/" "$root/assets/web/index.html" \
        >"$site/index.html"
    sed "s|@RELEASE@|$release|; s|@FILES@|$(cd "$site" && find "$release" -type f ! -name fonts.zip | sort | xargs)|" \
        "$root/assets/web/worker/offline.js" >"$site/offline.js"
}
