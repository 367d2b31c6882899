#!/usr/bin/env bash
# Makes the release files: the browser version as a zip, and this system's packages, which carry it.
#
#   bash release/make.sh [--program FILE] [--web FOLDER] [--out FOLDER]
#
# It builds whichever of the program and the web folder is not given, and writes to target/dist.
set -euo pipefail
umask 022

# The window loads these while it runs, so dpkg-shlibdeps cannot see them.
readonly LOADED_LIBRARIES="libegl1, libfontconfig1, libgl1, libwayland-client0, libwayland-egl1, libx11-6, \
libx11-xcb1, libxcb1, libxcursor1, libxi6, libxkbcommon-x11-0, libxkbcommon0, libxrender1"

root=$(cd "$(dirname "$0")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
program='' web='' out=$target/dist

fail() {
  echo "error: $*" >&2
  exit 1
}

while (($#)); do
  case $1 in
    --program) program=${2:?--program needs a file} ;;
    --web) web=${2:?--web needs a folder} ;;
    --out) out=${2:?--out needs a folder} ;;
    *) fail "$1 is no option. There are --program FILE, --web FOLDER and --out FOLDER" ;;
  esac
  shift 2
done

host=$(rustc --print host-tuple)
executable=ticktoys
[[ $host != *windows* ]] || executable=ticktoys.exe
[[ $host != *linux* ]] || command -v dpkg-shlibdeps >/dev/null || fail "the .deb needs dpkg-shlibdeps. Install dpkg-dev"
[[ -z $program || -x $program ]] || fail "$program is no program"
[[ -z $web || -f $web/ticktoys.wasm ]] || fail "$web does not hold the browser version"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [[ -z $web ]]; then
  web=$work/web
  bash "$root/web/build.sh" "$web"
fi
if [[ -z $program ]]; then
  cargo build --manifest-path "$root/Cargo.toml" --locked --release --target-dir "$target"
  program=$target/release/$executable
fi

# The program refuses a web build of other sources.
"$program" export "$root/projects/spring.json" --web "$web" --format html -o "$work/page.html" 2>"$work/log" ||
  fail "the program cannot share a page with this web build: $(<"$work/log")"

version=$("$program" --version)
version=${version##* }
mkdir -p "$out"
out=$(cd "$out" && pwd)

# Each takes the folder to fill.
add_licences() {
  mkdir -p "$1"
  cp "$root/LICENSE" "$1/LICENSE.txt"
  python3 "$root/release/licences.py" "$2" "$1/THIRD-PARTY.txt"
}

add_program() {
  mkdir -p "$1"
  cp "$program" "$1/$executable"
  [[ $host != *linux* ]] || strip "$1/$executable"
}

add_web() {
  mkdir -p "$1"
  cp -R "$work/ticktoys-web/." "$1"
}

# Takes the file to write, and the one folder that it holds.
pack() {
  rm -f "$out/$1"
  case $1 in
    *.zip) (cd "$work" && python3 -m zipfile -c "$out/$1" "$2") ;;
    *.tar.gz) tar -C "$work" --owner=0 --group=0 -czf "$out/$1" "$2" ;;
  esac
  echo "$out/$1"
}

make_web_zip() {
  cp -R "$web/." "$work/ticktoys-web"
  add_licences "$work/ticktoys-web" wasm32-unknown-unknown
  chmod -R u=rwX,go=rX "$work/ticktoys-web"
  pack "ticktoys-$version-web.zip" ticktoys-web
}

make_plain_folder() {
  add_program "$work/ticktoys"
  add_web "$work/ticktoys/web"
  add_licences "$work/ticktoys" "$host"
  pack "$1" ticktoys
}

make_deb() {
  local package=$work/debian/ticktoys architecture linked
  local share=$package/usr/share
  architecture=$(dpkg --print-architecture)
  add_program "$package/usr/bin"
  add_web "$share/ticktoys/web"
  add_licences "$share/doc/ticktoys" "$host"
  mv "$share/doc/ticktoys/LICENSE.txt" "$share/doc/ticktoys/copyright"
  cp -R "$root/docs" "$share/doc/ticktoys/manual"
  # This writes the icon. Its entry names the program where it lies now, and so is replaced.
  XDG_DATA_HOME=$share "$program" desktop-entry >/dev/null
  cp "$root/assets/ticktoys.desktop" "$share/applications"
  mkdir -p "$share/bash-completion/completions" "$package/DEBIAN"
  "$program" completions bash >"$share/bash-completion/completions/ticktoys"

  touch "$work/debian/control"
  linked=$(cd "$work" && dpkg-shlibdeps -O "$package/usr/bin/ticktoys")
  cat >"$package/DEBIAN/control" <<END
Package: ticktoys
Version: ${version/-/\~}
Architecture: $architecture
Maintainer: ${DEB_MAINTAINER:-The Ticktoys authors}
Section: education
Priority: optional
Installed-Size: $(du -sk "$package/usr" | cut -f1)
Depends: ${linked#shlibs:Depends=}, $LOADED_LIBRARIES
Recommends: libdbus-1-3, xdg-desktop-portal, pipewire-pulse | pulseaudio
Description: programming with tiles, for children and their teachers
 Put players on a stage, drag tiles into scripts, and run them tick by tick.
 It includes the browser version, with which projects are shared as web pages.
END
  (cd "$package" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
  chmod -R u=rwX,go=rX "$package"
  dpkg-deb --root-owner-group --build "$package" "$out/ticktoys_${version}_$architecture.deb" >/dev/null
  echo "$out/ticktoys_${version}_$architecture.deb"
}

make_mac_app() {
  local contents=$work/Ticktoys.app/Contents
  add_program "$contents/MacOS"
  add_web "$contents/share/ticktoys/web"
  add_licences "$contents/Resources" "$host"
  sips -s format icns "$root/web/icon-512.png" --out "$contents/Resources/ticktoys.icns" >/dev/null
  sed "s/VERSION/$version/" "$root/release/Info.plist" >"$contents/Info.plist"
  pack "$1" Ticktoys.app
}

make_web_zip
case $host in
  *linux*)
    make_deb
    make_plain_folder "ticktoys-$version-linux-${host%%-*}.tar.gz"
    ;;
  *windows*) make_plain_folder "ticktoys-$version-windows-${host%%-*}.zip" ;;
  *darwin*) make_mac_app "ticktoys-$version-macos-${host%%-*}.zip" ;;
  *) fail "there is no package for $host" ;;
esac
