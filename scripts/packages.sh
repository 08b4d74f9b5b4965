# shellcheck shell=bash
# The Debian 12 packages that each job needs. Sourced by the other scripts.
# shellcheck disable=SC2034

# Only Rust's packages ship wlroots' protocol descriptions, and after Debian 12 in one of their own.
wlr_protocols=librust-wayland-protocols-wlr-dev
if grep -qs '^12' /etc/debian_version; then
    wlr_protocols=librust-wayland-protocols-dev
fi

product_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev qt6-httpserver-dev qt6-websockets-dev qt6-qpa-plugins libgl-dev
    qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    libxcb1-dev libxcb-xtest0-dev libxcb-shm0-dev libxcb-randr0-dev libxcb-xkb-dev libxcb-xfixes0-dev
    libxcb-res0-dev libxcb-composite0-dev libxcb-xinput-dev libxkbcommon-x11-dev
    libxcb-shape0-dev qt6-speech-dev qt6-multimedia-dev qt6-declarative-dev qt6-speech-flite-plugin
    libxcb-record0-dev qtkeychain-qt6-dev libyaml-dev libcsv-dev libzip-dev libxlsxwriter-dev
    libwayland-dev wayland-protocols plasma-wayland-protocols "$wlr_protocols" qt6-wayland
    libdbus-1-dev libatspi2.0-dev at-spi2-core libtesseract-dev tesseract-ocr-eng
    xvfb xkb-data x11-xkb-utils openbox dbus fonts-dejavu-core
)

demo_packages=(mousepad adwaita-icon-theme librsvg2-common fonts-noto-color-emoji curl)

test_packages=(
    libgtest-dev nodejs npm xdotool xclip xinput x11-utils x11-xserver-utils picom bsdutils procps iproute2
    galculator featherpad thunar xterm chromium libreoffice-calc libreoffice-gtk3 gtk-3-examples
    python3-gi python3-gi-cairo gir1.2-gtk-3.0 gir1.2-gtk-4.0 python3-pyqt5 python3-pyqt6 python3-tk
    adwaita-qt gnome-keyring python3-jsonschema python3-uno python3-pyatspi pulseaudio pulseaudio-utils dunst strace
    tesseract-ocr-deu tesseract-ocr-chi-sim fonts-dejavu-extra fonts-urw-base35 fonts-noto-cjk
    openapi-specification python3-yaml python3-openpyxl systemd desktop-file-utils appstream groff-base
    gnome-shell libglib2.0-bin sway xwayland libgl1-mesa-dri libegl-mesa0 qtwayland5 wl-clipboard
    libgtk2.0-0 libgail-common libatk-adaptor
    default-jre default-jdk-headless libatk-wrapper-java libatk-wrapper-java-jni
    ibus ibus-gtk3 ibus-hangul fcitx5 fcitx5-frontend-gtk3 fcitx5-hangul bubblewrap xdg-dbus-proxy
    gnome-text-editor gnome-calculator firefox-esr
    python3-pytest python3-pip python3-setuptools python3-wheel python3-venv python3-pyflakes git
)

kwin_packages=(kwin-wayland kwin-style-breeze kactivitymanagerd)
controls_packages=(gir1.2-gtk-2.0)

# These two are Debian 13's.
windows_build_packages=(
    g++ g++-mingw-w64-ucrt64 libz-mingw-w64-dev cmake ninja-build pkgconf dpkg-dev perl python3 zip
    qt6-base-dev qt6-base-private-dev qt6-base-dev-tools qt6-tools-dev qt6-l10n-tools tesseract-ocr-eng
)
windows_test_packages=(
    wine wine64 fonts-wine fonts-dejavu-core xvfb openbox picom xdotool python3-pil nodejs npm ca-certificates
)

# Unlike the default version, 22 does not check system headers, which makes it several times faster.
lint_packages=(clang-format clang-tidy-22 shellcheck flake8 mypy python3-pytest git)

install_missing() {
    local package known missing=() offered=() as_root=()
    if ! command -v dpkg-query >/dev/null; then
        echo "Nothing is installed for you on this system. If the next step fails, install what matches these" \
            "Debian packages: $*" >&2
        return 0
    fi
    for package in "$@"; do
        # Node.js is often installed by other means, and Debian's would conflict with it.
        case $package in
        nodejs) command -v node >/dev/null && continue ;;
        npm) command -v npm >/dev/null && continue ;;
        esac
        [[ $(dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    known=$(apt-cache show --no-all-versions "${missing[@]}" 2>/dev/null || true)
    for package in "${missing[@]}"; do
        # The second test is slow. It finds a package that has been renamed and still provides its old name.
        if grep -qxF "Package: $package" <<<"$known" || apt-get install --simulate -qq "$package" &>/dev/null; then
            offered+=("$package")
        else
            echo "Skipping $package, which this release lacks. What needs it will fail." >&2
        fi
    done
    ((${#offered[@]} > 0)) || return 0
    echo "Installing: ${offered[*]}" >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${offered[@]}" >&2
}

# build FOLDER TARGET [CMAKE_OPTION...]; one unity file per library halves a build from scratch.
build() {
    local folder=$1 target=$2
    shift 2
    [[ -f $folder/CMakeCache.txt ]] || set -- -G Ninja -DCMAKE_UNITY_BUILD=ON "$@"
    cmake -S . -B "$folder" --log-level=WARNING "$@" >&2
    cmake --build "$folder" --parallel "$(nproc)" --target "$target" >&2
}

# run_in_shards LOG PROGRAM FILTER: several parts of a GoogleTest program at once, since its tests mostly wait.
run_in_shards() {
    local log=$1 program=$2 filter=$3 count=$(($(nproc) + 1)) shard pids=() pid status=0
    for ((shard = 0; shard < count; shard++)); do
        GTEST_TOTAL_SHARDS=$count GTEST_SHARD_INDEX=$shard "$program" --gtest_filter="$filter" >"$log.$shard" &
        pids+=($!)
    done
    for pid in "${pids[@]}"; do
        wait "$pid" || status=$?
    done
    cat "$log".[0-9]* | tee "$log" >&2
    rm "$log".[0-9]*
    return "$status"
}

# build/clawdcursor alone; a folder that is new needs nothing of the tests.
build_program() {
    local options=()
    [[ -f build/CMakeCache.txt ]] || options=(-DCLAWD_TESTS=OFF)
    build build clawdcursor "${options[@]}"
}
