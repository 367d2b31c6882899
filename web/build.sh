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

command -v openssl >/dev/null || fail "openssl is needed, to hash the files"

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
cp "$root"/web/{index.html,manifest.webmanifest,icon-192.png,icon-512.png} "$out"
cp "$bound/ticktoys_bg.wasm" "$out/ticktoys.wasm"
cp "$bound/ticktoys_sounds_bg.wasm" "$out/ticktoys-sounds.wasm"
cat "$bound"/{ticktoys,ticktoys_sounds}.js "$root"/web/{fetch-file,sounds/loader,site,link,screen-reader,boot}.js >"$out/ticktoys.js"
cat "$root"/web/{fetch-file,service-worker}.js >"$out/service-worker.js"

# The build is named by a hash of all its files. The page and both scripts are told that name.
files=(index.html manifest.webmanifest icon-192.png icon-512.png ticktoys.js ticktoys.wasm ticktoys-sounds.wasm)
id=$(cd "$out" && cat "${files[@]}" service-worker.js | openssl dgst -sha256 -r | cut -c1-16)
stamp=$(LC_ALL=C grep -aoE 'ticktoys-stamp-[0-9a-f]{16}' "$out/ticktoys.wasm") || fail "ticktoys.wasm has no stamp"
integrity() {
  echo "'$1': 'sha256-$(openssl dgst -sha256 -binary "$out/$1" | openssl base64 -A)'"
}
build="const TICKTOYS_BUILD = {
  id: '$id',
  stamp: '$stamp',
  files: [$(printf "'%s', " "${files[@]}")],
  integrity: { $(integrity ticktoys.wasm), $(integrity ticktoys-sounds.wasm) },
};"
for script in "$out"/{ticktoys,service-worker}.js; do
  code=$(<"$script")
  printf '%s\n' "$build" "$code" >"$script"
done
sed "s/?v=BUILD/?v=$id/" "$root/web/index.html" >"$out/index.html"

# The first load, which is without the sound decoders.
size=$(($(gzip -c "$out"/{index.html,ticktoys.js,ticktoys.wasm} | wc -c)))
((size < MOST_GZIPPED_BYTES)) ||
  fail "the build is $size bytes gzipped, and must be under $MOST_GZIPPED_BYTES"
echo "Built $out: $size bytes gzipped."
