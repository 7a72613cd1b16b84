#!/bin/sh
# Gets what a make target needs, if it is missing: need.sh WHAT...
# System packages are installed on Debian and Ubuntu, as root or through sudo without a password.
set -eu

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/formicary

has() { command -v "$1" >/dev/null 2>&1; }
has_header() { echo "#include <$1>" | ${CC:-cc} -E -x c - >/dev/null 2>&1; }
give_up() { echo "$*" >&2; exit 1; }

# Targets that run side by side would otherwise fight over the package manager.
alone() {
  mkdir -p "$CACHE"
  if has flock; then flock "$CACHE/$LOCK.lock" "$@"; else "$@"; fi
}

from_conda_forge() { # folder, package
  [ -e "$CACHE/$1/.complete" ] && return
  for tool in micromamba mamba conda; do
    has $tool || continue
    echo "installing $2 into $CACHE/$1" >&2
    LOCK=conda
    alone sh -c '[ -e "$2/.complete" ] || { rm -rf "$2" && $1 create -q -y -p "$2" --override-channels -c conda-forge "$3" >&2 && touch "$2/.complete"; }' sh $tool "$CACHE/$1" "$2" ||
      give_up "$2 could not be installed from conda-forge, which may have no build for $(uname -sm). Install it yourself and put it on PATH."
    return
  done
  give_up "This needs $2. Put it on PATH, or install micromamba, mamba or conda so that it can be fetched."
}

# 3.1.58 is pinned; older versions start threads another way.
has_recent_emcc() {
  has emcc && emcc -dumpversion | awk -F. '{ exit !($1 * 1e6 + $2 * 1e3 + $3 >= 3001058) }'
}

packages=
for what in "$@"; do
  case $what in
  emcc) # prints a script that runs it
    echo '#!/bin/sh'
    if ! has_recent_emcc; then
      from_conda_forge emscripten-3.1.58 emscripten=3.1.58
      echo "PATH=\"$CACHE/emscripten-3.1.58/bin:\$PATH\""
    fi
    echo '[ "$1" = --root ] && exec em-config EMSCRIPTEN_ROOT'
    echo '[ "$1" = --binaryen ] && exec em-config BINARYEN_ROOT'
    echo 'exec emcc "$@"' ;;
  geckodriver) # prints its path
    command -v geckodriver && continue
    from_conda_forge geckodriver-0.37.1 geckodriver=0.37.1
    echo "$CACHE/geckodriver-0.37.1/bin/geckodriver" ;;
  node) has node || packages="$packages nodejs npm" ;;
  chromium) [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || packages="$packages chromium fonts-dejavu-core" ;;
  firefox)
    if [ -n "${FIREFOX:-}" ] || has firefox || has firefox-esr || [ -d /Applications/Firefox.app ]; then continue; fi
    # Ubuntu has no firefox-esr.
    if grep -qsi '^ID.*ubuntu' /etc/os-release; then packages="$packages firefox"; else packages="$packages firefox-esr"; fi ;;
  webkit) has WebKitWebDriver || packages="$packages webkit2gtk-driver" ;;
  c++) has c++ || packages="$packages g++" ;;
  sdl) has sdl2-config || packages="$packages libsdl2-dev" ;;
  xvfb) { has Xvfb && has xvfb-run && has xdotool; } || packages="$packages xvfb xauth xdotool" ;;
  zlib) has_header zlib.h || packages="$packages zlib1g-dev" ;;
  qemu) has qemu-aarch64 && has aarch64-linux-gnu-gcc || packages="$packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross" ;;
  cmocka) has_header cmocka.h || packages="$packages libcmocka-dev" ;;
  pixman) pkg-config --exists pixman-1 2>/dev/null || packages="$packages libpixman-1-dev pkg-config" ;;
  clang-format | clang-tidy) has "$what" || packages="$packages $what" ;;
  fuzzer) ls "$(clang -print-resource-dir 2>/dev/null)"/lib/*/libclang_rt.fuzzer* >/dev/null 2>&1 || packages="$packages clang libclang-rt-dev" ;;
  *) give_up "need.sh: unknown need '$what'" ;;
  esac
done
[ -n "$packages" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo='sudo -n'
has apt-get && $sudo true 2>/dev/null || give_up "Install these first (Debian's names):$packages"
echo "installing$packages" >&2
LOCK=apt
alone $sudo sh -c "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages" >/dev/null
