#!/usr/bin/env bash
# Builds the browser version. Run it as `bash web/build.sh [FOLDER]`; the folder is target/web unless named.
set -euo pipefail

readonly WASM=wasm32-unknown-unknown
readonly MOST_GZIPPED_BYTES=5000000
# As much as the desktop's threads get, for the deepest tiles and files.
readonly STACK_BYTES=$((16 << 20))

root=$(cd "$(dirname "$0")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
out=${1:-$root/target/web}

fail() {
  echo "error: $*" >&2
  exit 1
}

[[ -d "$(rustc --print target-libdir --target "$WASM")" ]] ||
  fail "Rust cannot build for browsers yet. Run: rustup target add $WASM"

# The program must be of the same version as the library.
version=$(cargo pkgid --manifest-path "$root/Cargo.toml" wasm-bindgen)
version=${version##*@}
[[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $version" ]] ||
  fail "wasm-bindgen $version is needed. Run: cargo install wasm-bindgen-cli --version $version"

cargo rustc --manifest-path "$root/Cargo.toml" --locked --profile browser --lib --crate-type cdylib \
  --target "$WASM" --target-dir "$target" -- -C "link-arg=-zstack-size=$STACK_BYTES"

cargo build --manifest-path "$root/web/sounds/Cargo.toml" --locked --profile browser --target "$WASM" --target-dir "$target"

bound=$target/$WASM/bound
bind() {
  wasm-bindgen --target no-modules --no-typescript --remove-name-section --remove-producers-section --out-dir "$bound" "$@"
}
bind "$target/$WASM/browser/ticktoys.wasm"
bind --no-modules-global sounds_bindgen "$target/$WASM/browser/ticktoys_sounds.wasm"

mkdir -p "$out"
cp "$root/web/index.html" "$out/index.html"
cp "$bound/ticktoys_bg.wasm" "$out/ticktoys.wasm"
cp "$bound/ticktoys_sounds_bg.wasm" "$out/ticktoys-sounds.wasm"
cat "$bound"/{ticktoys,ticktoys_sounds}.js "$root"/web/{sounds/loader,screen-reader,boot}.js >"$out/ticktoys.js"

# The first load, which is without the sound decoders.
size=$(($(gzip -c "$out"/{index.html,ticktoys.js,ticktoys.wasm} | wc -c)))
((size < MOST_GZIPPED_BYTES)) ||
  fail "the build is $size bytes gzipped, and must be under $MOST_GZIPPED_BYTES"
echo "Built $out: $size bytes gzipped."
