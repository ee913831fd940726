#!/bin/sh
# check.sh TARBALL DEB   Installs in each way, takes the source away, and plays every game.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

try() {
  for game in pills blobs tens fruit gomoku; do
    printf ' ' | "$1/bin/ochige" "$game" --json | grep -q '"moves":1,'
  done
  echo ABOUT | "$1/bin/pbrain-ochige" | grep -q 'name="ochige"'
  "$1/bin/ochige" --script "$1/share/ochige/tour.script" </dev/null | grep -q 'Run ochige to play'
  ls "$1"/share/man/man6/ochige.6* >/dev/null
  offered=$(bash -c '. "$1"; COMP_WORDS=(ochige pills --speed m); _ochige ochige m --speed
    echo "${COMPREPLY[@]}"' - "$1/share/bash-completion/completions/ochige")
  [ "$offered" = med ]
}

from_source() {
  make -s -C "$1" install PREFIX="$folder/prefix" >/dev/null
  mv "$1" "$folder/away"
  try "$folder/prefix"
  make -s -C "$folder/away" uninstall PREFIX="$folder/prefix"
  [ -z "$(find "$folder/prefix" ! -type d)" ]
  rm -rf "$folder/away"
}

tar -xzf "$1" -C "$folder"
from_source "$folder/$(basename "$1" .tar.gz)"
git clone -q "file://$PWD" "$folder/clone"
from_source "$folder/clone"
dpkg-deb -x "$2" "$folder/deb"
try "$folder/deb/usr"
echo 'check-package: 3 passed, 0 failed'
