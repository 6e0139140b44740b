# shellcheck shell=bash
# Builds the browser version. Source it after common.sh.

WASM=wasm32-unknown-unknown
# For Chinese, Japanese and Korean beyond the messages. Without it such names show as boxes.
SPARE_FONT=${SPARE_FONT:-/usr/share/fonts/truetype/wqy/wqy-microhei.ttc}
target_dir=${CARGO_TARGET_DIR:-$PWD/target}

# Makes cargo able to build for the browser.
need_wasm() {
    need_rust
    # For the C in ring, which encrypts the line to a friend.
    need_packages clang llvm
    [ ! -d "$(rustc --print target-libdir --target $WASM)" ] || return 0
    local toolchain=$target_dir/tools/rust
    if [ ! -d "$toolchain" ]; then
        ! rustup target add $WASM || return 0
        command -v micromamba >/dev/null || fail "This needs Rust's target $WASM, which rustup could not add."
        micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.96.0 "rust-std-$WASM=1.96.0"
    fi
    PATH=$toolchain/bin:$PATH
}

# Its version must be that of the crate.
need_wasm_bindgen() {
    local version
    version=$(cargo pkgid --locked wasm-bindgen | sed 's/.*@//')
    PATH=$target_dir/tools/bin:$PATH
    [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
        cargo install --root "$target_dir/tools" --bin wasm-bindgen "wasm-bindgen-cli@$version"
}

# Writes the site to the folder $1.
build_site() {
    need_packages build-essential fonts-wqy-microhei
    command -v npm >/dev/null || need_packages nodejs npm
    need_wasm
    need_wasm_bindgen
    local built=$target_dir/$WASM code=$target_dir/$WASM/code program
    # The page and its line to a friend are built for size, and the other workers for speed.
    cargo build --locked --target $WASM --profile web --no-default-features --features gui --bin tictactree
    cargo build --locked --target $WASM --profile web --no-default-features --features network-worker --bin network
    cargo build --locked --target $WASM --profile dist --no-default-features --features workers --bin searches --bin printing
    rm -rf "$code"
    for program in web/tictactree web/network dist/searches dist/printing; do
        wasm-bindgen --target web --no-typescript --out-dir "$code" "$built/$program.wasm"
    done
    if [ -f "$SPARE_FONT" ]; then
        cp "$SPARE_FONT" "$code/spare-font.ttc"
    else
        echo "There is no font at $SPARE_FONT, so the site has none for East Asian names. Set SPARE_FONT." >&2
    fi
    npm ci --prefix packaging/web --no-audit --no-fund
    node packaging/web/site.js "$code" "$1"
}
