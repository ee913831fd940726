#!/bin/sh
# check.sh FOLDER replays   Plays the recorded games, whose digests must hold, from several builds.
# check.sh FOLDER systems   Compiles the program against other systems' headers, which zig carries.
set -eu
folder=$1
command -v "$ZIG" >/dev/null || {
  echo "Missing: zig, which Debian lacks and conda-forge has. ZIG=PATH says where it is." >&2
  exit 1
}

# The libraries' headers are lent one by one, so that no other header of this system is seen.
mkdir -p "$folder/include"
for header in curses ncurses_dll unctrl term termkey jansson jansson_config; do
  ln -sf "/usr/include/$header.h" "$folder/include"
done
export ZIG_GLOBAL_CACHE_DIR="$folder/zig" ZIG_LOCAL_CACHE_DIR="$folder/zig"

# build NAME COMPILER FLAGS [MAKE-ARGUMENT...]
build() {
  name=$1 compiler=$2 flags=$3
  shift 3
  "$MAKE" -s BUILD="$folder/$name" CC="$compiler" CFLAGS="$flags -g0 -Werror" \
    CPPFLAGS="-isystem $folder/include" "$@"
}

# play NAME COMPILER FLAGS [EMULATOR]
play() {
  player=$folder/$1/tests/replays/play
  build "$1" "$2" "$3" LDFLAGS="$folder/jansson.c" "$player"
  ${4:-} "$player" tests/replays/*.replay
  echo "$1: the recorded games play the same"
}

replays() {
  # jansson is not built for these machines. Only reports call it, and none is asked for.
  nm -D --defined-only "$(pkg-config --variable=libdir jansson)/libjansson.so" |
    sed -n 's/.* T \([a-z0-9_]*\).*/void \1(void) { __builtin_trap(); }/p' >"$folder/jansson.c"
  REALGCC=$CC play musl musl-gcc -O0
  play clang "$CLANG" -O0
  play aarch64 "$ZIG cc -target aarch64-linux-musl" -O2 qemu-aarch64
  [ "$(uname -m)" != x86_64 ] || play i386 "$ZIG cc -target x86-linux-musl" -O2
}

systems() {
  for system in aarch64-macos x86_64-freebsd x86_64-netbsd aarch64-linux-musl; do
    # Unlike clang, zig forbids 512-bit vectors even to the functions that ask for them.
    case $system in x86_64-*) cpu=x86_64+evex512 ;; *) cpu=baseline ;; esac
    build $system "$ZIG cc -target $system -mcpu=$cpu" '-O0 -fno-sanitize=all' objects
    echo "$system: the program compiles"
  done
}

"$2"
