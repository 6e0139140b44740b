# shellcheck shell=bash disable=SC2034
# Shared by the scripts: goes to the project's root, and installs what a job needs.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libwayland-dev)
RUN_PACKAGES=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-6 libx11-xcb1 libxcursor1 libxi6)
TEST_PACKAGES=(python3 iproute2 xvfb xdotool zenity dbus-daemon libegl1 libgl1-mesa-dri)

fail() {
    echo "$*" >&2
    exit 1
}

# Installs the Debian packages that are missing. On other distributions it only names them.
need_packages() {
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your distribution's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || fail "As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_rust() {
    command -v cargo >/dev/null || PATH="$HOME/.cargo/bin:$PATH"
    command -v cargo >/dev/null || fail "This needs Rust 1.95 or later. Install it from https://rustup.rs"
}

# The relay that a school would run, for the tests to start.
need_relay() {
    local version=1.4.1 tools=${CARGO_TARGET_DIR:-$PWD/target}/tools
    PATH=$tools/bin:$PATH
    [ "$(iroh-relay --version 2>/dev/null)" = "iroh-relay $version" ] ||
        cargo install --debug --config profile.dev.debug=false --root "$tools" --features server "iroh-relay@$version"
}

# Runs a command where there is no network but loopback. X servers there cannot see the ones
# outside, so they get their own folder of sockets.
in_own_network() {
    PATH=$PATH:/usr/sbin unshare --map-root-user --net --mount sh -ec '
        ip link set lo up
        [ ! -d /tmp/.X11-unix ] || mount -t tmpfs none /tmp/.X11-unix
        exec "$@"' sh "$@"
}

# Sets $scratch to an empty folder that goes when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}
