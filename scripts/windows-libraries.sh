# shellcheck shell=bash
# Cross-builds what clawdcursor.exe and its tests need, from Debian's sources. Sourced by scripts/windows.

cache=${CLAWD_WINDOWS_CACHE:-$PWD/build-windows/cache}
prefix=$cache/prefix
cross_options=(--toolchain "$PWD/resources/packaging/windows/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$prefix")
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/x86_64-w64-mingw32ucrt/lib/pkgconfig

# apt-get with source lists of its own, so that the system's stay as they are.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/lists" -o Dir::Cache="$cache/lists" -o APT::Sandbox::User="$(id -un)" "$@"
}

# fetch_source PACKAGE: unpacks it in $cache/source/PACKAGE.
fetch_source() {
    [[ ! -d $cache/source/$1 ]] || return 0
    if [[ ! -f $cache/lists/ready ]]; then
        mkdir -p "$cache"/{lists/partial,downloads,source}
        # shellcheck disable=SC2016
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
            sort -u >"$cache/sources.list"
        apt_sources update && touch "$cache/lists/ready"
    fi
    (cd "$cache/downloads" && apt_sources source --download-only --only-source "$1" >/dev/null) || return 1
    rm -rf "$cache/source/unpacking"
    dpkg-source --no-check --no-copy -x "$cache/downloads/$1"_*.dsc "$cache/source/unpacking" >/dev/null &&
        mv "$cache/source/unpacking" "$cache/source/$1"
}

# cross_build PACKAGE [CMAKE_OPTION...]; a build that was interrupted goes on where it was. With
# $only_target, that target is built and nothing is installed.
cross_build() {
    local package=$1 folder=$cache/build/$1
    shift
    [[ ! -f $folder/installed ]] || return 0
    fetch_source "$package"
    echo "Building $package for Windows" >&2
    [[ -f $folder/build.ninja ]] || cmake -S "$cache/source/$package" -B "$folder" -G Ninja --log-level=WARNING \
        "${cross_options[@]}" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' \
        -DBUILD_TESTING=OFF "$@" >&2
    cmake --build "$folder" --parallel "$(nproc)" --target "${only_target:-install}" >&2
    touch "$folder/installed"
}

build_qt() {
    local common=(-DQT_UNITY_BUILD=ON -DQT_BUILD_TESTS=OFF -DQT_BUILD_EXAMPLES=OFF -DQT_GENERATE_SBOM=OFF
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON)
    # Debian's source lacks what tablets and SQLite need. The rest is left out to save time.
    cross_build qt6-base "${common[@]}" -DINPUT_opengl=no \
        -DFEATURE_{sql,dbus,printsupport,xml,concurrent,tabletevent,vulkan,testlib,direct2d1_1,system_zlib}=OFF \
        -DFEATURE_{graphicsview,mdiarea,wizard,textodfwriter,pdf,tuiotouch,style_windowsvista}=OFF
    cross_build qt6-websockets "${common[@]}"
    if fetch_source qt6-httpserver; then
        cross_build qt6-httpserver "${common[@]}"
    else
        echo "The mirror has no source for Qt HttpServer, so this build will have no REST." >&2
    fi
    # It gives every Windows compiler an option of Microsoft's.
    fetch_source qtkeychain
    find "$cache/source/qtkeychain" -name CMakeLists.txt -exec sed -i 's|/utf-8||' {} +
    cross_build qtkeychain -DBUILD_WITH_QT6=ON -DBUILD_{TRANSLATIONS,TEST_APPLICATION}=OFF
}

build_tesseract() {
    # Without TIFF it would complain at each start, about the font for its own debugging.
    cross_build leptonlib -DCMAKE_C_FLAGS=-DNO_CONSOLE_IO -DSW_BUILD=OFF \
        -DENABLE_{ZLIB,PNG,GIF,JPEG,TIFF,WEBP,OPENJPEG}=OFF
    ln -sf lept_Release.pc "$prefix/lib/pkgconfig/lept.pc"
    # Tesseract spells it with a capital, which only Windows overlooks.
    ln -sf /usr/x86_64-w64-mingw32ucrt/lib/libws2_32.a "$prefix/lib/libWs2_32.a"
    cross_build tesseract -DBUILD_SHARED_LIBS=ON -DSW_BUILD=OFF -DBUILD_TRAINING_TOOLS=OFF -DGRAPHICS_DISABLED=ON \
        -DDISABLED_LEGACY_ENGINE=ON -DDISABLE_{ARCHIVE,CURL,TIFF}=ON -DLEPT_TIFF_RESULT=1 \
        -DCMAKE_{EXE,SHARED}_LINKER_FLAGS="-L$prefix/lib"
}

build_file_libraries() {
    cross_build libyaml -DBUILD_SHARED_LIBS=ON
    # Its CMake project writes nothing for pkg-config.
    printf '%s\n' 'Name: yaml' 'Description: YAML' 'Version: 0.2' "Cflags: -I$prefix/include" \
        "Libs: -L$prefix/lib -lyaml" >"$prefix/lib/pkgconfig/yaml-0.1.pc"
    cross_build libzip -DENABLE_{BZIP2,LZMA,ZSTD,OPENSSL,GNUTLS,MBEDTLS,WINDOWS_CRYPTO}=OFF \
        -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF
    cross_build libxlsxwriter -DBUILD_SHARED_LIBS=ON
    # It is one file, and has no CMake project.
    if [[ ! -f $prefix/lib/libcsv.a ]]; then
        fetch_source libcsv
        x86_64-w64-mingw32ucrt-gcc -O1 -c "$cache/source/libcsv/libcsv.c" -o "$cache/build/libcsv.o"
        cp "$cache/source/libcsv/csv.h" "$prefix/include"
        x86_64-w64-mingw32ucrt-ar rcs "$prefix/lib/libcsv.a" "$cache/build/libcsv.o"
    fi
}

build_test_programs() {
    cross_build googletest -DBUILD_GMOCK=OFF
    only_target=putty cross_build putty -DCMAKE_EXE_LINKER_FLAGS=-static
}
