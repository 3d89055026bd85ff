# shellcheck shell=bash disable=SC2154 # scripts/package sets the folders
# The Linux tarball, which carries its libraries, and the .deb, which uses the system's.

# usage: pack FOLDER GENERATOR ENDING
pack() {
    cpack --config "$1/CPackConfig.cmake" -G "$2" -B "$1/packed" >/dev/null
    local file
    for file in "$1"/packed/*."$3"; do
        mv "$file" "$packages"
        echo "$packages/${file##*/}"
    done
}

package_linux() {
    # libsdl2-dev brings the headers of X11, Wayland and the sound servers. SDL opens whichever the player has.
    install_packages "${play_packages[@]}" dpkg-dev file
    # shellcheck disable=SC2034 # build_libraries reads it
    local sdl_options=(-DSDL_{JACK,ESD,ARTS,NAS,SNDIO,OSS,LIBSAMPLERATE,KMSDRM,VULKAN}"=OFF") openssl_target=(gcc)
    build_libraries linux

    read -ra options <<<"${CMAKE_OPTIONS:-}"
    configure "$root/build-linux" "-DOCHIMONO_LIBRARIES=$cache/linux" "$page_option" -DBUILD_TESTING=OFF \
        -DCMAKE_EXE_LINKER_FLAGS='-static-libstdc++ -static-libgcc' "${options[@]}"
    build "$root/build-linux" ochimono
    pack "$root/build-linux" TGZ tar.gz

    is_configured "$root/build" || configure "$root/build" -DBUILD_TESTING=OFF
    configure "$root/build" "$page_option" "${options[@]}"
    build "$root/build" ochimono
    pack "$root/build" DEB deb
}
